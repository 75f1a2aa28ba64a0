from functools import cache

import numpy as np
import polars as pl
import pytest

from ontogrow.models.language_model.pairs import complete
from ontogrow.models.language_model.plausibility import SCORES
from ontogrow.models.lexicon import Lexicon


@cache
def model(lang):
    return Lexicon(lang).language_model


def pairs(*rows):
    return pl.DataFrame(rows, dict.fromkeys(["verb", "role", "object"], pl.String), orient="row")


@pytest.mark.parametrize(
    ("lang", "verb", "role", "likely", "unlikely"),
    [
        ("en", "drink", "object", "wine", "brick"),
        ("en", "chop", "object", "parsley", "filibuster"),  # Several tokens each.
        ("en", "pour", "object", "olive oil", "olive tree"),
        ("en", "turn off", "object", "light", "onion"),
        ("en", "bark", "subject", "dog", "spoon"),
        ("en", "bake", "in", "oven", "senator"),
        ("fr", "boire", "object", "vin rouge", "brique"),
        ("fr", "aboyer", "subject", "chien", "cuillère"),
        ("fr", "cuire", "dans", "four", "sénateur"),
        ("it", "stipulare", "object", "contratto di locazione", "albero"),
        ("it", "abbaiare", "subject", "cane", "cucchiaio"),
        ("it", "cuocere", "in", "forno", "senatore"),
    ],
)
def test_a_slot_prefers_what_fills_it(lang, verb, role, likely, unlikely):
    scores = model(lang).score(pairs((verb, role, likely), (verb, role, unlikely)))
    good, bad = scores["log_conditional"] - scores["log_object"]
    assert good > max(bad + 1, 0)


def test_a_term_is_rarer_than_its_head():
    head, term = model("en").score(pairs(("pour", "object", "oil"), ("pour", "object", "olive oil"))).rows()
    assert term[0] < head[0] < 0
    assert term[1] < head[1] < 0


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_any_text_gets_a_finite_score(lang):
    odd = ["", "•", "C++", "<|endoftext|>", "a\tb", "zzqx" * 100, "中文", None]
    scores = model(lang).score(
        pairs(*((text, "object", "oil") for text in odd), *(("be", t, t) for t in odd))
    )
    assert len(scores) == 2 * len(odd)
    assert np.isfinite(scores.to_numpy()).all()
    assert model(lang).score(pairs()).schema == SCORES


def test_a_score_is_the_same_bytes_alone_among_others_and_from_the_cache(forget_results):
    table = pairs(
        *(
            (verb, role, noun)
            for verb in ("boire", "voter")
            for role in ("object", "subject", "avec")
            for noun in ("vin", "projet de loi", "zzqx")
        )
    )
    usual = model("fr").score(table)
    forget_results()
    cold = Lexicon("fr", threads=2).language_model
    assert pl.concat([cold.score(row) for row in table.reverse().iter_slices(1)]).reverse().equals(usual)
    warm = Lexicon("fr").language_model
    assert warm.score(table).equals(usual)
    assert not {"tokenizer", "_session"} & vars(warm._transformer).keys()


def test_missing_roles_and_heads_are_filled_in():
    table = pl.DataFrame({"verb": ["Pour", "pour"], "object": ["Olive Oil", "cup of green tea"]})
    assert complete(table, "en").rows() == [
        ("pour", "object", "Olive Oil", "oil"),
        ("pour", "object", "cup of green tea", "cup"),
    ]
    assert complete(table.with_columns(object=pl.lit("huile d'olive")), "fr")["head"][0] == "huile"
