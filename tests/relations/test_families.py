import polars as pl
import pytest

from ontogrow.relations.families import SUPPORT, family_support, induce_in_families
from ontogrow.relations.opposites import find_opposites
from ontogrow.relations.scoring.admission import with_families
from ontogrow.tables import CONCEPTS, EDGES, LIFTED, PLACEMENTS, PREDICATES, Hierarchy

VOLUMES = [f"{kind} volume" for kind in ("local", "shared", "cached", "remote", "empty", "raw")]


@pytest.fixture(scope="module")
def storage(corpus_of):
    rows = [("mount", "object", volume) for volume in VOLUMES[:3]] * 3
    rows += [("mount", "object", "spare volume")]
    rows += [("resize", "object", "remote volume"), ("resize", "object", "volume")]
    rows += [("unmount", "object", "empty volume"), ("mont", "object", "raw volume")]
    rows += [("use", "object", volume) for volume in VOLUMES[:3]]
    rows += [("use", "object", f"tool {number}") for number in range(150)]
    corpus = corpus_of(rows)
    labels = [*VOLUMES, "spare volume", "volume"]
    concepts = pl.DataFrame([{"concept": c, "origin": "corpus", "terms": [c]} for c in labels], CONCEPTS)
    edges = pl.DataFrame([{"concept": c, "parent": "volume", "score": 0.9} for c in labels[:-1]], EDGES)
    hierarchy = Hierarchy(concepts, edges, PLACEMENTS.to_frame(), LIFTED.to_frame())
    spellings = pl.DataFrame([{"verb": "mont", "predicate": "mount"}], PREDICATES)
    return corpus, family_support(corpus.relations, hierarchy, corpus.terms, spellings, "en")


def test_a_slot_spreads_to_sisters_and_parent_but_not_by_an_opposite_or_a_spelling(storage):
    corpus, support = storage
    induced = induce_in_families(support, corpus.relations, corpus.terms)
    assert induced.select("verb", "object", "source_verb").rows() == [
        ("mount", "remote volume", "resize"),
        ("mount", "volume", "resize"),
    ]
    assert support.filter("typical")["sisters"].to_list() == [[*sorted(VOLUMES[:3]), "spare volume"]] * 2


@pytest.mark.parametrize(
    ("role", "typical", "lent_margin", "model", "admitted"),
    [
        ("object", None, 1.0, 2.0, False),  # A synonym swapped in, with no witness.
        ("object", False, 1.0, 2.0, True),
        ("subject", False, 1.0, 2.0, False),  # A subject is not lent.
        ("subject", True, -5.0, 2.0, True),
        ("object", True, -5.0, -0.5, False),
    ],
)
def test_admission(role, typical, lent_margin, model, admitted):
    relation = {"verb": "repay", "role": role, "object": "bond"}
    parts = {"part: language model": model, "part: frequency": -1.0, "odds": model + 2}
    described = pl.DataFrame([relation | parts | {"margin": lent_margin, "sisters": []}])
    support = pl.DataFrame([] if typical is None else [relation | {"typical": typical}], SUPPORT)
    assert (with_families(described, support)["margin"].item() >= 0) == admitted


@pytest.mark.parametrize(
    ("lang", "pairs", "unrelated"),
    [
        (
            "en",
            "inhale:exhale buy:sell lock:unlock enable:disable raise:lower",
            "purchase:buy secrete:release",
        ),
        ("fr", "importer:exporter acheter:vendre monter:démonter", "réduire:diminuer"),
        ("it", "aumentare:ridurre montare:smontare", "ridurre:diminuire"),
    ],
)
def test_opposites(lang, pairs, unrelated):
    found = set(find_opposites(f"{pairs} {unrelated}".replace(":", " ").split(), lang).rows())
    assert {tuple(pair.split(":")) for pair in pairs.split()} <= found
    assert not {tuple(pair.split(":")) for pair in unrelated.split()} & found
