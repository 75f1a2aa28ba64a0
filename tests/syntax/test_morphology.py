import pytest

from ontogrow.languages.registry import get_language
from ontogrow.syntax.morphology import load_inflector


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
    assert load_inflector(get_language(lang)).infinitive(word, given) == lemma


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
    assert load_inflector(get_language(lang)).singular(word, given, feminine=feminine) == singular


@pytest.mark.parametrize(
    ("lang", "word", "verb"),
    [("en", "season", "season"), ("en", "onion", None), ("fr", "vissez", "visser"), ("fr", "maison", None)],
)
def test_only_verbs_give_orders(lang, word, verb):
    assert load_inflector(get_language(lang)).ordered(word) == verb
