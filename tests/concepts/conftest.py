import polars as pl
import pytest

from ontogrow import tables
from ontogrow.concepts.hierarchy import build_hierarchy
from ontogrow.models.lexicon import Lexicon


def table(schema, rows, **defaults):
    return pl.DataFrame([defaults | row for row in rows], schema=schema)


def decision_table(*rows):
    """Each row is (kind, item, target), with "reject" after it if need be."""
    columns = ("kind", "item", "target", "verdict")
    return table(tables.DECISIONS, [dict(zip(columns, row, strict=False)) for row in rows], verdict="accept")


def term_table(terms, lang, statuses):
    rows = [
        {
            "term": term,
            "variants": [term],
            "head": term.split()[-1 if lang == "en" else 0],
            "status": statuses.get(term, "proposed"),
            "score": 0.9 - place / 1000,
        }
        for place, term in enumerate(terms)
    ]
    return table(tables.TERMS, rows, count=10, nominal=True, priority=0.0)


@pytest.fixture(scope="session")
def decide():
    return decision_table


@pytest.fixture(scope="session")
def grow():
    """Builds a hierarchy from terms, {verb: objects}, lists of verbs and (child, parent) patterns."""
    lexicons = {}

    def build(
        terms=(), takes=None, clusters=(), induced=(), stated=(), *, lang="en", wordnet=True, statuses=None,
        shuffle=None, **options,
    ):  # fmt: skip
        uses = [{"verb": verb, "object": noun} for verb, nouns in (takes or {}).items() for noun in nouns]
        guesses = [dict(zip(("verb", "object", "status"), row, strict=True)) for row in induced]
        said = [{"child": child, "parent": parent, "sentence": n} for n, (child, parent) in enumerate(stated)]
        inputs = [
            term_table(terms, lang, statuses or {}),
            table(tables.RELATIONS, uses, role="object", count=5),
            table(tables.CLUSTERS, [{"cluster": ", ".join(verbs), "verbs": verbs} for verbs in clusters]),
            table(tables.INDUCED, guesses, role="object"),
            table(tables.HYPONYMS, said, doc=7, pattern="such as"),
        ]
        if shuffle is not None:
            inputs = [rows.sample(fraction=1, shuffle=True, seed=shuffle) for rows in inputs]
        lexicon = lexicons.setdefault((lang, wordnet), Lexicon(lang, wordnet=wordnet))
        return build_hierarchy(*inputs, lexicon, **options)

    return build
