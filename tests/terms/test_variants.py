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
        ("en", "tip speed|Tip-Speeds|tipspeed"),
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
        ("en", "cost of capital|capital cost"),
        ("en", "futures|future"),
        ("en", "economics|economic"),
        ("en", "vitamin A deficiency|vitamin deficiency"),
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
        "• The wind speed rose. We logged the wind speeds."
    )
    terms = {row["term"]: row for row in rank_terms(features, "en").iter_rows(named=True)}
    assert terms["left ventricular ejection fraction"]["variants"] == [
        "LVEF",
        "left ventricular ejection fraction",
    ]
    assert terms["left ventricular ejection fraction"]["status"] == "proposed"
    assert set(terms["wind speed"]["variants"]) == {"wind speed", "wind speeds"}
    assert terms["wind speed"]["count"] == 2
    assert terms["left ventricular ejection fraction"]["synonyms"] == ["LVEF"]
    assert terms["pH"]["nominal"]
    assert not terms["WHO"]["nominal"]
    assert not {"LVEF", "ph", "who", "•"} & set(terms)


def test_a_stated_synonym_joins_its_term(terms_of):
    terms = terms_of("The patella, or kneecap, protects the knee. The patella slides over the femur.")
    assert (terms["patella"]["synonyms"], terms["patella"]["count"]) == (["kneecap"], 3)
    assert "kneecap" not in terms


def test_two_words_that_both_stay_in_use_are_not_joined_by_one_statement(terms_of):
    uses = "The firm raises equity. The broker sells the stock. " * 15
    terms = terms_of("The stock, or equity, belongs to the owners. " + uses)
    assert terms["stock"]["synonyms"] == terms["equity"]["synonyms"] == []


def test_latin_and_greek_plurals_join_their_singular(terms_of):
    terms = terms_of(
        "Discs separate the thoracic vertebrae. A thoracic vertebra carries a rib. The cells have nuclei. "
        "The stain marks the nucleus. The testes make sperm. The test examines a testis. "
        "The lens lies behind the cornea. The kidney turns ammonia into ammonium."
    )
    assert set(terms["thoracic vertebra"]["variants"]) == {"thoracic vertebra", "thoracic vertebrae"}
    assert set(terms["nucleus"]["variants"]) == {"nucleus", "nuclei"}
    assert set(terms["testis"]["variants"]) == {"testis", "testes"}
    assert {"test", "cornea", "ammonia", "ammonium"} <= set(terms)


def test_different_things_stay_apart(terms_of):
    terms = terms_of(
        "The firm lowers its cost of capital. The plant has a high capital cost. "
        "Traders buy futures. Nobody knows the future."
    )
    assert {"cost of capital", "capital cost", "futures", "future"} <= set(terms)


def test_what_agrees_with_a_plural_is_labelled_in_the_singular(terms_of):
    assert "compte consolidé" in terms_of("La société publie des comptes consolidés.", lang="fr")


def test_initials_that_match_by_chance_make_no_synonym(terms_of):
    terms = terms_of("The policy DoNotSchedule blocks the pod. The pod asks the DNS for an address.")
    assert terms["DoNotSchedule"]["synonyms"] == terms["DNS"]["synonyms"] == []


def test_two_word_orders_are_one_term_if_they_take_the_same_modifiers(terms_of):
    terms = terms_of(
        "The bank sets a nominal interest rate. Inflation lowers the effective interest rate. "
        "The interest rate rose. A bond pays a nominal rate of interest. "
        "We earn an effective rate of interest. "
        "The firm knows its marginal cost of capital and its weighted cost of capital. "
        "The plant has a marginal capital cost. The mine has a sunk capital cost."
    )
    assert terms["interest rate"]["synonyms"] == ["rate of interest"]
    assert terms["cost of capital"]["synonyms"] == terms["capital cost"]["synonyms"] == []


@pytest.mark.parametrize(
    ("text", "label", "earlier_label"),
    [
        ("The node mounts glusterfs. The pods share glusterfs.", "glusterfs", "glusterf"),
        ("The policy lists the DefaultAddCapabilities.", "DefaultAddCapabilities", "DefaultAddCapabilitie"),
        ("The star weighs ten solar masses.", "solar mass", "solar masse"),
        ("The brain has many osmoreceptors.", "osmoreceptor", "osmoreceptors"),
    ],
)
def test_a_label_is_written_in_the_text_or_is_a_sure_singular(terms_of, decide, text, label, earlier_label):
    assert terms_of(text, decisions=decide([earlier_label]))[label]["status"] == "accepted"


def test_a_doubtful_synonym_stays_a_term_until_the_text_repeats_it(describe):
    stated = "The margin, or collateral, protects the broker. "
    once, tables = describe(stated)
    assert tables["synonyms"].select("phrase", "synonym").rows() == [("margin", "collateral")]
    assert {"margin", "collateral"} <= set(once["term"])
    twice, _ = describe(stated + "The margin, or collateral, stays in the account.")
    assert len({"margin", "collateral"} & set(twice["term"])) == 1
