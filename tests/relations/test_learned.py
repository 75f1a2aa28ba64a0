"""The default score, and what decisions do to it."""

import random

import numpy as np
import polars as pl
import pytest
from scipy import sparse
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_info, threadpool_limits

from ontogrow.errors import InputError
from ontogrow.numeric.fitting import fit_logistic
from ontogrow.numeric.matrices import column_basis
from ontogrow.relations.scoring.feedback import learn_decisions, undescribed, validate
from ontogrow.relations.scoring.learned import PRIOR, Validator, train
from ontogrow.relations.scoring.methods import describe, score_pairs
from ontogrow.tables import DECISIONS


def decisions(*rows):
    made = [
        {"kind": "relation", "item": verb, "target": noun, "verdict": verdict} for verdict, verb, noun in rows
    ]
    return pl.DataFrame(made, schema=DECISIONS)


def column(table, name):
    return {(verb, noun): value for verb, noun, value in table.select("verb", "object", name).iter_rows()}


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_logistic_regression_agrees_with_scikit_learn(form):
    chance = np.random.default_rng(0)
    examples = chance.normal(size=(200, 3)) * 4
    labels = (chance.random(200) < expit(examples @ [1, -2, 0])) * 1.0
    ours = fit_logistic(
        form(examples), labels, offset=np.zeros(200), prior=np.zeros(3), precision=np.full(3, 2.0)
    )
    theirs = LogisticRegression(C=0.5, fit_intercept=False, tol=1e-9).fit(examples, labels)
    assert np.allclose(ours, theirs.coef_[0], atol=1e-4)


def test_the_basis_gives_the_vectors_of_an_exact_svd():
    matrix = np.random.default_rng(0).random((30, 12))
    vectors = matrix @ column_basis(sparse.csr_array(matrix), 4)
    u, s, _ = np.linalg.svd(matrix)
    assert np.allclose(vectors @ vectors.T, u[:, :4] * s[:4] @ u[:, :4].T)


def test_sense_beats_nonsense_for_any_noun_and_role(kitchen, english):
    rows = [
        ("dice", "repeal", "object", "carrot"),
        ("dice", "simmer", "object", "Red  Onions"),
        ("chop", "revoke", "object", "fresh rutabaga"),
        ("mince", "elect", "object", "onion"),
        ("revoke", "simmer", "subject", "senate"),
        ("dice", "repeal", "with", "knife"),
    ]
    table = pl.DataFrame(rows, schema=["sense", "nonsense", "role", "object"], orient="row")
    sense, nonsense = (
        score_pairs(table.rename({name: "verb"}), kitchen.validator, english)["score"]
        for name in ("sense", "nonsense")
    )
    assert (sense > nonsense).all()


def test_a_score_depends_on_its_pair_alone(kitchen, english):
    pairs = pl.DataFrame(
        {"verb": ["simmer", "zorb", "DICE", "simmer", "oil"], "note": list("abcde")}
        | {
            "object": ["broth", "qzxv 漢", "carrots", "broth", "cake pan"],
            "role": [None, "via", "", None, None],
        }
    )
    together = score_pairs(pairs, kitchen.validator, english)
    assert together.drop("score").equals(pairs)
    alone = [score_pairs(row, kitchen.validator, english)["score"][0] for row in pairs.iter_slices(1)]
    assert together["score"].to_list() == alone
    induced = column(validate(kitchen.features, decisions(), kitchen.terms), "score")
    assert alone[2:] == [induced["dice", "carrot"], induced["simmer", "broth"], induced["oil", "cake pan"]]
    assert score_pairs(pairs.clear(), kitchen.validator, english).is_empty()


