"""The English prompts that ask GPT-2 about a verb's slot or a noun."""

from ontogrow.lexicon import english

_DETERMINERS = ("", " the", " their")  # Not "a", which favours nouns that start with a consonant.

_PREPOSITIONS = {
    "fr": """
        à:to après:after avant:before avec:with chez:among comme:as contre:against dans:in de:from
        depuis:since derrière:behind dès:from devant:before durant:during en:in entre:between envers:toward
        jusque:until malgré:despite par:by parmi:among pendant:during pour:for sans:without selon:under
        sous:under sur:on vers:toward via:through
    """,
    "it": """
        a:to attraverso:through come:as con:with contro:against da:from davanti:before dentro:inside di:of
        dietro:behind dopo:after durante:during entro:within fino:until fra:between in:in lungo:along
        mediante:through nonostante:despite oltre:beyond per:for presso:at prima:before secondo:under
        senza:without sopra:above sotto:under su:on tra:between tramite:through verso:toward
    """,
}


def english_role(role: str, lang: str) -> str:
    """The usual English for a preposition. One with none on the list is read as "with"."""
    if lang == "en" or role in ("object", "subject"):
        return role
    usual = dict(entry.split(":") for entry in _PREPOSITIONS.get(lang, "").split())
    return usual.get(role.partition(" ")[0], "with")


def slot_prompts(verb: str, role: str) -> list[str]:
    """Prompts whose next word fills the slot."""
    lemma, space, particle = verb.partition(" ")
    doing, did, done = (
        form(lemma) + space + particle for form in (english.gerund, english.past, english.participle)
    )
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
