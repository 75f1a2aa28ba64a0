"""From mentions to clusters and induced relations."""

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from ontogrow.errors import InputError
from ontogrow.models.lexicon import Lexicon
from ontogrow.relations import induction
from ontogrow.relations.attested import attest
from ontogrow.relations.clustering.clusters import cluster_verbs
from ontogrow.relations.scoring.feedback import validate
from ontogrow.tables import CLUSTERS, DECISIONS, INDUCED, RELATIONS


def test_negated_and_named_mentions_attest_nothing():
    mentions = pl.LazyFrame(
        {
            "verb": ["oil", "oil", "oil", "oil", "oil"],
            "role": "object",
            "object": ["large bowl", "bowl", "pan", "Paris", "thing"],
            "head": ["bowl", "bowl", "pan", "paris", "thing"],
            "negated": [False, False, True, False, False],
            "named": [False, False, False, True, False],
        }
    )
    aliases = pl.DataFrame(
        {"phrase": ["large bowl", "bowl", "pan", "Paris"], "term": ["bowl", "bowl", "pan", "Paris"]}
    )
    relations = attest(mentions, aliases)
    assert relations.schema == RELATIONS
    assert relations.rows() == [("oil", "object", "bowl", "bowl", 2)]


def test_clusters_are_families_without_light_verbs(kitchen):
    assert kitchen.clusters.schema == CLUSTERS
    roots = kitchen.clusters.filter(pl.col("parent").is_null())["verbs"].list.sort().list.join(" ")
    assert sorted(roots) == ["boil simmer", "chop dice slice", "grease oil", "repeal revoke"]


def test_clusters_nest(corpus_of, english):
    objects = {
        "increase boost": "rate price tax cost wage budget",
        "reduce lower": "rate price tax cost wage heat",
        "build construct": "house road bridge wall tower ship",
        "eat devour": "cake bread soup pie apple rice",
    }
    rows = [
        (v, "object", n) for verbs, nouns in objects.items() for v in verbs.split() for n in nouns.split()
    ]
    clusters = cluster_verbs(corpus_of(rows).relations, english)
    members = {name: set(verbs) for name, _, verbs, _ in clusters.iter_rows()}
    nested = [(members[name], members[parent]) for name, parent, *_ in clusters.drop_nulls().iter_rows()]
    assert len(members) == clusters.height
    assert ({"reduce", "lower"}, {"reduce", "lower", "increase", "boost"}) in nested


def test_the_default_avoids_what_misleads_asium(corpus_of, english):
    staples = ["salt", "sugar", "flour", "butter"] * 30
    rows = [(verb, "object", noun) for verb in ("bake", "add") for noun in staples]
    rows += [("bake", "object", noun) for noun in ("cake", "bread", "pie")]
    rows += [("add", "object", noun) for noun in ("water", "milk", "vinegar")]
    rows += [("whistle", "object", "kettle"), ("descale", "object", "kettle"), ("polish", "object", "kettle")]
    relations = corpus_of(rows).relations
    by_paper = cluster_verbs(relations, english, measure="asium")["verbs"].list.sort().list.join(" ")
    assert sorted(by_paper) == ["add bake", "descale polish whistle"]
    assert cluster_verbs(relations, english).is_empty()
    with pytest.raises(InputError, match="asium"):
        cluster_verbs(relations, english, measure="jaccard")


def test_complementary_terms_are_induced_in_every_role(kitchen):
    assert set(kitchen.candidates.select("verb", "object").rows()) == kitchen.withheld
    assert set(kitchen.candidates["role"]) == {"object", "subject", "with"}
    sources = kitchen.candidates.select("role", "object", verb="source_verb")
    assert sources.join(kitchen.relations, on=sources.columns, how="anti").is_empty()


