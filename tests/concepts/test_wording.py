import pytest

from ontogrow.concepts.groups import group_label
from ontogrow.languages.heads import head_phrases


@pytest.mark.parametrize(
    ("label", "lang", "phrases"),
    [
        ("virgin olive oil", "en", ["olive oil", "oil"]),
        ("fresh cream of tartar", "en", ["cream of tartar", "fresh cream", "cream"]),
        ("ejection fraction (EF)", "en", ["ejection fraction", "fraction"]),
        ("fake leather jacket", "en", []),
        ("type of sauce", "en", []),
        ("oil", "en", []),
        ("huile d'olive vierge", "fr", ["huile d'olive", "huile"]),
        ("faux billet", "fr", []),
        ("contratto di locazione", "it", ["contratto"]),
    ],
)
def test_head_phrases(label, lang, phrases):
    assert head_phrases(label, lang) == phrases


def test_an_adjective_before_a_french_head_is_dropped():
    assert head_phrases("petite éolienne", "fr", head="éolienne") == ["éolienne"]


@pytest.mark.parametrize(
    ("verbs", "lang", "label"),
    [
        (["whisk", "beat"], "en", "thing that is whisked or beaten"),
        (["chop", "fry", "dice"], "en", "thing that is chopped, fried or diced"),
        (["cut up", "rewrite"], "en", "thing that is cut up or rewritten"),
        (["permit", "simmer"], "en", "thing that is permitted or simmered"),
        (["shrink", "swim"], "en", "thing that is shrunk or swum"),
        (["mix", "sauté"], "en", "thing that is mixed or sautéed"),
        (["fouetter", "battre"], "fr", "chose que l'on peut fouetter ou battre"),
        (["vendere"], "it", "cosa che si può vendere"),
    ],
)
def test_group_labels(verbs, lang, label):
    assert group_label(verbs, lang) == label
