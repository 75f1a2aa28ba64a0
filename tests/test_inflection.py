import pytest

from ontogrow.languages.inflection import load_inflector


@pytest.mark.parametrize(
    ("lang", "word", "given", "lemma"),
    [
        ("en", "chopped", "chop", "chop"),
        ("en", "seeded", "seed", "seed"),
        ("en", "stir-fried", "stir-fried", "stir-fry"),
        ("fr", "mesure", "mesure", "mesurer"),
        ("fr", "coupez", "coupez", "couper"),
        ("fr", "laisse", "laisse", "laisser"),
        ("fr", "née", "née", "naître"),
        ("it", "sciolto", "sciolre", "sciogliere"),
        ("it", "ammesse", "ammere", "ammettere"),
        ("it", "conviene", "convenere", "convenire"),
        ("it", "restituirla", "restituire la", "restituire"),
    ],
)
def test_a_verb_gets_a_real_infinitive(lang, word, given, lemma):
    assert load_inflector(lang).infinitive(word, given) == lemma


@pytest.mark.parametrize(
    ("lang", "word", "given", "feminine", "singular"),
    [
        ("en", "leaves", "leave", False, "leaf"),
        ("en", "berries", "berries", False, "berry"),
        ("en", "molasses", "molass", False, "molasses"),
        ("fr", "chevaux", "chevaux", False, "cheval"),
        ("fr", "mois", "moi", False, "mois"),
        ("fr", "éoliennes", "éolien", True, "éolienne"),
        ("it", "banche", "banche", True, "banca"),
        ("it", "giuridiche", "giuridico", True, "giuridica"),
        ("it", "obblighi", "obblighi", False, "obbligo"),
    ],
)
def test_a_plural_keeps_its_gender(lang, word, given, feminine, singular):
    assert load_inflector(lang).singular(word, given, feminine=feminine) == singular


@pytest.mark.parametrize(
    ("lang", "word", "verb"),
    [("en", "season", "season"), ("en", "onion", None), ("fr", "vissez", "visser"), ("fr", "maison", None)],
)
def test_only_verbs_give_orders(lang, word, verb):
    assert load_inflector(lang).imperative_of(word) == verb


@pytest.mark.parametrize(
    "forms",
    [
        "stir stirs stirred stirring",
        "visit visits visited visiting",
        "refer refers referred referring",
        "fry fries fried frying",
        "panic panics panicked panicking",
        "see sees saw seen seeing",
        "shrink shrinks shrank shrunk shrinking",
        "swim swims swam swum swimming",
        "rebuild rebuilds rebuilt rebuilding",
        "relay relays relayed relaying",
    ],
)
def test_english_verbs(forms):
    assert load_inflector("en").verb_forms(forms.split()[0]) == forms.split()


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        (
            "en",
            "knife:knives belief:beliefs human:humans woman:women tomato:tomatoes photo:photos basis:bases",
        ),
        ("fr", "cheval:chevaux bal:bals jeu:jeux prix:prix œil:yeux"),
        ("it", "casa:case problema:problemi banca:banche figlio:figli città:città uomo:uomini"),
    ],
)
def test_plurals(lang, words):
    expected = dict(word.split(":") for word in words.split())
    assert {word: load_inflector(lang).plural(word) for word in expected} == expected


@pytest.mark.parametrize("word", ["lens", "macroeconomics", "diabetes", "pancreas"])
def test_a_noun_that_only_looks_plural_is_kept(word):
    assert load_inflector("en").singular(word, word[:-1], feminine=False) == word
