"""Runs batches of parsing here, in worker processes or on a Dask cluster, behind one Executor interface."""

import itertools
import os
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, CancelledError, Executor, Future, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from ontogrow.errors import InputError, ProjectError
from ontogrow.processes import THREAD_VARIABLES, follow_parent

Batch = TypeVar("Batch")
Result = TypeVar("Result")

_RECOUNT_SECONDS = 2  # Workers may join a cluster while it parses.
_CONNECT_SECONDS = 10
_WORKER_SECONDS = 60  # How long a cluster may be without a worker.
_DIED = "A worker died while parsing, most likely for lack of memory. {} What was parsed is kept."


def count_cores() -> int:
    """The cores that this process may use, also inside a container."""
    from loky import cpu_count

    return int(cpu_count())


def run_batches(
    work: Callable[[Batch], Result], batches: Iterable[Batch], *, jobs: int, scheduler: str | None
) -> Generator[tuple[Batch, Result], None, None]:
    """Each batch with its result, as they finish. Only a few batches are in memory at once."""
    if jobs == 1 and not scheduler:
        yield from ((batch, work(batch)) for batch in batches)
        return
    with _cluster(scheduler) if scheduler else _processes(jobs) as (executor, count_workers):
        waiting = iter(batches)
        running: dict[Future[Result], Batch] = {}
        while True:
            for batch in itertools.islice(waiting, max(0, 2 * count_workers() - len(running))):
                running[executor.submit(work, batch)] = batch
            if not running:
                return
            for future in wait(running, _RECOUNT_SECONDS, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()


@contextmanager
def _processes(jobs: int) -> Iterator[tuple[Executor, Callable[[], int]]]:
    # Unlike multiprocessing, loky does not run the caller's script again in each worker.
    from loky import ProcessPoolExecutor

    executor = ProcessPoolExecutor(
        jobs, env=dict.fromkeys(THREAD_VARIABLES, "1"), initializer=follow_parent, initargs=(os.getpid(),)
    )
    try:
        yield executor, lambda: jobs
    except BrokenExecutor:
        raise ProjectError(_DIED.format("Build again with fewer --jobs.")) from None
    finally:
        executor.shutdown(kill_workers=True)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    try:
        import distributed
    except ImportError:
        raise InputError("--scheduler needs Dask. Install ontogrow with its `cluster` extra.") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address}: {error}") from None

    def count_threads() -> int:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
            return int(sum(client.nthreads().values())) or 1
        except TimeoutError:
            raise InputError(f"The Dask scheduler at {address} has no worker. Start one.") from None
        except (OSError, RuntimeError):
            raise CancelledError from None

    with client:
        try:
            yield client.get_executor(pure=False), count_threads
        except dask.KilledWorker:
            raise ProjectError(_DIED.format("Give the workers more and build again.")) from None
        except (CancelledError, dask.client.ClosedClientError):
            raise ProjectError(
                f"The Dask scheduler at {address} was lost. Start it and build again. "
                "What was parsed is kept."
            ) from None
