"""The project as the server holds it: one build in memory, replaced whenever a newer one appears.

A decision is on disk, and in the queue and the pages, at once. The ontology takes it in when the user
pauses, or as soon as a query needs it.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ontogrow.errors import OntogrowError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.project import Project
from ontogrow.reports.preview import Preview
from ontogrow.review.reviewer import Review, Reviewer
from ontogrow.web.background import Background

Result = TypeVar("Result")

_POLL_SECONDS = 1
_PAUSE_SECONDS = 5


class Session:
    def __init__(self, path: Path) -> None:
        self.project = Project(path, update=False)
        self.background = Background(self.project.path)
        self.builds = 0  # How many have been loaded, so that a page can tell when to reload.
        self.problem: str | None = None  # Why the last update failed.
        self._decided_at = 0.0
        self._loading, self._updating, self._deciding = (threading.Lock() for _ in range(3))
        self._closed = threading.Event()
        self.preview = self._hold(self.project.reviewer())
        self.preview.rehearse()
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def reviewer(self) -> Reviewer:
        return self.preview.reviewer

    def read(self, view: Callable[[Snapshot], Result], *, classes: bool = True) -> Result:
        """A view under every decision so far. Without `classes` it is quicker, and may have older classes."""
        preview = Preview.arranged if classes else Preview.ranked
        try:
            return view(preview(self.preview))
        except FileNotFoundError:  # A rebuild has just removed the parsed text that we knew.
            self._refresh()
            return view(preview(self.preview))

    def decide(self, action: Callable[[Reviewer], Review], *, classes: bool = False) -> Review:
        """With `classes`, the action may name those that the last build does not have yet."""
        with self._deciding:
            review = action(self.read(self.reviewer.on) if classes else self.reviewer)
            self._decided_at, self.problem = time.monotonic(), None
            return review

    def is_behind(self) -> bool:
        taken = self.reviewer.built["decisions"]["id"].to_list()
        return [decision.id for decision in self.project.decisions()] != taken

    def ontology(self) -> Path:
        """The ontology's file, once it holds every decision made before this call."""
        if self.is_behind():
            with self._updating:
                if self.is_behind():
                    self.background.update()
                    self._refresh()
        self.problem = None
        return self.project.ontology_file()

    def close(self) -> None:
        self._closed.set()
        self.background.close()

    def _refresh(self) -> None:
        with self._loading:
            if (reviewer := self.project.reviewer()) is not self.reviewer:
                self.preview = self._hold(reviewer)

    def _hold(self, reviewer: Reviewer) -> Preview:
        reviewer.built.hold()
        self.builds += 1
        return Preview(reviewer, self.project.decisions)

    def _watch(self) -> None:
        while not self._closed.wait(_POLL_SECONDS):
            try:
                with suppress(FileNotFoundError):  # Yet another build came in between; the next turn has it.
                    self._refresh()
                paused = time.monotonic() - self._decided_at > _PAUSE_SECONDS
                if paused and not (self.problem and self.is_behind()):  # What failed waits for a change.
                    self.ontology()
            except (OntogrowError, OSError) as error:
                self.problem = str(error)
            except Exception as error:  # Decisions go on being saved, and the page says that this failed.
                self.problem = f"The ontology could not be updated: {error!r}"


# mypy: ignore-errors
