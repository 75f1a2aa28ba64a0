"""Tells a text's language, or declines to.

Prose in a supported language is known by its function words, which costs almost nothing. Other text goes
to py3langid, whose answer stands only if the text also uses that language's commonest words: a list of
drug names or French dishes has no grammar, and so no language.
"""

import re
from collections import Counter
from functools import cache
from typing import Any

from ontogrow.languages.registry import LANGUAGES

_LANGUAGE_OF = {word: code for code, language in LANGUAGES.items() for word in language.function_words}
_WORD = re.compile(r"[^\W\d_]+")
_LATIN = re.compile("[a-zà-ž]")
_WINDOW = 400  # Characters, taken at three places so that a foreign abstract does not decide.
_MIN_WORDS = 8
_FUNCTION_SHARE = 0.1
_COMMONEST_WORDS = 100
_COMMONEST_SHARE = 0.25
_MIN_DISTINCT = 3  # One word repeated is no grammar.
_MIN_LEAD = 3  # How many times more evidence than its rival a language needs.


def detect_language(text: str) -> str | None:
    """An ISO 639 code, also of a language that we cannot parse; None if short, mixed or not prose."""
    words = _sample(text)
    letters = "".join(words)
    if len(letters) >= 2 * _MIN_WORDS and 4 * len(_LATIN.findall(letters)) < len(letters):
        return _classify(words)
    if len(words) < _MIN_WORDS:
        return None
    (best, votes), (_, rival), *_ = _votes(words).most_common()
    distinct = _votes(list(dict.fromkeys(words)))[best]
    if distinct >= _MIN_DISTINCT and votes >= max(_FUNCTION_SHARE * len(words), _MIN_LEAD * rival):
        return best
    lang = _classify(words)
    commonest = _commonest(lang)
    used = [word for word in words if word in commonest]
    against = max(count for other, count in _votes(words).items() if other != lang)
    enough = max(_COMMONEST_SHARE * len(words), _MIN_LEAD * against)
    distinct = len({word for word in used if len(word) > 1})  # Formulas and codes are full of single letters.
    return lang if distinct >= _MIN_DISTINCT and len(used) >= enough else None


def likeliest_supported(text: str) -> str:
    """The best guess among the supported languages, however little there is to go on."""
    return _votes(_sample(text)).most_common(1)[0][0]


def unload_identifier() -> None:
    """Frees the 80 MB of py3langid's model, until a text needs it again."""
    _identifier.cache_clear()


def _sample(text: str) -> list[str]:
    if len(text) > 3 * _WINDOW:
        starts = (len(text) * sixths // 6 - _WINDOW // 2 for sixths in (1, 3, 5))
        text = " ".join(text[start : start + _WINDOW] for start in starts)
    return _WORD.findall(text.lower())


def _votes(words: list[str]) -> Counter[str]:
    votes = Counter(dict.fromkeys(LANGUAGES, 0))
    votes.update(filter(None, map(_LANGUAGE_OF.get, words)))
    return votes


def _classify(words: list[str]) -> str:
    return str(_identifier().classify(" ".join(words))[0])


@cache
def _identifier() -> Any:
    """py3langid without the dialects and small languages, for which it mistakes terse text."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier
    from wordfreq import available_languages

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    identifier.set_languages(sorted(set(identifier.labels) & set(available_languages("small"))))
    return identifier


@cache
def _commonest(lang: str) -> frozenset[str]:
    from wordfreq import top_n_list

    return frozenset(top_n_list(lang, _COMMONEST_WORDS, wordlist="small"))
