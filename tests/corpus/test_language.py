import pytest

from ontogrow.corpus.language import detect_language, likeliest_supported


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Chop the onions and fry them with the garlic until they are soft."),
        ("fr", "Émincez les oignons et faites-les revenir dans le beurre avec une pincée de sel."),
        ("fr", "Le cuisinier coupe la viande. Il ajoute le sel et la farine."),
        ("it", "Il proprietario ha diritto di godere delle cose in modo pieno, entro i limiti della legge."),
        ("de", "Die Zwiebeln werden in der Pfanne gebraten, bis sie weich sind, und dann mit Salz gewürzt."),
        ("es", "El cocinero corta la cebolla y la fríe en una sartén con el aceite que queda de la carne."),
        ("zh", "把洋葱切碎，然后放在锅里用黄油炒到变软为止，再加入盐和胡椒。"),
    ],
)
def test_prose_has_a_language(lang, text):
    assert detect_language(text) == lang


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Doc.-No.: D-80.1-GP.SD.03-A-A-GB, E X E C U T I O N",
        "Sauté à la carte.",
        "Pt c/o dyspnoea, LVEF 35%, NYHA III; Rx furosemide, bisoprolol, ramipril, spironolactone.",
        "Serve coq au vin, pommes purée, haricots verts, crème brûlée, tarte tatin, café au lait.",
        "Mix penne, mozzarella di bufala, prosciutto di Parma, pesto, ricotta, parmigiano reggiano.",
    ],
)
def test_short_or_technical_english_is_never_foreign(text):
    assert detect_language(text) in {"en", None}


def test_a_foreign_abstract_does_not_decide():
    abstract = "Les éoliennes sont une source qui est utile pour les réseaux. " * 10
    assert detect_language(abstract + "The rotor of the mill is fixed to a shaft that turns. " * 200) == "en"


def test_a_guess_when_there_must_be_one():
    assert [likeliest_supported(text) for text in ("Coupez les oignons.", "")] == ["fr", "en"]
