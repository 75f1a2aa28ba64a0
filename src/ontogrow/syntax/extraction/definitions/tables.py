"""Runs the readers of this package, and writes what they find as DEFINING, SYNONYMS and HYPONYMS."""

import numpy as np
import polars as pl

from ontogrow.syntax.extraction.definitions.appositions import read_appositions, read_description_first
from ontogrow.syntax.extraction.definitions.copulas import read_copulas, read_defining_verbs
from ontogrow.syntax.extraction.definitions.entries import read_entries
from ontogrow.syntax.extraction.definitions.kinds import Kind, find_kinds
from ontogrow.syntax.extraction.definitions.layout import Layout
from ontogrow.syntax.extraction.definitions.lists import read_lists
from ontogrow.syntax.extraction.definitions.naming import read_called, read_name_first, read_term_last
from ontogrow.syntax.extraction.definitions.outline import Outline, Span
from ontogrow.syntax.extraction.definitions.synonyms import Synonym, find_synonyms
from ontogrow.syntax.extraction.hyponyms import find_hyponyms
from ontogrow.syntax.extraction.phrases import Phrases
from ontogrow.syntax.parses import NONE
from ontogrow.tables import COMPOUNDS, DEFINING, HYPONYMS, SYNONYMS

_CONSTRUCTIONS = (
    read_copulas,
    read_defining_verbs,
    read_called,
    read_name_first,
    read_appositions,
    read_description_first,
    read_term_last,
)
# These speak of a kind or of a word, so a capital does not make their term the name of one thing.
_GENERAL_PATTERNS = (
    "is a kind of",
    "means",
    "describes",
    "entry",
    "label",
    "list",
    "types list",
    "types heading",
    "plural heading",
)


def read_definitions(layout: Layout, phrases: Phrases) -> dict[str, pl.DataFrame]:
    outline = layout.outline
    tree, language = outline.tree, outline.language
    stated = (found for read in _CONSTRUCTIONS for found in read(outline))
    defining = [*(found for found in stated if not outline.asked[found.term.head]), *read_entries(layout)]
    synonyms = list(find_synonyms(outline))
    # Of two names for one thing, neither is the other's kind.
    renamed = {(found.term.head, found.other.head) for found in synonyms}
    heads = [
        NONE
        if found.kind is None or {(found.kind, found.term.head), (found.term.head, found.kind)} & renamed
        else found.kind
        for found in defining
    ]
    kinds = [Kind(f.term, head, f.pattern) for f, head in zip(defining, heads, strict=True) if head != NONE]
    kinds += [*find_kinds(outline), *read_lists(layout)]
    kinds += [
        Kind(Span(phrases.first[child], child, phrases.last[child]), parent, pattern)
        for child, parent, pattern in find_hyponyms(tree, phrases, language)
    ]

    def table(schema: pl.Schema, rows: list[int], **columns: object) -> pl.DataFrame:
        at = np.array(rows, np.intp)
        made = pl.DataFrame({"doc": tree.doc[at], "sentence": tree.start[tree.sentence[at]], **columns})
        return made.cast(schema).select(schema.names()).unique(maintain_order=True)

    kind_rows = np.array(heads, np.intp)
    parents = np.array([found.parent for found in kinds], np.intp)
    chunks = outline.chunks
    modified = np.flatnonzero(chunks.head & (chunks.first < chunks.last))
    opening = tree.start[tree.sentence[modified]]
    return {
        "compounds": table(
            COMPOUNDS,
            modified.tolist(),
            start=tree.start[chunks.first[modified]] - opening,
            end=tree.end[chunks.last[modified]] - opening,
        ),
        "defining": table(
            DEFINING,
            [found.term.head if found.sentence is None else found.sentence for found in defining],
            phrase=[outline.text(found.term) for found in defining],
            kind=phrases.text(kind_rows).replace("", None),
            kind_head=tree.lemma.series(kind_rows % len(tree.head)).replace("", None),
            pattern=[found.pattern for found in defining],
            named=[_is_named(outline, found.term, found.pattern) for found in defining],
        ),
        "synonyms": table(
            SYNONYMS,
            [found.term.head for found in synonyms],
            phrase=[outline.text(found.term) for found in synonyms],
            synonym=[_other_name(outline, found) for found in synonyms],
            pattern=[found.pattern for found in synonyms],
        ).filter(pl.col("phrase") != pl.col("synonym")),
        "hyponyms": table(
            HYPONYMS,
            [found.child.head for found in kinds],
            child=[_child(outline, found) for found in kinds],
            parent=phrases.text(parents),
            pattern=[found.pattern for found in kinds],
            named=[_is_named(outline, found.child, found.pattern) for found in kinds],
        ).filter(pl.col("child") != pl.col("parent")),
    }


def _other_name(outline: Outline, found: Synonym) -> str:
    """The "S" of "AWS" is no plural ending, though the tagger may think so."""
    written = outline.tree.text[found.other.head]
    return written if found.pattern == "abbreviation" and written.isupper() else outline.text(found.other)


def _child(outline: Outline, found: Kind) -> str:
    parts = [outline.text(found.child)]
    if found.omitted is not None:
        parts.append(outline.spelling.singular[found.omitted])
    return " ".join(parts[::-1] if outline.language.head_first else parts)


def _is_named(outline: Outline, term: Span, pattern: str) -> bool:
    """Whether a phrase is written as the name of one thing: "Titan", but not "a Deployment" or "Pods"."""
    written = outline.spelling.named[term.head] and not outline.counted[term.head]
    return bool(written) and pattern not in _GENERAL_PATTERNS
