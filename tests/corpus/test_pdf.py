import zlib

import pytest

LINES = [
    "The mechanic inspects the pump every week and then",
    "replaces the gasket before the operator opens the main",
    "valve and starts the motor. The technician cleans all the",
    "filters with a brush and then tightens the bolts of the",
    "casing with a wrench.",
]


@pytest.fixture
def page(make_pdf):
    return lambda operators: make_pdf([zlib.compress(f"BT /Helvetica 10 Tf {operators} ET".encode("cp1252"))])


def at(x, y, text, scale=1):
    return f"{scale} 0 0 {scale} {x} {y} Tm ({text}) Tj "


def raised(text):
    return f"/Helvetica 7 Tf 4 Ts ({text}) Tj 0 Ts /Helvetica 10 Tf "


def test_citations_go_and_charges_stay(text_of, page):
    shown = (
        at(50, 700, "The pump")
        + raised("1,2")
        + "( moves Ca) Tj "
        + raised("2+")
        + "( to the valve.) Tj "
        + raised("3")
    )
    assert text_of("a.pdf", page(shown + at(50, 688, "It stops."))).split() == [
        "The",
        "pump",
        "moves",
        "Ca²⁺",
        "to",
        "the",
        "valve.",
        "It",
        "stops.",
    ]


def test_a_number_is_parted_from_its_superscript(text_of, page):
    shown = at(50, 700, "The cell has 10") + raised("9") + "( copies of BRCA1) Tj " + raised("12")
    assert text_of("a.pdf", page(shown)) == "The cell has 10⁹ copies of BRCA1"


def test_accents_that_are_drawn_apart_join_their_letters(text_of, page):
    shown = (
        "50 700 Td [(Don´t stir the pur) -110 (´) 443 (ee of cr) -110 (ˆ) 443 (epes ) "
        "-110 (`) 443 (a la fa) -80 (¸) 413 (con.)] TJ"
    )
    assert text_of("a.pdf", page(shown)) == "Don´t stir the purée of crêpes à la façon."


@pytest.mark.parametrize("x", [20, 400])
@pytest.mark.parametrize("apart", [False, True])
def test_line_numbers_in_a_margin_go(text_of, page, x, apart):
    lines = [at(50, 700 - 12 * n, line) for n, line in enumerate(LINES)]
    numbers = [at(x, 700 - 12 * n, n + 8) for n in range(len(LINES))]
    pairs = zip(numbers, lines, strict=True) if x < 50 else zip(lines, numbers, strict=True)
    shown = "".join([*lines, *numbers] if apart else map("".join, pairs))
    assert text_of("a.pdf", page(shown)) == " ".join(LINES)


def test_numbers_that_open_lines_of_the_text_stay(text_of, page):
    lines = ["You will need these.", "1 Onion.", "2 Leeks.", "3 Eggs.", "4 Pears."]
    assert (
        text_of("a.pdf", page("".join(at(50, 700 - 12 * n, line) for n, line in enumerate(lines)))).split(
            "\n"
        )
        == lines
    )


def test_headings_are_sized_by_the_text_matrix_and_marked(results, marks_of, page):
    shown = (
        "/Helvetica 1 Tf "
        + at(50, 730, "Pump care", 20)
        + at(50, 714, "How to keep a pump in good order for years", 13)
    )
    shown += "".join(at(50, 700 - 12 * n, line, 10) for n, line in enumerate(LINES))
    shown += "( Use a ) Tj /Helvetica-Bold 1 Tf (torque wrench) Tj /Helvetica 1 Tf (.) Tj"
    assert results("a.pdf", page(shown))[0].text.count("\n") == 2
    assert marks_of("a.pdf", page(shown)) == [
        *(("title", 1, "Pump care"), ("heading", 1, "How to keep a pump in good order for years")),
        ("emphasis", 0, "torque wrench"),
    ]


def test_a_pdf_that_is_mostly_scanned_says_so(results, make_pdf):
    assert "2 of its 3 pages have no text layer" in results("a.pdf", make_pdf([LINES, [], ["7"]]))[0].loss
