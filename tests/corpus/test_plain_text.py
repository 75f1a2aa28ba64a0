import gzip
import textwrap
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ontogrow.corpus.cleaning import clean
from ontogrow.corpus.reading import list_files, read

TEXT = "Sauté the cook’s onions.\nAdd the crème fraîche."
KITCHEN = Path(__file__).parents[2] / "data" / "kitchen"


@pytest.mark.parametrize(
    "saved",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        unicodedata.normalize("NFD", TEXT),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.replace("\n", " \n\n\n  "),
        TEXT.replace("the ", "the\f").replace("Add ", "Add\0"),
        TEXT.replace("onions", "\x1b[32mon\xadions\x1b[0m").replace(" ", "\xa0"),
        gzip.compress(TEXT.encode("cp1252"), mtime=0),
    ],
)
def test_text_is_the_same_however_it_was_saved(text_of, saved):
    assert text_of("a.txt", saved) == TEXT


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("a.txt", "{}"),
        ("a.md", "# Menu\n\n{}"),
        ("a.csv", 'text\n"{}"'),
        ("a.jsonl", '{{"text": "{}"}}'),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_one_stray_byte_garbles_no_other_letter(text_of, name, form, encoding):
    saved = form.format("Élise’s “œufs à la crème” cost 5 € — sauté them in the cafX. Viva la città")
    whole = text_of(name, saved.replace("X", "é"))
    assert text_of(name, saved.encode(encoding).replace(b"X", b"\xe9")) == whole


def test_accents_that_an_export_garbled_are_mended_and_right_ones_stay(text_of):
    right = "« L’été »\xa0: déjà\xa0! IRMÃ, “naïve” café… ÉTÉ™ at 5\xa0Å²."
    assert text_of("a.txt", f"SautÃ© the cookâ€™s leeks.\n{right}").split("\n") == [
        "Sauté the cook’s leeks.",
        right.replace("\xa0", " "),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_after_megabytes_of_ascii_in_one_line(text_of, encoding):
    text = "Chop the onions. " * 300_000 + "Sauté the cook’s leeks."
    assert text_of("a.txt", text.encode(encoding)) == text


@given(st.text(st.characters()))
def test_clean_text_is_stable_and_has_no_controls(text):
    cleaned = clean(text)
    assert clean(cleaned) == cleaned
    assert not {unicodedata.category(character) for character in cleaned.replace("\n", "")} & {"Cc", "Cs"}


@pytest.mark.parametrize("width", [40, 72, 100])
def test_wrapping_the_sample_changes_nothing(text_of, width):
    for source in list_files([KITCHEN]):
        (document,) = read(source)
        wrapped = "\n\n".join(textwrap.fill(paragraph, width) for paragraph in document.text.split("\n"))
        assert text_of("a.txt", wrapped) == document.text


@pytest.mark.parametrize(
    "text",
    [
        "Beat the milk and the eggs together in a large bowl.\nStir in the flour until it is smooth.\nBake.",
        "Preheat the oven to 200 degrees\nGrease a large tin with butter\nSift the flour into a bowl",
        "olive oil\nsalt\nfreshly ground black pepper to taste\ngarlic\nlemon juice\nflat parsley",
    ],
)
def test_one_item_a_line_stays_so(text_of, text):
    assert text_of("a.txt", text) == text


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("Heat the sauce-\npan.", "Heat the saucepan."),
        ("Chop the vege\xad\ntables.", "Chop the vegetables."),
        ("Sift the all-\npurpose ﬂour.", "Sift the all-purpose flour."),
        ("Pour the half-\nand-half.", "Pour the half-and-half."),
        ("Use short-\nand long-grain rice.", "Use short- and long-grain rice."),
        ("Est-\nelle cuite ?", "Est-elle cuite ?"),
        ("Take a 9-\ninch tin.", "Take a 9-inch tin."),
        ("A non-stick pan is non-\nstick.", "A non-stick pan is non-stick."),
        ("Coupez les cour-\ngettes et les oignons.", "Coupez les courgettes et les oignons."),
    ],
)
def test_hyphens_at_the_end_of_a_line(text_of, broken, whole):
    assert text_of("a.txt", broken) == whole


def test_a_wrapped_dash_is_no_list_but_a_list_is(text_of):
    text = (
        "Brown the beef in the fat that the bacon has\nleft behind, a few pieces at a time and slowly\n"
        "- never all at once. You will need:\n- two onions, peeled and cut into thin rings\n- salt\n"
        "```\nchop(onion)\n```"
    )
    assert text_of("a.txt", text).split("\n") == [
        "Brown the beef in the fat that the bacon has left behind, a few pieces at a time and slowly "
        "- never all at once. You will need:",
        "two onions, peeled and cut into thin rings",
        "salt",
    ]
