"""Checks what a user decided and ties it to the project's own names, before any of it is recorded."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, cast, get_args

import polars as pl

from ontogrow.corpus.cleaning import clean
from ontogrow.corpus.spreadsheets import read_table
from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.review.links import check_links
from ontogrow.review.naming import find_concepts, find_roles, find_terms
from ontogrow.workspace.decisions import Choice, Decision, Kind, Verdict, subject_of

_VERDICTS: dict[str, Verdict] = {
    "accept": "accept",
    "accepted": "accept",
    "reject": "reject",
    "rejected": "reject",
}
_TARGETS = {"relation": "object", "parent": "parent", "rename": "new label", "merge": "class to merge into"}


class Row(NamedTuple):
    """A choice as it was typed, and where, for messages."""

    place: str
    kind: str
    item: str
    target: str
    verdict: str
    role: str


def rows_of(table: Path | pl.DataFrame) -> list[Row]:
    """The rows of a table of decisions. Those with no verdict are left undecided."""
    if isinstance(table, Path):
        frame = read_table(table, ["kind", "item", "verdict"], ["target", "role"])
        places = [f"{table}, line {line}: " for line in frame["line"]]
    else:
        if missing := {"kind", "item", "verdict"} - set(table.columns):
            raise InputError(f"The table of decisions has no column {', '.join(sorted(missing))}.")
        frame, places = table, [f"Row {row}: " for row in range(1, table.height + 1)]
    cells = [frame.get_column(name, default=[None] * frame.height) for name in Row._fields[1:]]
    return [Row(place, *(str(c or "") for c in row)) for place, *row in zip(places, *cells, strict=True)]


def settle(
    built: Snapshot, rows: Sequence[Row], standing: Sequence[Decision]
) -> tuple[list[Choice], list[str]]:
    """The choices under the project's names, and the words that it does not know yet.

    One bad row refuses them all.
    """
    typed = [_parse(row) for row in rows]
    choices, unknown = _rename(built, typed)
    settled: dict[tuple[str, ...], Choice] = {}
    for row, choice in zip(rows, choices, strict=True):
        if choice.kind == "relation" and "|" in choice.role:
            raise InputError(
                f"{row.place}{choice.item} takes {choice.target} as {choice.role}. Give the role."
            )
        if choice.kind in ("parent", "merge") and choice.item == choice.target:
            raise InputError(f"{row.place}{row.item!r} and {row.target!r} are the same class.")
        if settled.setdefault(subject_of(choice), choice) != choice:
            raise InputError(f"{row.place}an earlier row says otherwise of {row.item!r}. Keep one of them.")
    check_links(built, [(row.place, choice) for row, choice in zip(rows, choices, strict=True)], standing)
    return list(settled.values()), unknown


def spellings(built: Snapshot, row: Row) -> list[Choice]:
    """The choice as typed and under the project's names: an earlier decision may hold either."""
    typed = _parse(row)
    return [typed, _rename(built, [typed])[0][0]._replace(role=typed.role)]


def _parse(row: Row) -> Choice:
    kind, item, target, verdict, role = (" ".join(clean(cell).split()) for cell in row[1:])
    kind, verdict = kind.lower(), verdict.lower().rstrip(".!")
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
    role = role.lower() if kind == "relation" else ""
    return Choice(cast(Kind, kind), item, target, _VERDICTS[verdict], role)


def _rename(built: Snapshot, typed: list[Choice]) -> tuple[list[Choice], list[str]]:
    words = [c.item if c.kind == "term" else c.target for c in typed if c.kind in ("term", "relation")]
    labels = [c.item for c in typed if c.kind in ("parent", "rename", "merge")]
    labels += [c.target for c in typed if c.kind in ("parent", "merge")]
    terms, concepts = find_terms(built, words), find_concepts(built, labels)
    pairs = [(c.item.lower(), terms.get(c.target, c.target)) for c in typed if c.kind == "relation"]
    roles = find_roles(built, pairs) if pairs else {}

    def named(choice: Choice) -> Choice:
        item, target = choice.item, choice.target
        if choice.kind == "term":
            return choice._replace(item=terms.get(item, item))
        if choice.kind == "relation":
            item, target = item.lower(), terms.get(target, target)
            found = roles.get((item, target), {"object"})
            role = choice.role or ("object" if "object" in found else "|".join(sorted(found)))
            return choice._replace(item=item, target=target, role=role)
        target = target if choice.kind == "rename" else concepts.get(target, target)
        return choice._replace(item=concepts.get(item, item), target=target)

    unknown = [word for word in words if word not in terms] + [one for one in labels if one not in concepts]
    return [named(choice) for choice in typed], list(dict.fromkeys(unknown))
