"""Reads choices as a user gives them, and refuses those that are malformed."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, cast, get_args

import polars as pl

from ontogrow.corpus.cleaning import clean
from ontogrow.errors import InputError
from ontogrow.workspace.decisions import Choice, Kind, Verdict

Table = Path | pl.DataFrame | Iterable[Mapping[str, Any]]

_VERDICTS: dict[str, Verdict] = {
    "accept": "accept",
    "accepted": "accept",
    "reject": "reject",
    "rejected": "reject",
}
_TRUTHS = {"": False, "false": False, "no": False, "0": False, "true": True, "yes": True, "1": True}
_TARGETS = {
    "relation": "object",
    "parent": "parent",
    "rename": "new label",
    "merge": "class to merge into",
    "definition": "text",
    "synonym": "other name",
    "statement": "object",
}


class Row(NamedTuple):
    """A choice as it was typed, and where, for messages."""

    place: str
    kind: str
    item: str
    target: str = ""
    verdict: str = "accept"
    role: str = ""
    universal: str = ""


def rows_of(table: Table) -> list[Row]:
    """The rows of a table of decisions. Those with no verdict are left undecided."""
    if isinstance(table, Path):
        from ontogrow.corpus.spreadsheets import read_table

        frame = read_table(table, ["kind", "item", "verdict"], ["target", "role", "universal"])
        placed = [(f"{table}, line {row['line']}: ", row) for row in frame.to_dicts()]
    else:
        records = table.to_dicts() if isinstance(table, pl.DataFrame) else [dict(row) for row in table]
        if records and (missing := {"kind", "item", "verdict"}.difference(*records)):
            raise InputError(f"The table of decisions has no column {', '.join(sorted(missing))}.")
        placed = [(f"Row {n}: " if len(records) > 1 else "", row) for n, row in enumerate(records, 1)]
    return [Row(place, *(str(row.get(name) or "") for name in Row._fields[1:])) for place, row in placed]


def tidy(text: str) -> str:
    return " ".join(clean(text).split())


def parse(row: Row) -> Choice:
    kind, item, target, verdict, role, universal = map(tidy, row[1:])
    kind, verdict, universal = kind.lower(), verdict.lower().rstrip(".!"), universal.lower()
    if kind not in get_args(Kind):
        raise InputError(f"{row.place}the kind is {row.kind!r}. Use one of: {', '.join(get_args(Kind))}.")
    if verdict not in _VERDICTS:
        raise InputError(f"{row.place}the verdict is {row.verdict!r}. Use accept or reject.")
    if not item:
        raise InputError(f"{row.place}the item is empty. Name what is decided on.")
    if kind == "term" and target:
        raise InputError(
            f"{row.place}a term has no target, yet {target!r} is given. Quote a term of two words."
        )
    if kind != "term" and not target:
        raise InputError(f"{row.place}a {kind} needs a target: the {_TARGETS[kind]}.")
    if kind in ("rename", "merge") and _VERDICTS[verdict] == "reject":
        raise InputError(f"{row.place}a {kind} cannot be rejected. Undo it instead.")
    if kind == "statement" and not role:
        raise InputError(f"{row.place}a statement needs its predicate, as the role.")
    if universal not in _TRUTHS or (_TRUTHS[universal] and kind != "statement"):
        raise InputError(f"{row.place}universal is {row.universal!r}. It is yes or no, for a statement only.")
    role = role.lower() if kind in ("relation", "statement") else ""
    always = _TRUTHS[universal] and _VERDICTS[verdict] == "accept"
    return Choice(cast(Kind, kind), item, target, _VERDICTS[verdict], role, always)
