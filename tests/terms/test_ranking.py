import polars as pl
import pytest

from ontogrow.tables import CONTEXTS, TERMS
from ontogrow.terms.ranking import rank_terms
from ontogrow.terms.spaces import SPACES

FOODS = ["onion", "carrot", "garlic", "butter", "flour", "egg"]
TOOLS = ["pan", "knife", "pot", "bowl", "oven", "spoon"]


def column(terms, name):
    return dict(terms.select("term", name).iter_rows())


def test_domain_nouns_are_proposed_and_loose_phrases_are_not(features):
    terms = rank_terms(features, "en")
    status = column(terms, "status")
    assert terms.schema == TERMS
    assert terms["term"].is_unique().all() and terms["score"].is_sorted(descending=True)
    wanted = [*FOODS, "pan", "knife", "pot", "bowl", "oven", "skillet", "olive oil", "tongs"]
    assert [term for term in wanted if status[term] != "proposed"] == []
    assert {status[term] for term in ["minute", "large bowl", "hour", "stir"]} == {"candidate"}
    assert 100 < len(terms.filter(status="proposed")) < 350
    assert terms.filter(status="proposed")["nominal"].all()


@pytest.mark.parametrize(
    ("lang", "text", "wanted", "unwanted"),
    [
        (
            "fr",
            "Les éoliennes produisent une énergie renouvelable. Chaque éolienne porte des pales. "
            "Cette année, Paris achète une énergie renouvelable.",
            {"éolienne", "énergie renouvelable", "pale"},
            {"année", "Paris", "renouvelable"},
        ),
        (
            "it",
            "Il debitore firma il contratto di locazione. I contratti di locazione durano un anno a Roma.",
            {"debitore", "contratto di locazione"},
            {"anno", "Roma"},
        ),
    ],
)
def test_a_few_sentences_in_other_languages(describe, lang, text, wanted, unwanted):
    terms = rank_terms(describe(text, lang=lang)[0], lang)
    assert wanted <= set(terms.filter(status="proposed")["term"])
    assert unwanted <= set(terms.filter(status="candidate")["term"])


def test_decisions_carry_over_to_similar_terms(features, decide):
    def lead(accept, reject):
        score = column(rank_terms(features, "en", decisions=decide(accept, reject)), "score")
        return score["celery"] - score["saucepan"]

    assert lead(FOODS, TOOLS) > lead([], []) > lead(TOOLS, FOODS)


@pytest.mark.parametrize("source", ["glossary", "seed_labels"])
def test_terms_alone_teach_too(features, source):
    def lead(given):
        order = rank_terms(features, "en", **{source: given}).filter(~pl.col("term").is_in(FOODS + TOOLS))
        return order["term"].index_of("saucepan") - order["term"].index_of("celery")

    assert lead(FOODS) > lead(TOOLS)


def test_decided_terms_go_to_the_ends_and_leave_the_queue(features, decide):
    terms = rank_terms(features, "en", decisions=decide(["Large Bowls", "xanthan gum"], ["OLIVE-OILS"]))
    assert terms.head(2).select("term", "status").rows() == [
        ("large bowl", "accepted"),
        ("xanthan gum", "accepted"),
    ]
    assert terms.tail(1).select("term", "status", "priority").row(0) == ("olive oil", "rejected", 0)
    assert terms.filter(term="xanthan gum").select("count", "head", "nominal").row(0) == (0, "gum", True)


def test_the_queue_opens_with_doubtful_terms(features):
    terms = rank_terms(features, "en")
    asked = terms.top_k(20, by="priority")
    assert asked["score"].is_between(0.15, 0.85).all()
    assert terms["score"].max() > 0.9 and terms["score"].median() < 0.15


def test_a_rejection_outlasts_a_change_of_label(describe, decide):
    decisions = decide(reject=["HAWT"])
    before = describe("A HAWT faces the wind.")[0]
    after = describe("A HAWT faces the wind.", "We built a horizontal axis wind turbine (HAWT).")[0]
    rejected = [
        rank_terms(f, "en", decisions=decisions).filter(status="rejected")["term"] for f in (before, after)
    ]
    assert [terms.item() for terms in rejected] == ["HAWT", "horizontal axis wind turbine"]


def test_glossary_entries_keep_their_spelling_and_yield_to_decisions(features, decide):
    glossary = ["Onions", "egg", "eggs", "dashi", "butter"]
    terms = rank_terms(features, "en", glossary=glossary, decisions=decide(reject=["butters"]))
    assert set(terms.filter(status="accepted")["term"]) == {"Onions", "egg", "eggs", "dashi"}
    assert column(terms, "count")["Onions"] == column(features, "count")["onion"]
    assert column(terms, "status")["butter"] == "rejected"
    assert terms["term"].is_unique().all()


def test_a_seed_s_label_is_proposed_but_adds_no_row(features):
    terms = rank_terms(features, "en", seed_labels=["Minutes", "quasar"])
    assert column(terms, "status")["minute"] == "proposed"
    assert len(terms) == len(features)


@pytest.mark.parametrize("ranker", ["default", *SPACES])
def test_no_corpus_gives_only_the_given_terms(describe, decide, ranker):
    features, _ = describe("… 42 …")
    assert rank_terms(features, "en", ranker=ranker).equals(TERMS.to_frame())
    terms = rank_terms(
        features, "en", glossary=["tea"], decisions=decide(reject=["rum", "Rums"]), ranker=ranker
    )
    assert terms.select("term", "status").rows() == [("tea", "accepted"), ("rum", "rejected")]


def test_the_order_of_rows_does_not_matter_and_parquet_loses_nothing(kitchen, features_of, tmp_path):
    features, tables = kitchen
    shuffled = {name: table.sample(fraction=1, shuffle=True, seed=1) for name, table in tables.items()}
    features_of(shuffled).write_parquet(tmp_path / "features.parquet")
    assert pl.read_parquet(tmp_path / "features.parquet").equals(features)


def test_classes_are_found_without_a_wordnet_or_contexts(kitchen, features_of):
    features = features_of(kitchen[1] | {"contexts": CONTEXTS.to_frame()}, wordnet=False)
    assert {"onion", "skillet", "olive oil"} <= set(
        rank_terms(features, "en").filter(status="proposed")["term"]
    )


def test_a_long_glossary_draws_in_no_more_classes(features):
    plain = rank_terms(features, "en").filter(status="proposed")
    taught = rank_terms(features, "en", glossary=plain["term"].head(100).to_list())
    assert len(taught.filter(pl.col("status") != "candidate")) <= len(plain) + 5


def test_a_few_decisions_change_few_other_statuses(features, decide):
    before = column(rank_terms(features, "en"), "status")
    after = rank_terms(features, "en", decisions=decide(["onion", "pan"], ["recipe", "heat"]))
    assert sum(before[term] != status for term, status in after["term", "status"].rows()) < 20
