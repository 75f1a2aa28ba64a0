from functools import cache

import polars as pl
import pytest

from ontogrow.models.lexicon import Lexicon
from ontogrow.syntax.extraction.extract import extract
from ontogrow.terms.features import describe_terms
from ontogrow.terms.presentation import Presented
from ontogrow.terms.ranking import rank_terms

_lexicon = cache(Lexicon)


@pytest.fixture(scope="session")
def features_of():
    """The features of some parsed tables."""

    def features(tables, lang="en", **options):
        lazy = {name: table.lazy() for name, table in tables.items()}
        presented = Presented(lazy["defining"], lazy["synonyms"], lazy["hyponyms"], lazy["marks"])
        return describe_terms(lazy["candidates"], lazy["contexts"], presented, _lexicon(lang, **options))

    return features


@pytest.fixture(scope="session")
def describe(features_of):
    """The features of some texts, with the tables that they were made from."""

    def described(*texts, lang="en"):
        tables = extract(list(enumerate(texts)), lang, None)
        return features_of(tables, lang), tables

    return described


@pytest.fixture(scope="session")
def terms_of(describe):
    """The rows of TERMS for some texts, by label."""

    def terms(*texts, lang="en", **given):
        ranked = rank_terms(describe(*texts, lang=lang)[0], lang, **given)
        return {row["term"]: row for row in ranked.iter_rows(named=True)}

    return terms


@pytest.fixture(scope="session")
def kitchen(describe, root):
    return describe(*(path.read_text(encoding="utf-8") for path in sorted((root / "data/kitchen").iterdir())))


@pytest.fixture(scope="session")
def features(kitchen):
    return kitchen[0]


@pytest.fixture(scope="session")
def decide():
    def decisions(accept=(), reject=()):
        verdicts = ["accept"] * len(accept) + ["reject"] * len(reject)
        return pl.DataFrame({"kind": "term", "item": [*accept, *reject], "verdict": verdicts})

    return decisions
