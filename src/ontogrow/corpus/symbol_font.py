"""The characters that Adobe's Symbol font draws for the codes of Latin letters and other signs."""

_CODES = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
    "-@\xa2\xa3\xa5\xab\xac\xad\xae\xaf\xb2\xb3\xb4\xb7\xb8\xb9\xba\xbb\xd2\xd3\xd4\xd6\xd7\xde"
)
_DRAWN = "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖαβχδεφγηιϕκλμνοπθρστυϖωξψζ−≅′≤∞↔←↑→↓″≥×•÷≠≡≈®©™√⋅⇒"
_PRIVATE = 0xF000  # Word stores a symbol's code as it is, or this far up in the private use area.
_LATIN = str.maketrans(_CODES, _DRAWN)
_UNSHIFTED = {_PRIVATE + code: code for code in range(0x20, 0x100)}


def from_symbol_font(text: str) -> str:
    return text.translate(_UNSHIFTED).translate(_LATIN)
