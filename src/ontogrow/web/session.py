"""The project as the server holds it.

A decision is on disk, and in the queue and the pages, at once. The ontology's files take it in when the user
pauses, or as soon as a query needs them.
"""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ontogrow.errors import OntogrowError
from ontogrow.project import Project
from ontogrow.web.background import Background

Result = TypeVar("Result")

_POLL_SECONDS = 1
_PAUSE_SECONDS = 5


class Session:
    def __init__(self, path: Path) -> None:
        self.project = Project(path, update=False, keys=True)
        self.background = Background(self.project.path)
        self.problem: str | None = None  # Why the last update failed.
        self._decided_at = 0.0
        self._updating = threading.Lock()
        self._closed = threading.Event()
        # A project that cannot be opened stops the server here, and the first card need not wait for indexes.
        self.project.pages()
        self.project.coverage()
        threading.Thread(target=self._watch, daemon=True).start()

    def decide(self, action: Callable[[Project], Result]) -> Result:
        done = action(self.project)
        self._decided_at, self.problem = time.monotonic(), None
        return done

    def ontology(self) -> Path:
        """The ontology's file, once it holds every decision made before this call."""
        with self._updating:
            if not self.project.is_current():
                self.background.run(Project.update)
                self.project.pages()  # Loads the new tables now, and not at the next decision.
        self.problem = None
        return self.project.ontology_file()

    def close(self) -> None:
        self._closed.set()
        self.background.close()

    def _watch(self) -> None:
        while not self._closed.wait(_POLL_SECONDS):
            try:
                if self.project.is_current():
                    self.problem = None
                elif time.monotonic() - self._decided_at > _PAUSE_SECONDS and not self.problem:
                    self.ontology()  # What failed waits for the next decision or query.
            except (OntogrowError, OSError) as error:
                self.problem = str(error)
            except Exception as error:  # Decisions go on being saved, and the page says that this failed.
                self.problem = f"The ontology could not be updated: {error!r}"
