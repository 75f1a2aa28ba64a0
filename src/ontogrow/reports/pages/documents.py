"""A passage of a document, as it was read, with the names of classes marked."""

import re
from collections.abc import Mapping

import polars as pl

from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports import evidence
from ontogrow.reports.pages.rows import Page

_WORD = re.compile(r"[^\W_]+")
_LONGEST_NAME = 8  # Words.


def passage(built: Snapshot, name: str, at: int | None, before: int, after: int) -> Page:
    """The sentences around the one at an offset, and how many more lie `before` and `after` them."""
    found = built["documents"].filter(document=name)
    if found.is_empty():
        raise InputError(f"The project has no document {name!r}.")
    own = pl.col("doc").is_in(found["doc"].drop_nulls().implode())
    keys = built.scan("sentences").filter(own).select("doc", "sentence").sort("sentence").collect()
    place = int((keys["sentence"] < (at or 0)).sum())
    first, end = max(0, place - before), place + after + 1
    rows = evidence.of_sentences(built, keys[first:end]).filter(document=name)
    headings = built.scan("marks").filter(own, pl.col("kind").is_in(["title", "heading"])).collect()["start"]
    names = _names(built)
    return {
        "status": found["status"][0],
        "before": first,
        "after": max(0, keys.height - end),
        "sentences": [
            {
                "page": page,
                "offset": offset,
                "chosen": offset == at,
                "heading": offset in headings,
                "pieces": _pieces(text, names),
            }
            for page, offset, text in rows.select("page", "offset", "sentence").iter_rows()
        ],
    }


def _names(built: Snapshot) -> dict[tuple[str, ...], str]:
    """The class that each run of lower-case words names."""
    concepts = built["hierarchy/concepts"]
    written = concepts.select("concept", term="terms").explode("term").join(built["terms"], on="term")
    names = [
        written.select("concept", name="variants").explode("name"),
        concepts.select("concept", name="label"),
    ]
    return {
        tuple(_WORD.findall(name.lower())): key for key, name in pl.concat(names).drop_nulls().iter_rows()
    }


def _pieces(text: str, names: Mapping[tuple[str, ...], str]) -> list[tuple[str, str | None]]:
    """The text in pieces, each with the class that it names, if any. The longest name at a place wins."""
    words = list(_WORD.finditer(text))
    lowered = tuple(word[0].lower() for word in words)
    pieces: list[tuple[str, str | None]] = []
    done = 0
    for at, word in enumerate(words):
        ends = range(min(at + _LONGEST_NAME, len(words)), at, -1)
        if word.start() >= done and (end := next((end for end in ends if lowered[at:end] in names), 0)):
            stop = words[end - 1].end()
            pieces += [(text[done : word.start()], None), (text[word.start() : stop], names[lowered[at:end]])]
            done = stop
    return [*pieces, (text[done:], None)]
