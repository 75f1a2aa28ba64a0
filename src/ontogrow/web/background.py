"""Runs the slow work on a project in a process of its own, where it cannot hold up a decision."""

import os
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Any, TypeVar, cast

from loky import ProcessPoolExecutor

from ontogrow.errors import ProjectError
from ontogrow.processes import THREAD_VARIABLES, follow_parent
from ontogrow.project import Project

Result = TypeVar("Result")

_IDLE_SECONDS = 60  # After which the process gives its memory back.


class Background:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._executor: Any = None

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(kill_workers=True)
            self._executor = None

    def run(self, method: Callable[..., Result], *arguments: object, **options: object) -> Result:
        """Call a method of `Project` there, and wait for its result."""
        with self._lock:
            self._executor = self._executor or ProcessPoolExecutor(
                1,
                timeout=_IDLE_SECONDS,
                env=dict.fromkeys(THREAD_VARIABLES, "1"),
                initializer=follow_parent,
                initargs=(os.getpid(),),
            )
            try:
                done = self._executor.submit(_call, method, self._path, arguments, options)
                return cast(Result, done.result())
            except BrokenExecutor:
                self.close()
                raise ProjectError(
                    "The process that writes the ontology died, most likely for lack of memory. "
                    "Your decisions are saved; try again."
                ) from None


def _call(
    method: Callable[..., Result], path: Path, arguments: Sequence[object], options: Mapping[str, object]
) -> Result:
    return method(Project(path), *arguments, **options)
