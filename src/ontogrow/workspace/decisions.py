"""The log of the user's decisions, the one thing in a project that cannot be rebuilt.

Lines are only ever added. A writer holds a lock, and swaps in a synced copy with its lines at the end, so
a crash leaves all of an action or none of it. An undo is a line too.
"""

import getpass
import os
import uuid
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

from filelock import FileLock
from pydantic import BaseModel, TypeAdapter, ValidationError

from ontogrow.errors import ProjectError
from ontogrow.workspace.files import replacing

Kind = Literal["term", "relation", "parent", "rename", "merge", "definition", "synonym", "statement"]
Verdict = Literal["accept", "reject"]
# The action that a decision is part of, which is undone whole. Plain verdicts have none.
Edit = Literal["", "add", "move", "split", "remove", "learned"]

CLASS_TARGETS = ("parent", "merge", "statement")  # The kinds whose target is a class.


class Choice(NamedTuple):
    """What a user says of one item. The fields are those of a `Decision`."""

    kind: Kind
    item: str
    target: str = ""
    verdict: Verdict = "accept"
    role: str = ""
    universal: bool = False
    item_iri: str = ""
    target_iri: str = ""


class Decision(BaseModel, frozen=True):
    """A recorded choice, with the fields of `tables.DECISIONS`.

    A class of the seed is also named by its IRI, since the seed's next version may give it another label.
    """

    kind: Kind
    item: str
    target: str = ""
    role: str = ""
    verdict: Verdict
    universal: bool = False
    item_iri: str = ""
    target_iri: str = ""
    author: str
    time: str
    id: str
    action: str
    edit: Edit = ""
    overrides: tuple[str, ...] | None = None  # The ids of earlier decisions. Version 0.1.0 did not say.

    def __str__(self) -> str:
        target = self.target or ("the top" if self.kind == "parent" else "")
        return f"{self.verdict} {self.kind} {' / '.join(filter(None, (self.item, self.role, target)))}"


class _About(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def item(self) -> str: ...
    @property
    def target(self) -> str: ...
    @property
    def role(self) -> str: ...


class _Undo(BaseModel, frozen=True):
    undo: str
    author: str
    time: str


_LINE: TypeAdapter[Decision | _Undo] = TypeAdapter(Decision | _Undo)


def subject_of(choice: _About) -> tuple[str, ...]:
    """What is decided on; a later decision on the same subject overrides an earlier one."""
    if choice.kind in ("rename", "merge"):
        return choice.kind, choice.item
    return choice.kind, choice.item, choice.target, choice.role


def draft(choices: Iterable[Choice], *, author: str | None = None, edit: Edit = "") -> list[Decision]:
    """The choices as one action, which is not stored yet."""
    stamp, action = _stamp(author), _new_id()
    return [
        Decision(**choice._asdict(), **stamp, id=_new_id(), action=action, edit=edit, overrides=())
        for choice in choices
    ]


class DecisionLog:
    """Reads and extends a project's decisions.jsonl."""

    def __init__(self, path: Path) -> None:
        self.path = path
        # Held from reading the log to extending it, so that no decision is checked against an old one.
        self.lock = FileLock(path.with_name(".decisions.lock"))
        self._entries: dict[bytes, Decision | _Undo] = {}

    def live(self) -> list[Decision]:
        """The decisions that were not undone, oldest first. Some may be overridden by later ones."""
        entries = self._read()[1]
        undone = {entry.undo for entry in entries if isinstance(entry, _Undo)}
        # Two logs that were joined end to end repeat the lines that they shared.
        decisions = {entry.id: entry for entry in entries if isinstance(entry, Decision)}
        return [decision for decision in decisions.values() if decision.id not in undone]

    def standing(self) -> list[Decision]:
        """The last word on each subject, oldest first."""
        live = self.live()
        last = {subject_of(decision): decision for decision in live}
        return [decision for decision in live if last[subject_of(decision)] is decision]

    def add(self, decisions: Iterable[Decision]) -> None:
        """They are on disk when this returns."""
        self._extend(decisions)

    def retract(self, decisions: Iterable[Decision], *, author: str | None = None) -> None:
        self._extend(_Undo(undo=decision.id, **_stamp(author)) for decision in decisions)

    def _extend(self, entries: Iterable[BaseModel]) -> None:
        added = [entry.model_dump_json(exclude_defaults=True).encode() for entry in entries]
        with self.lock, replacing(self.path) as scratch:
            scratch.write_bytes(b"".join(line + b"\n" for line in self._read()[0] + added))

    def _read(self) -> tuple[list[bytes], list[Decision | _Undo]]:
        """The whole lines of the file, and what they say."""
        data = self.path.read_bytes().removeprefix(b"\xef\xbb\xbf") if self.path.exists() else b""
        lines, entries = data.splitlines(), []
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                entries.append(self._entries.get(line) or _LINE.validate_json(line))
            except ValidationError:
                if number == len(lines) and not data.endswith((b"\n", b"}")):
                    return lines[:-1], entries  # A write cut short was never acknowledged.
                raise ProjectError(
                    f"{self.path}, line {number} is not a decision. Mend or remove that line."
                ) from None
            self._entries[line] = entries[-1]
        return lines, entries


def _new_id() -> str:
    return uuid.uuid4().hex[:12]


def _stamp(author: str | None) -> dict[str, Any]:
    author = author or os.environ.get("ONTOGROW_AUTHOR")
    with suppress(KeyError, OSError):  # A container's user may have no name.
        author = author or getpass.getuser()
    return {"author": author or "unknown", "time": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")}
