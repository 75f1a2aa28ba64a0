"""Runs the slow work on a project in a process of its own, where it cannot hold up a decision."""

import os
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Any

from loky import ProcessPoolExecutor

from ontogrow.errors import ProjectError
from ontogrow.processes import THREAD_VARIABLES, follow_parent
from ontogrow.project import Project

_IDLE_SECONDS = 60  # After which the process gives its memory back.


class Background:
    """Each call waits for its result."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._executor: Any = None

    def update(self) -> None:
        self._run(_update)

    def export(self, file: Path, options: Mapping[str, bool]) -> None:
        self._run(_export, file, options)

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(kill_workers=True)
            self._executor = None

    def _run(self, work: Callable[..., None], *arguments: object) -> None:
        with self._lock:
            self._executor = self._executor or ProcessPoolExecutor(
                1,
                timeout=_IDLE_SECONDS,
                env=dict.fromkeys(THREAD_VARIABLES, "1"),
                initializer=follow_parent,
                initargs=(os.getpid(),),
            )
            try:
                self._executor.submit(work, self._path, *arguments).result()
            except BrokenExecutor:
                self.close()
                raise ProjectError(
                    "The process that writes the ontology died, most likely for lack of memory. "
                    "Your decisions are saved; try again."
                ) from None


def _update(path: Path) -> None:
    Project(path).update()


def _export(path: Path, file: Path, options: Mapping[str, bool]) -> None:
    Project(path).export(file, **options)
