"""Properties that hold whatever the documents say."""

import re

import pyoxigraph as ox
import pytest
import rdflib
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ontogrow.ontology.export import export
from ontogrow.ontology.iris import class_name, property_name
from ontogrow.ontology.seed import read_seed

from .kitchen import BASE, annotations, content, decisions, hierarchy, statements

AWKWARD = [
    "olive oil",
    "Olive oil",
    "olive-oil",
    "sauté",
    "saute",
    "C++",
    "C",
    "c",
    "5-HT",
    "WHO",
    "who",
    "•",
]
AWKWARD += ['"} DROP ALL', "<script>", "a\\b", "x\x0cy", "a .", "huile d'olive", "中文", "a--b", "_:axiomE0 "]
TEXT = st.text(min_size=1, max_size=12)
NEAR_MISSES = st.text("aAbdsß é-_'.1+İı", min_size=1, max_size=5)


@pytest.mark.parametrize(
    ("key", "name"),
    [
        *[("olive oil", "OliveOil"), ("sauté", "Sauté"), ("5-HT", "5-HT"), ("WHO", "WHO"), ("who", "Who")],
        *[("C", "C"), ("C++", "C_plus_plus.5e9603fd"), ("huile d'olive", "HuileD-olive")],
        *[("all-purpose flour", "All-purposeFlour"), ("Parmesan cheese", "Parmesan_cheese")],
    ],
)
def test_names_are_readable_and_never_change(key, name):
    assert class_name(key) == name


@given(st.sets(NEAR_MISSES | TEXT, min_size=150))
@settings(max_examples=8)
@example(set(AWKWARD))
def test_names_are_valid_and_distinct(keys):
    names = [name(key) for key in keys for name in (class_name, property_name)]
    assert len(set(names)) == len(names)
    for name in names:
        assert re.fullmatch(r"\w[\w.-]*(?<![.-])", name) and "--" not in name
        ox.NamedNode(BASE + name)


def about(words, sentence):
    """Each word is a class, a verb and a preposition."""
    mentions = [(1, 0, word, role, word) for word in words for role in ("object", "subject", word)]
    classes = hierarchy(words, dict.fromkeys(words[1:], words[0]))
    clusters = [{"cluster": sentence, "verbs": words}]
    decided = decisions(("rename", words[0], sentence, "accept"))
    said = annotations(*((words[0], kind, sentence, "proposed") for kind in ("definition", "synonym")))
    stated = statements(*((words[0], word, word) for word in words))
    options = {"decisions": decided, "title": sentence, "annotations": said, "statements": stated}
    return content({(1, 0): sentence}, mentions, classes, clusters=clusters, **options)


@given(words=st.lists(TEXT, min_size=1, max_size=8, unique=True), sentence=st.text())
@settings(max_examples=4)
@example(words=AWKWARD, sentence="a\x00b\x0c\ufffe\r\n ]]> & \u2028 .\n\\")
def test_any_text_parses_in_every_syntax(words, sentence, owlapi, tmp_path_factory):
    folder = tmp_path_factory.mktemp("any")
    for path in (folder / f"ontology.{suffix}" for suffix in ("owl", "ttl", "jsonld")):
        written = export(about(words, sentence), path, with_evidence=True)
        assert len(rdflib.Graph().parse(path)) == written.triples
        assert owlapi.load(path).violations() == []
    classes = read_seed(folder / "ontology.owl", "en").entities.filter(kind="class")
    assert {word for word in words if word.isprintable()} <= set(classes["key"])
    assert set(classes["iri"]) == {BASE + class_name(word) for word in words}
