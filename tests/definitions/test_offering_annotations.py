import polars as pl
import pytest

from ontogrow.definitions.annotations import offer_annotations
from ontogrow.tables import ANNOTATIONS, CONCEPTS, DEFINITIONS, GLOSSARY, SENTENCES, SYNONYMS, TERMS


def table(schema, *rows, **defaults):
    return pl.DataFrame([defaults | row for row in rows], schema=schema)


def concept(label, origin="corpus", **more):
    return {"concept": label, "label": label, "origin": origin, "terms": [label]} | more


@pytest.fixture(scope="module")
def offered():
    concepts = table(
        CONCEPTS,
        concept("pump", "seed", definition="The seed's own."),
        concept("check valve", "seed", terms=["check valve", "clack valve"], synonyms=["non-return valve"]),
        *(concept(label) for label in ("casing", "seal", "shaft", "rod")),
        synonyms=[],
        definition="",
    )
    terms = table(
        TERMS, *({"term": t, "variants": [t]} for t in [*concepts["terms"].explode(), "case"]), synonyms=[]
    )
    scores = [
        ("pump", 0.9),
        ("check valve", 0.9),
        ("casing", 0.8),
        ("casing", 0.7),
        ("seal", 0.9),
        ("shaft", 0.1),
    ]
    definitions = table(
        DEFINITIONS, *({"term": t, "score": s, "text": f"{t} {s}"} for t, s in scores), doc=1, sentence=5
    )
    pairs = [
        ("check valve", "non-return valves"),
        ("check valve", "CV"),
        ("volute", "casing"),
        ("casing", "case"),
        ("shaft", "rod"),
    ]
    synonyms = table(
        SYNONYMS, *({"phrase": a, "synonym": b} for a, b in pairs), doc=2, sentence=7, pattern="or"
    )
    sentences = table(SENTENCES, {"doc": 3, "sentence": 9, "text": "Fit a clack valve."})
    glossary = table(GLOSSARY, {"term": "Seals", "definition": "From the glossary.", "synonyms": ["packing"]})
    found = offer_annotations(concepts, terms, definitions, synonyms.lazy(), sentences.lazy(), glossary, "en")
    assert found.schema == ANNOTATIONS
    return found


def test_the_seed_then_the_glossary_then_the_best_sentence_defines(offered):
    assert offered.filter(kind="definition").select("text", "status").rows() == [
        ("casing 0.8", "proposed"),
        ("casing 0.7", "candidate"),
        ("check valve 0.9", "proposed"),
        ("pump 0.9", "candidate"),
        ("From the glossary.", "accepted"),
        ("seal 0.9", "candidate"),
        ("shaft 0.1", "candidate"),
    ]


def test_a_synonym_is_new_names_no_other_class_and_has_a_source(offered):
    assert set(offered.filter(kind="synonym").select("concept", "text", "status", "doc").rows()) == {
        ("casing", "volute", "proposed", 2),
        ("casing", "case", "candidate", 2),  # The terms keep it apart.
        ("check valve", "CV", "proposed", 2),
        ("check valve", "clack valve", "proposed", 3),
        ("seal", "packing", "accepted", None),
    }
