"""Answers queries from others, in worker processes that are ended when they pass a limit."""

import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

import psutil

from ontogrow.sparql.local import with_companions
from ontogrow.sparql.worker import Question, Reply, failure

_WATCH_SECONDS = 0.02
_KEPT_IDLE = 2  # Each holds a copy of the ontology.


@dataclass(frozen=True)
class Limits:
    seconds: float = 30
    memory_bytes: int = 2**30  # Beyond what the ontology itself takes.
    result_bytes: int = 64 * 2**20
    workers: int = 4


class Endpoint:
    """Queries on a file that may be replaced at any time. Any number of threads may ask."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._places = threading.Semaphore(limits.workers)
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._closed = False

    def ask(self, path: Path, query: str, accept: str, abandoned: Callable[[], bool] = bool) -> Reply:
        """The query is also ended once `abandoned()` is true."""
        if not self._places.acquire(timeout=self.limits.seconds):
            return failure(503, "The endpoint is busy with other queries. Try again shortly.")
        try:
            if self._closed or abandoned():
                return failure(503, "The query was called off.")
            worker = self._take(path)
            try:
                return worker.ask(query, accept, self.limits, lambda: self._closed or abandoned())
            finally:
                self._give_back(worker)
        finally:
            self._places.release()

    def close(self) -> None:
        """Running queries end too."""
        with self._lock:
            self._closed = True
            while self._idle:
                self._idle.pop().close()

    def _take(self, path: Path) -> "_Worker":
        stats = [file.stat() for file in with_companions(path)]
        version = (path, [(stat.st_ino, stat.st_mtime_ns, stat.st_size) for stat in stats])
        with self._lock:
            while self._idle and not (self._idle[-1].version == version and self._idle[-1].alive):
                self._idle.pop().close()
            return self._idle.pop() if self._idle else _Worker(path, version)

    def _give_back(self, worker: "_Worker") -> None:
        with self._lock:
            if worker.alive and not self._closed and len(self._idle) < _KEPT_IDLE:
                self._idle.append(worker)
            else:
                worker.close()


class _Worker:
    def __init__(self, path: Path, version: object) -> None:
        self.version = version
        # -P keeps the current folder, which may hold anybody's files, off the import path.
        command = [sys.executable, "-P", "-c", "from ontogrow.sparql.worker import main; main()", str(path)]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._questions, self._replies = (
            cast(IO[bytes], p) for p in (self.process.stdin, self.process.stdout)
        )
        self._loaded_bytes: int | None = None
        self._ended = failure(500, "The query crashed its process. It may be nested too deeply.")

    @property
    def alive(self) -> bool:
        return self.process.poll() is None

    def ask(self, query: str, accept: str, limits: Limits, abandoned: Callable[[], bool]) -> Reply:
        done = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(done, limits, abandoned), daemon=True)
        try:
            if self._loaded_bytes is None:
                if refusal := pickle.load(self._replies):
                    self.close()
                    return cast(Reply, refusal)
                self._loaded_bytes = self._memory()
            watcher.start()
            pickle.dump(Question(query, accept, limits.result_bytes), self._questions)
            self._questions.flush()
            return cast(Reply, pickle.load(self._replies))
        except (EOFError, OSError, pickle.UnpicklingError):
            self.close()
            return self._ended
        finally:
            done.set()
            if watcher.is_alive():
                watcher.join()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        for pipe in (self._questions, self._replies):
            with suppress(OSError):
                pipe.close()

    def _watch(self, done: threading.Event, limits: Limits, abandoned: Callable[[], bool]) -> None:
        deadline = time.monotonic() + limits.seconds
        while not done.wait(_WATCH_SECONDS):
            if time.monotonic() > deadline:
                cause = f"ran past the time limit of {limits.seconds:g} s"
            elif self._memory() - (self._loaded_bytes or 0) > limits.memory_bytes:
                cause = f"needed more than the memory limit of {limits.memory_bytes / 2**20:g} MB"
            elif abandoned():
                cause = "was called off"
            else:
                continue
            self._ended = failure(503, f"The query {cause}. Narrow it, or run it with `ontogrow query`.")
            self.process.kill()
            self.process.wait()
            return

    def _memory(self) -> int:
        """With children, since on Windows a virtual environment's python starts the real one."""
        with suppress(psutil.Error):
            process = psutil.Process(self.process.pid)
            family = [process, *(process.children() if sys.platform == "win32" else ())]
            return int(sum(member.memory_info().rss for member in family))
        return 0
