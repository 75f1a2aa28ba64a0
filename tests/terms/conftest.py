from functools import cache

import polars as pl
import pytest

from ontogrow.models.lexicon import Lexicon
from ontogrow.syntax.extraction.extract import extract
from ontogrow.terms.features import describe_terms


@pytest.fixture(scope="session")
def describe():
    """The features of some texts, with the tables that they were made from."""
    lexicon = cache(Lexicon)

    def described(*texts, lang="en", **options):
        tables = extract(list(enumerate(texts)), lang, None)
        features = describe_terms(
            tables["candidates"].lazy(), tables["contexts"].lazy(), lexicon(lang), **options
        )
        return features, tables

    return described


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
