import networkx as nx
import polars as pl
import pytest

from ontogrow.errors import InputError
from ontogrow.lexicon.wordnet import load_wordnet


def above(wordnet, word, pos="n"):
    synset = wordnet.senses(word, pos)[0].synset
    return {name for ancestor in wordnet.ancestors(synset) for name in wordnet.words(ancestor)}


@pytest.mark.parametrize(
    ("lang", "word", "pos", "ancestor"),
    [
        ("en", "Olive Oil", "n", "vegetable oil"),
        ("en", "whisper", "v", "speak"),
        ("fr", "chien", "n", "mammifère"),
        ("it", "cane", "n", "animale"),
    ],
)
def test_the_likeliest_sense_has_its_hypernyms(lang, word, pos, ancestor):
    assert ancestor in above(load_wordnet(lang), word, pos)


@pytest.mark.parametrize("lang", ["en", "fr", "it"])
def test_sense_priors_sum_to_one_and_fall(lang):
    weight = pl.col("weight")
    groups = load_wordnet(lang).lemmas.group_by("pos", "lemma")
    checks = groups.agg(total=weight.sum(), rises=(weight.diff() > 0).any())
    assert (checks["total"] - 1).abs().max() < 1e-4
    assert not checks["rises"].any()


def test_ancestors_are_the_shortest_paths():
    wordnet = load_wordnet("en")
    graph = nx.DiGraph(wordnet.synsets.select("synset", "parents").explode("parents").drop_nulls().rows())
    for synset in sorted(graph)[::500]:
        distances = nx.single_source_shortest_path_length(graph, synset)
        del distances[synset]
        assert wordnet.ancestors(synset) == distances


@pytest.mark.parametrize(
    ("lang", "plural", "lemma"),
    [
        ("en", "berries", "berry"),
        ("en", "geese", "goose"),
        ("fr", "chevaux", "cheval"),
        ("it", "beni", "bene"),
    ],
)
def test_plurals_find_their_lemma(lang, plural, lemma):
    assert lemma in load_wordnet(lang).base_forms(plural)


def test_unknown_words_have_no_sense():
    wordnet = load_wordnet("en")
    assert "flurb" not in wordnet
    assert wordnet.senses("flurb") == wordnet.base_forms("flurbs") == []


def test_a_language_without_a_wordnet_is_named():
    with pytest.raises(InputError, match="'de'"):
        load_wordnet("de")
