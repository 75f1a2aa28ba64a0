import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogrow.terms.ranking import rank_terms
from ontogrow.terms.spelling import term_keys
from ontogrow.terms.variants import resolve

TERMS = pl.DataFrame(
    {
        "term": ["aid", "AIDS", "bay leaf", "ejection fraction", "contratto collettivo", "casa"],
        "variants": [["aids"], ["AIDS"], ["bay leaf"], ["EF"], ["contratto collettivo"], ["casa"]],
    }
)


@pytest.mark.parametrize(
    ("lang", "variants"),
    [
        ("en", "tip speed|Tip-Speeds|tipspeed|speed of the tip"),
        ("en", "organised crime|organized crimes"),
        ("en", "glass fibre|glass fibers"),
        ("en", "haemoglobin|hemoglobin"),
        ("en", "cookie|cookies"),
        ("en", "vortex|vortices"),
        ("en", "sauté pan|saute pans"),
        ("fr", "énergie du vent|Energies de vent"),
        ("fr", "réglage de la tension|réglages de tension"),
        ("fr", "huile d'olive|huile d’olive"),
        ("fr", "cheval|chevaux"),
        ("it", "registro delle imprese|registro di imprese"),
    ],
)
def test_variants_share_a_key(lang, variants):
    assert term_keys(pl.Series(variants.split("|")), lang).n_unique() == 1


@pytest.mark.parametrize(
    ("lang", "terms"),
    [
        ("en", "cup of coffee|coffee cup"),
        ("en", "C|C++|C#"),
        ("en", "flour|floor"),
        ("en", "milk chocolate|chocolate milk"),
        ("en", "vitamin A|vitamin"),
        ("fr", "pâte|pâté"),
        ("fr", "mois|moi"),
        ("fr", "cours|cour"),
        ("it", "caso|casa"),
    ],
)
def test_other_terms_do_not(lang, terms):
    assert term_keys(pl.Series(terms.split("|")), lang).is_unique().all()


@given(st.lists(st.text(max_size=12), max_size=5), st.sampled_from(["en", "fr", "it"]))
def test_a_key_does_not_depend_on_the_other_texts(texts, lang):
    together = term_keys(pl.Series(texts, dtype=pl.String), lang).to_list()
    assert together == [term_keys(pl.Series([text]), lang).item() for text in texts]


@pytest.mark.parametrize(
    ("lang", "typed", "term"),
    [
        ("en", "AIDS", "AIDS"),
        ("en", "aids", "aid"),
        ("en", " Bay  Leaves", "bay leaf"),
        ("en", "ef", "ejection fraction"),
        ("en", "fraction", None),
        ("en", "", None),
        ("it", "contratti collettivi", "contratto collettivo"),
        ("it", "caso", None),
    ],
)
def test_what_a_user_types_is_resolved(lang, typed, term):
    assert resolve([typed], TERMS, lang) == [term]


def test_the_corpus_s_variants_become_one_term_in_its_true_case(describe):
    features, _ = describe(
        "We measured the left ventricular ejection fraction (LVEF). The LVEF was low in two patients.\n\n"
        "The pH of the blood fell. Doctors who work for the WHO recorded the pH.\n\n"
        "• The wind speed rose. The wind speeds varied. We logged the speed of the wind."
    )
    terms = {row["term"]: row for row in rank_terms(features, "en").iter_rows(named=True)}
    assert terms["left ventricular ejection fraction"]["variants"] == [
        "LVEF",
        "left ventricular ejection fraction",
    ]
    assert terms["left ventricular ejection fraction"]["status"] == "proposed"
    assert set(terms["wind speed"]["variants"]) == {"wind speed", "wind speeds", "speed of the wind"}
    assert terms["wind speed"]["count"] == 3
    assert terms["pH"]["status"] == "proposed"
    assert not terms["WHO"]["nominal"]
    assert not {"LVEF", "ph", "who", "•"} & set(terms)
