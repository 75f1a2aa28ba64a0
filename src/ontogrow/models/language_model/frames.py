"""The English prompts that ask GPT-2 about a verb's slot or a noun."""

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.registry import get_language

_DETERMINERS = ("", " the", " their")  # Not "a", which favours nouns that start with a consonant.


def english_role(role: str, lang: str) -> str:
    """The usual English for a preposition. One with none on the list is read as "with"."""
    translation = get_language(lang).translation
    if translation is None or role in ("object", "subject"):
        return role
    return translation.prepositions.get(role.partition(" ")[0], "with")


def slot_prompts(verb: str, role: str) -> list[str]:
    """Prompts whose next word fills the slot."""
    lemma, space, particle = verb.partition(" ")
    english = load_inflector("en")
    pasts = english.pasts(lemma)
    doing, did, done = (form + space + particle for form in (english.gerund(lemma), pasts[0], pasts[-1]))
    if role == "object":
        frames = [f" to {verb}", f"how to {verb}", f", {doing}", f" who {did}"]
    elif role == "subject":
        frames = [f" was {done} by", f" the {doing} of"]
    else:
        frames = [f" to {verb} {role}", f" was {done} {role}"]
    return [frame + determiner for frame in frames for determiner in _DETERMINERS]


def noun_prompts(noun: str) -> list[str]:
    """A prompt whose next word has the noun as its object, and one whose next word has it as its subject."""
    return [f"The {noun} was", f"The {noun} will"]
