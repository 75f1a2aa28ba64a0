"""Runs batches of parsing here, in worker processes or on a Dask cluster, behind one Executor interface."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from ontogrow.errors import InputError, ProjectError

Batch = TypeVar("Batch")
Result = TypeVar("Result")

THREAD_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS", "RAYON_NUM_THREADS")
_IDLE_SECONDS = 10  # After which the worker of a killed build ends itself.
_CONNECT_SECONDS = 10
_DIED = "A worker died while parsing, most likely for lack of memory. {} What was parsed is kept."


def count_cores() -> int:
    """The cores that this process may use, also inside a container."""
    from loky import cpu_count

    return int(cpu_count())


def run_batches(
    work: Callable[[Batch], Result], batches: Iterable[Batch], *, jobs: int, scheduler: str | None
) -> Iterator[tuple[Batch, Result]]:
    """Each batch with its result, as they finish. Only a few batches are in memory at once."""
    if jobs == 1 and not scheduler:
        yield from ((batch, work(batch)) for batch in batches)
        return
    with _cluster(scheduler) if scheduler else _processes(jobs) as (executor, workers):
        waiting = iter(batches)
        running: dict[Future[Result], Batch] = {}
        while True:
            for batch in itertools.islice(waiting, 2 * workers - len(running)):
                running[executor.submit(work, batch)] = batch
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()


@contextmanager
def _processes(jobs: int) -> Iterator[tuple[Executor, int]]:
    # Unlike multiprocessing, loky does not run the caller's script again in each worker.
    from loky import ProcessPoolExecutor

    executor = ProcessPoolExecutor(
        jobs, timeout=_IDLE_SECONDS, env=dict.fromkeys(THREAD_VARIABLES, "1"), initializer=_leave_ctrl_c
    )
    try:
        yield executor, jobs
    except BrokenExecutor:
        raise ProjectError(_DIED.format("Build again with fewer --jobs.")) from None
    finally:
        executor.shutdown(kill_workers=True)


def _leave_ctrl_c() -> None:
    """The build ends its workers; each would otherwise print a traceback."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        import distributed
    except ImportError:
        raise InputError("--scheduler needs Dask. Install ontogrow with its `cluster` extra.") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=6 * _CONNECT_SECONDS)
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except TimeoutError:
            raise InputError(f"The Dask scheduler at {address} has no worker. Start one.") from None
        except dask.KilledWorker:
            raise ProjectError(_DIED.format("Give the workers more and build again.")) from None
