from hypothesis import given
from hypothesis import strategies as st

from ontogrow.syntax.pieces import LONGEST, cut


def test_a_long_line_is_cut_at_sentence_ends():
    sentence = "Dr. Rossi cleans the valve."
    texts = cut([(1, " ".join([sentence] * 1000))])["text"].to_list()
    assert len(texts) > 1
    assert all(text.startswith("Dr. ") and text.endswith("valve.") for text in texts)


@given(st.text("ab .\n", max_size=30), st.integers(1, 2000))
def test_pieces_are_short_and_lose_nothing(unit, times):
    text = unit * times
    pieces = cut([(1, text)]).rows()
    assert all(0 < len(piece) <= LONGEST and text.startswith(piece, start) for _, start, piece in pieces)
    assert "".join("".join(piece for *_, piece in pieces).split()) == "".join(text.split())
