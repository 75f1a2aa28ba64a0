"""The language model and a reference corpus as sources of counts."""

import itertools
import re

import numpy as np
import polars as pl
import pytest

from ontogrow.errors import InputError
from ontogrow.models.lexicon import Lexicon
from ontogrow.relations.sources import reference
from ontogrow.relations.sources.base import COUNTS
from ontogrow.relations.sources.choice import open_source
from ontogrow.relations.sources.phrases import links, noun_forms, verb_forms


def pairs(*rows):
    return pl.DataFrame(rows, dict.fromkeys(["verb", "role", "object"], pl.String), orient="row")


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    monkeypatch.setenv("ONTOGROW_CACHE", str(tmp_path / "cache"))
    folder = tmp_path / "reference"
    folder.mkdir()

    def source(lang, *texts):
        for number, text in enumerate(texts):
            (folder / f"{number}.txt").write_text(text, "utf-8")
        return open_source(str(folder), Lexicon(lang))

    return source


def test_the_model_expects_more_of_the_sensible_pair():
    source = open_source("model", Lexicon("en"))
    counts = source.counts(pairs(("drink", "object", "wine"), ("drink", "object", "stone")))
    assert counts.schema == COUNTS
    assert counts["pair_count"][0] > 20 * counts["pair_count"][1] > 0
    assert (counts["pair_count"] < counts["verb_count"]).all()


def test_english_counts_cover_inflections_articles_and_roles(corpus):
    source = corpus(
        "en",
        "Chop the red onions. She chopped a red onion; he is chopping red onions. Chop. Red onions burn.",
        "We took out the knives, and cut it with a knife. Cut with their knives. The knife will cut.",
    )
    asked = pairs(
        ("chop", "object", "red onion"),
        ("take out", "object", "knife"),
        ("cut", "with", "knife"),
        ("cut", "subject", "knife"),
        ("cut", "object", "knife"),
        ("chop", "object", "•"),
        ("chop", "object", ""),
        ("chop", "object", "red onion"),
    )
    assert source.counts(asked).rows() == [
        *[(3, 4, 4), (1, 1, 4), (1, 3, 4), (1, 3, 4)],
        *[(0, 3, 4), (0, 4, 0), (0, 4, 0), (3, 4, 4)],
    ]
    assert source.counts(pairs()).schema == COUNTS


@pytest.mark.parametrize(
    ("lang", "text", "pair"),
    [
        (
            "fr",
            "Il porte l’armure lourde. Ils portaient des armures lourdes.",
            ("porter", "object", "armure lourde"),
        ),
        ("fr", "Elle parle au cheval. Nous parlons aux chevaux.", ("parler", "à", "cheval")),
        ("it", "Prende l'atto. Hanno preso gli atti.", ("prendere", "object", "atto")),
        ("it", "Abita nella casa. Abitavano nelle case.", ("abitare", "in", "casa")),
    ],
)
def test_french_and_italian_counts(corpus, lang, text, pair):
    assert corpus(lang, text).counts(pairs(pair)).rows() == [(2, 2, 2)]


def test_counts_match_a_plain_search_across_shards(corpus, monkeypatch):
    monkeypatch.setattr(reference, "_SHARD", 1000)
    random = np.random.default_rng(0)
    words = re.split(" ", "cut cuts chop chopped up the with will oil oils olive ,")
    texts = [" ".join(random.choice(words, 600)) for _ in range(3)]
    asked = list(itertools.product(["cut", "chop up"], ["object", "subject", "with"], ["oil", "olive oil"]))

    def found(*parts):
        phrases = {" ".join(filter(None, each)) for each in itertools.product(*parts)}
        return sum(len(re.findall(rf"\b(?={phrase}\b)", text)) for phrase in phrases for text in texts)

    expected = []
    for verb, role, term in asked:
        parts = [verb_forms(verb, "en"), links(role, "en"), noun_forms(term, "oil", "en")]
        expected.append((found(*parts[:: -1 if role == "subject" else 1]), found(parts[0]), found(parts[2])))
    assert sum(row[0] for row in expected) > 50
    assert corpus("en", *texts).counts(pairs(*asked)).rows() == expected


def test_a_corpus_is_read_once_and_again_when_it_or_its_index_changes(corpus, tmp_path, monkeypatch):
    read, reads = reference.read, []
    monkeypatch.setattr(reference, "read", lambda source: reads.append(source.name) or read(source))
    asked = pairs(("chop", "object", "onion"))
    source = corpus("en", "Chop onions.")
    assert [source.counts(asked).row(0) for _ in range(2)] == [(1, 1, 1)] * 2
    assert reads == ["0.txt"]
    source = corpus("en", "Chop onions.", "Chop onions.", "Chop an onion.")
    assert source.counts(asked).row(0) == (2, 2, 2)  # The copy counts once.
    (shard,) = tmp_path.glob("cache/converted/corpus-*/*.parquet")
    shard.write_bytes(b"damaged")
    assert source.counts(asked).row(0) == (2, 2, 2)


def test_a_missing_or_empty_corpus_is_an_error(corpus, tmp_path):
    asked = pairs(("chop", "object", "onion"))
    with pytest.raises(InputError, match="no such file"):
        open_source(str(tmp_path / "nowhere"), Lexicon("en")).counts(asked)
    with pytest.raises(InputError, match="no readable text"):
        corpus("en", "").counts(asked)