def test_scoring_uses_one_thread_of_blas_whatever_the_caller_allows(kitchen, english, monkeypatch):
    allowed = set()

    def watched(*arguments):
        allowed.update(pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas")
        return column_basis(*arguments)

    monkeypatch.setattr("ontogrow.relations.scoring.slot_vectors.column_basis", watched)
    with threadpool_limits(2):
        score_pairs(pl.DataFrame({"verb": ["chop"], "object": "onion"}), kitchen.validator, english)
    assert allowed <= {1}  # Apple's BLAS is not listed.


def test_bad_pairs_are_refused(kitchen, english):
    with pytest.raises(InputError, match="no column 'object'"):
        score_pairs(pl.DataFrame({"verb": ["chop"]}), kitchen.validator, english)
    with pytest.raises(InputError, match=r"Row 2 .* no verb"):
        score_pairs(pl.DataFrame({"verb": ["chop", " "], "object": "onion"}), kitchen.validator, english)


def test_a_corpus_too_small_to_train_on_keeps_the_prior(corpus_of, english):
    corpus = corpus_of([("chop", "object", "onion"), ("boil", "object", "water")])
    validator = Validator(**train(corpus.mentions.lazy(), english), relations=corpus.relations)
    assert validator.weights["object"].to_list() == list(PRIOR.values())
    pairs = pl.DataFrame({"verb": ["peel", "veto"], "object": "potato"})
    sense, nonsense = score_pairs(pairs, validator, english)["score"]
    assert sense > 0.5 > nonsense


def test_training_learns_the_usage_of_the_corpus_against_the_language(corpus_of, english):
    """Here verbs keep to arbitrary groups of nouns, so only the corpus can foretell them."""
    chance = random.Random(0)
    lemmas = english.wordnet.lemmas.filter(pl.col("lemma").str.contains("^[a-z]{4}$"))
    verbs, nouns = (chance.sample(sorted(set(lemmas.filter(pos=pos)["lemma"])), 60) for pos in "vn")
    rows = [
        (verb, "object", chance.choice(nouns[i % 3 :: 3])) for i, verb in enumerate(verbs) for _ in range(25)
    ]
    corpus = corpus_of(rows)
    validator = Validator(**train(corpus.mentions.lazy(), english), relations=corpus.relations)
    weights = dict(validator.weights.select("clue", "object").iter_rows())
    assert weights["language model"] < PRIOR["language model"]
    assert weights["shared slots"] > PRIOR["shared slots"]
    pairs = [(v, n, i % 3 == j % 3) for i, v in enumerate(verbs) for j, n in enumerate(nouns)]
    unseen = pl.DataFrame(pairs, schema=["verb", "object", "fits"], orient="row").join(
        corpus.relations, on=["verb", "object"], how="anti"
    )
    scored = score_pairs(unseen, validator, english)
    assert scored.filter("fits")["score"].quantile(0.1) > scored.filter(fits=False)["score"].quantile(0.9)


def test_the_parts_add_up_to_the_score(kitchen):
    induced = validate(kitchen.features, decisions(("reject", "dice", "carrot")), kitchen.terms)
    odds = [sum(part["value"] for part in parts) for parts in induced["parts"]]
    assert np.allclose(expit(odds), induced["score"], atol=2e-4)
    assert induced["score"].is_sorted(descending=True)


def test_nonsense_is_not_admitted_however_well_supported(kitchen, english):
    swapped = kitchen.candidates.filter(verb="simmer").with_columns(
        object=pl.lit("law"), head=pl.lit("law"), support=9.0
    )
    features = pl.concat([kitchen.features, describe(swapped, kitchen.validator, english)])
    status = column(validate(features, decisions(), kitchen.terms), "status")
    assert (status["simmer", "broth"], status["simmer", "law"]) == ("validated", "candidate")


def test_a_decision_is_final_and_teaches_its_neighbours(kitchen, english):
    before = column(validate(kitchen.features, decisions(), kitchen.terms), "score")
    made = decisions(
        ("accept", "dice", "carrot"), ("accept", "oil", "Cake Pan"), ("reject", "dice", "carrot")
    )
    induced = validate(kitchen.features, made, kitchen.terms)
    status, after = column(induced, "status"), column(induced, "score")
    assert (status["dice", "carrot"], status["oil", "cake pan"]) == ("rejected", "accepted")
    assert after["dice", "red onion"] < before["dice", "red onion"]
    pair = pl.DataFrame({"verb": ["dice"], "object": ["red onion"]})
    taught = score_pairs(pair, kitchen.validator, english, lessons=learn_decisions(kitchen.features, made))
    assert taught["score"][0] == after["dice", "red onion"]


def test_decisions_outside_the_induced_table_count(kitchen, english):
    made = decisions(("accept", "peel", "potato"), ("reject", "boil", "broth"))
    extra = describe(undescribed(kitchen.features, made, kitchen.terms), kitchen.validator, english)
    status = column(validate(pl.concat([kitchen.features, extra]), made, kitchen.terms), "status")
    assert status["peel", "potato"] == "accepted"
    assert ("boil", "broth") not in status, "an attested relation is never shown as induced"
    assert status["simmer", "broth"] == "candidate", "its source was rejected"


def test_a_rejected_term_takes_its_relations_out(kitchen):
    terms = kitchen.terms.with_columns(
        status=pl.col("term").replace_strict({"broth": "rejected"}, default="proposed")
    )
    assert column(validate(kitchen.features, decisions(), terms), "status")["simmer", "broth"] == "candidate"


def test_a_run_of_decisions_changes_statuses_and_a_single_one_does_not(kitchen):
    row = kitchen.features.filter(object="carrot").drop("object", "head")
    nouns = pl.DataFrame({"object": list("abcdefghijkl")}).with_columns(head="object")
    features = row.join(nouns, how="cross").with_columns(margin=-0.2)
    terms = nouns.select(term="object", nominal=True, status=pl.lit("proposed"))

    def last_status(count):
        made = decisions(*(("accept", "dice", noun) for noun in nouns["object"][:count]))
        return column(validate(features, made, terms), "status")["dice", "l"]

    assert (last_status(1), last_status(10)) == ("candidate", "validated")
