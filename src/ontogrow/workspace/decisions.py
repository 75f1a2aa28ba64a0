"""The log of the user's decisions, the one thing in a project that cannot be rebuilt.

Lines are only ever added. A writer holds a lock, and swaps in a synced copy with its lines at the end, so
a crash leaves all of an action or none of it. An undo is a line too.
"""

import getpass
import os
import uuid
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple

from filelock import FileLock
from pydantic import BaseModel, TypeAdapter, ValidationError

from ontogrow.errors import InputError, ProjectError
from ontogrow.workspace.files import replacing

Kind = Literal["term", "relation", "parent", "rename", "merge"]
Verdict = Literal["accept", "reject"]


class Choice(NamedTuple):
    """What a user says of one item. The fields are those of `tables.DECISIONS`."""

    kind: Kind
    item: str
    target: str = ""
    verdict: Verdict = "accept"
    role: str = ""


class Decision(BaseModel, frozen=True):
    """A recorded choice. Choices made at one stroke share an `action`."""

    kind: Kind
    item: str
    target: str = ""
    role: str = ""
    verdict: Verdict
    author: str
    time: str
    id: str
    action: str
    edit: str = ""
    universal: bool = False

    @property
    def subject(self) -> tuple[str, ...]:
        return subject_of(self)


class _Undo(BaseModel, frozen=True):
    undo: str
    author: str
    time: str


_LINE: TypeAdapter[Decision | _Undo] = TypeAdapter(Decision | _Undo)


def subject_of(choice: Choice | Decision) -> tuple[str, ...]:
    """What is decided on; a later decision on the same subject overrides an earlier one."""
    if choice.kind in ("rename", "merge"):
        return choice.kind, choice.item
    return choice.kind, choice.item, choice.target, choice.role


class DecisionLog:
    """Reads and extends a project's decisions.jsonl."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def standing(self) -> list[Decision]:
        """The last word on each subject, oldest first."""
        return _last_words(self._read()[1])

    def record(self, choices: Sequence[Choice], *, author: str | None = None) -> list[Decision]:
        """Record choices as one action. They are on disk when this returns."""
        stamp, action = _stamp(author), _new_id()
        made = [Decision(**choice._asdict(), **stamp, id=_new_id(), action=action) for choice in choices]
        with self._lock():
            self._extend(self._read()[0], made)
        return made

    def undo(self, ident: str | None = None, *, author: str | None = None) -> list[Decision]:
        """Reverse the decision or action with this id, or else the last action."""
        with self._lock():
            lines, live = self._read()
            if not live:
                raise InputError("There is no decision to undo.")
            ident = ident or live[-1].action
            undone = [decision for decision in live if ident in (decision.id, decision.action)]
            if not undone:
                raise InputError(f"No decision has the id {ident!r}. `show decisions` lists them.")
            self._extend(lines, [_Undo(undo=decision.id, **_stamp(author)) for decision in undone])
        return undone

    def _lock(self) -> FileLock:
        return FileLock(self.path.with_name(".decisions.lock"))

    def _extend(self, lines: list[bytes], entries: Iterable[BaseModel]) -> None:
        added = [entry.model_dump_json(exclude_defaults=True).encode() for entry in entries]
        with replacing(self.path) as scratch:
            scratch.write_bytes(b"".join(line + b"\n" for line in lines + added))

    def _read(self) -> tuple[list[bytes], list[Decision]]:
        """The whole lines of the file, and the decisions in them that were not undone."""
        data = self.path.read_bytes().removeprefix(b"\xef\xbb\xbf") if self.path.exists() else b""
        lines = data.splitlines()
        live: dict[str, Decision] = {}
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                entry = _LINE.validate_json(line)
            except ValidationError:
                if number == len(lines) and not data.endswith((b"\n", b"}")):
                    return lines[:-1], list(live.values())  # A write cut short was never acknowledged.
                raise ProjectError(
                    f"{self.path}, line {number} is not a decision. Mend or remove that line."
                ) from None
            if isinstance(entry, Decision):
                live[entry.id] = entry
            else:
                live.pop(entry.undo, None)
        return lines, list(live.values())


def _last_words(decisions: list[Decision]) -> list[Decision]:
    last = {decision.subject: decision for decision in decisions}
    return [decision for decision in decisions if last[decision.subject] is decision]


def _new_id() -> str:
    return uuid.uuid4().hex[:12]


def _stamp(author: str | None) -> dict[str, Any]:
    author = author or os.environ.get("ONTOGROW_AUTHOR")
    with suppress(KeyError, OSError):  # A container's user may have no name.
        author = author or getpass.getuser()
    return {"author": author or "unknown", "time": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")}