def test_only_class_terms_are_induced_and_within_bounds(kitchen, monkeypatch):
    terms = kitchen.terms.with_columns(nominal=pl.col("term") != "broth")
    assert "broth" not in induction.induce(kitchen.relations, kitchen.clusters, terms)["object"]
    monkeypatch.setattr(induction, "MAX_SLOTS", 2)
    monkeypatch.setattr(induction, "MAX_PER_SLOT", 1)
    assert induction.induce(kitchen.relations, kitchen.clusters, terms).height == 2


def test_a_busy_verb_that_never_takes_a_noun_loses_support(corpus_of):
    def support(times):
        rows = [("melt", "object", "butter")] * 50 + [("dissolve", "object", "sugar")] * times
        corpus = corpus_of(rows)
        clusters = pl.DataFrame([("c", None, ["melt", "dissolve"], 0.3)], schema=CLUSTERS, orient="row")
        return induction.induce(corpus.relations, clusters, corpus.terms).filter(object="butter")["support"]

    assert support(1)[0] > 3 * support(4)[0]
    assert support(50).is_empty()


def test_nothing_is_induced_from_another_form_of_the_same_verb(corpus_of):
    takes = {"sauté": "onion leek", "saute": "garlic", "heat": "pan", "heat up": "oil"}
    corpus = corpus_of([(verb, "object", noun) for verb, nouns in takes.items() for noun in nouns.split()])
    clusters = pl.DataFrame([("c", None, list(takes), 0.3)], schema=CLUSTERS, orient="row")
    induced = set(induction.induce(corpus.relations, clusters, corpus.terms)["verb", "object"].rows())
    assert {pair for pair in induced if pair[0].startswith("saut")} == {("sauté", "pan"), ("sauté", "oil")}
    assert ("heat", "onion") in induced
    assert induced.isdisjoint({("heat", "oil"), ("heat up", "pan")})


def test_a_slot_that_seldom_takes_a_new_noun_lends_one_less_support(corpus_of):
    def support(others):
        rows = [("beat", "object", "egg")] + [("cream", "object", noun) for noun in ["butter"] * 40 + others]
        corpus = corpus_of(rows)
        clusters = pl.DataFrame([("c", None, ["beat", "cream"], 0.3)], schema=CLUSTERS, orient="row")
        return induction.induce(corpus.relations, clusters, corpus.terms).filter(verb="cream")["support"][0]

    assert support(["lard", "sugar", "cheese", "honey"]) > 5 * support([])


def test_row_order_changes_nothing(kitchen, corpus_of, grow, english):
    corpus = corpus_of([])
    for name in vars(corpus):
        setattr(corpus, name, getattr(kitchen, name).sample(fraction=1, shuffle=True, seed=1))
    again = grow(corpus, english)
    for name in ("clusters", "features"):
        assert_frame_equal(getattr(again, name), getattr(kitchen, name), check_exact=True)


@pytest.mark.parametrize(
    "rows", [[], [("chop", "object", "onion")], [("chop", "in", "bowl"), ("dice", "in", "bowl")]]
)
def test_next_to_no_text(corpus_of, grow, english, rows):
    grown = grow(corpus_of(rows), english)
    induced = validate(grown.features, DECISIONS.to_frame(), grown.terms)
    assert induced.schema == INDUCED
    assert induced.is_empty()


@pytest.mark.parametrize(
    ("lang", "verbs", "nouns", "other"),
    [
        ("fr", ["réduire", "diminuer"], "coût prix taux dépense", ("chanter", "chanson", "hymne", "air")),
        ("it", ["ridurre", "diminuire"], "costo prezzo tasso spesa", ("cantare", "canzone", "inno", "aria")),
    ],
)
def test_french_and_italian(corpus_of, grow, lang, verbs, nouns, other):
    rows = [(verb, "object", noun) for verb in verbs for noun in nouns.split()][:-1]
    grown = grow(corpus_of(rows + [(other[0], "object", noun) for noun in other[1:]]), Lexicon(lang))
    induced = validate(grown.features, DECISIONS.to_frame(), grown.terms)
    assert induced.select("verb", "object", "source_verb").rows() == [(verbs[1], nouns.split()[-1], verbs[0])]
    assert induced["score"][0] > 0.5
