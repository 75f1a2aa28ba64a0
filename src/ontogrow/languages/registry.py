"""The languages that can be parsed."""

from ontogrow.errors import InputError
from ontogrow.languages.english import ENGLISH
from ontogrow.languages.french import FRENCH
from ontogrow.languages.italian import ITALIAN
from ontogrow.languages.record import Language

LANGUAGES = {language.code: language for language in (ENGLISH, FRENCH, ITALIAN)}


def get_language(code: str) -> Language:
    if code not in LANGUAGES:
        raise InputError(f"The language {code!r} is not supported. Use one of: {', '.join(LANGUAGES)}.")
    return LANGUAGES[code]
