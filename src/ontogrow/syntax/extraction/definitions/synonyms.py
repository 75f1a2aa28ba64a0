"""Finds the other names that a text gives a term: "the patella, or kneecap", "ejection fraction (EF)"."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ontogrow.languages.inflection import load_inflector
from ontogrow.syntax.extraction.definitions.descriptions import RARE, is_term
from ontogrow.syntax.extraction.definitions.outline import Outline, Span

_SHORT_FORM = re.compile(r"(?=.*[A-Z].*[A-Z\d]|[a-z]{2,3}$)[^\W_][\w&/.-]{1,9}")
_BRACKET = re.compile(r"[()]")

_MAX_WORDS = 9  # Of a long form.


@dataclass(frozen=True)
class Synonym:
    term: Span
    other: Span
    pattern: str


def find_synonyms(outline: Outline) -> Iterator[Synonym]:
    abbreviations = list(_abbreviations(outline))
    yield from abbreviations
    short = {found.other.head for found in abbreviations}
    for found in (*_alternatives(outline), *_second_names(outline)):
        agree = outline.plural[found.term.head] == outline.plural[found.other.head]
        names = _is_name(outline, found.term) and _is_name(outline, found.other)
        if agree and names and found.other.head not in short:
            yield found


def _is_name(outline: Outline, phrase: Span) -> bool:
    """Whether a phrase can be a name, unlike "the larger artery" or "a similar document"."""
    language, opening = outline.language, outline.tree.lemma[phrase.first]
    describes = phrase.first < phrase.head and (
        opening in language.vague | language.descriptive or outline.compared[phrase.first]
    )
    return is_term(outline, phrase) and not describes and not _BRACKET.search(outline.text(phrase))


def _alternatives(outline: Outline) -> Iterator[Synonym]:
    """Reads "the patella, or kneecap," and "the patella (or kneecap)", but no choice between two things."""
    other = "OR (?P<article> ARTICLE )? (?P<other> NP (?: OF NP )? )"
    for found in outline.find(
        f"NP ASIDE? [COMMA OPEN] {other} (?= ASIDE? [COMMA STOP CLOSE] (?! NP | OR ) )"
    ):
        start, name = found.start(), outline.span(*found.span("other"))
        term = outline.name_ending(start)

        if outline.ending(
            start, "(?: START (?: (?: [PREP BY IF] [^COMMA]* )? COMMA )? | CALLED ) ARTICLE? (?: NP OF )?"
        ) or (
            not found["article"]
            and _needs_gloss(outline, start, term, name)
            and outline.at(found.end(), "ASIDE? [COMMA CLOSE]")
        ):
            yield Synonym(term, name, "or")


def _needs_gloss(outline: Outline, place: int, term: Span, other: Span) -> bool:
    """Away from the subject "or" is as likely to offer a choice, unless the first name is a rare word."""
    tree, frequency = outline.tree, load_inflector(outline.language.code).frequency
    listed = outline.ending(place, "(?: COMMA | [AND OR COLON] ) [^COMMA VERB BE AUX]{0,4} | OF OPENING")
    sisters = tree.lemma[term.head] == tree.lemma[other.head]
    words = tree.lemma.take(np.arange(term.first, term.last + 1))
    rare = min(map(frequency, words)) < RARE and all(map(str.isalpha, words))
    return rare and not (listed or sisters or outline.spelling.named[term.head])


def _second_names(outline: Outline) -> Iterator[Synonym]:
    """Reads "the kneecap, also called the patella," and "the kneecap is also known as the patella"."""
    link = "(?: [COMMA OPEN DASH] (?: WHICH BE | OR )? | (?P<verb> BE ) )"
    name = "ARTICLE? (?P<other> NP (?: OF NP )? ) (?: ASIDE? COMMA? OR ARTICLE? (?P<third> NP ) )?"
    for found in outline.find(
        f"NP ASIDE? {link} (?: ALSO CALLED | CALLED ALSO ) "
        f"{name} (?! [PREP OF NP NUM ADJ] | AND NP | ASIDE NP )"
    ):
        start = found.start()
        # After "this" or a preposition, the phrase is a description or the end of one.
        if outline.ending(
            start, "THIS" if not found["verb"] else "(?: THIS | [PREP BY VERB PARTICIPLE] OPENING )"
        ):
            continue
        if outline.ending(start, "OF ARTICLE | NOUN [PREP BY] OPENING | CLOSE"):
            continue
        term = outline.name_ending(start)
        for group in ("other", "third"):
            if found[group]:
                yield Synonym(term, outline.span(*found.span(group)), "also called")
    for found in outline.find(
        "CALLED ARTICLE? (?P<term> NP ) OR ARTICLE? (?P<other> NP ) [STOP COMMA CLOSE]"
    ):
        term, other = outline.span(found.start("term")), outline.span(found.start("other"))
        yield Synonym(term, other, "or")


def _abbreviations(outline: Outline) -> Iterator[Synonym]:
    """Reads a short form beside the words whose letters it takes (Schwartz and Hearst 2003)."""
    tree = outline.tree
    link = "(?: OPEN OR? | COMMA OR | [OPEN COMMA] ALSO? CALLED ) ARTICLE?"
    for found in outline.find(
        f"[NP SORT ADJ PARTICIPLE VERB] (?= {link} (?P<short> WORD ) [CLOSE COMMA STOP WHEREAS] )"
    ):
        short, last = outline.span(found.start("short")), outline.span(found.start()).last
        if short.first == short.last and (long := _long_form(outline, short.head, last)):
            yield Synonym(long, short, "abbreviation")
    long_form = "(?P<long> [NP ADJ PARTICIPLE] [NP SORT ADJ PARTICIPLE OF PREP AND THE]{0,6} )"
    for found in outline.find(
        "NP (?: OPEN STANDS_FOR? | COMMA? WHICH? STANDS_FOR | COMMA OR ) "
        f"THE? {long_form} (?= [CLOSE COMMA STOP] )"
    ):
        row, inside = outline.span(found.start()).last, outline.span(*found.span("long"))
        long = _long_form(outline, row, inside.last)
        if long and long.first == inside.first and tree.text[row] != tree.text[long.head]:
            yield Synonym(long, Span(row, row, row), "abbreviation")


def _long_form(outline: Outline, short: int, last: int) -> Span | None:
    """The words that end at `last` and spell out the short form, if any do."""
    tree, language = outline.tree, outline.language
    written = tree.text[short]
    if not _SHORT_FORM.fullmatch(written):
        return None
    letters = [
        c for c in _plain(written.removesuffix("s") if written[:-1].isupper() else written) if c.isalnum()
    ]
    best, fewest = None, len(letters)
    for first in range(last, max(last - min(_MAX_WORDS, 2 * len(letters)), int(tree.sentence[last]) - 1), -1):
        if tree.word[first] in "(),;:" or first == short or tree.pos[first] == "PRON":
            break
        if tree.pos[first] in ("ADP", "DET", "CCONJ", "AUX", "PUNCT"):
            continue
        text = " ".join(tree.text[row] for row in range(first, last + 1))
        initials = _plain("".join(re.findall(r"(?<![^\W_])[^\W_]|(?<=[a-z])[A-Z]", text)))
        if (
            _plain(text)[0] != letters[0]
            or len(text) < 3 * len(letters)
            or not _in_order(letters, _plain(text))
        ):
            continue
        # Of several readings, the best takes the most letters from the starts of words.
        inner = sum(max(0, letters.count(c) - initials.count(c)) for c in set(letters))
        unused = sum(
            tree.pos[row] in ("NOUN", "PROPN", "VERB", "ADJ") and _plain(tree.text[row])[0] not in letters
            for row in range(first, last + 1)
        )
        if inner < fewest and unused <= 1 and not (written.islower() and inner + unused):
            best, fewest = first, inner
    if best is None:
        return None
    ends = (row - 1 for row in range(best + 1, last + 1) if tree.pos[row] == "ADP")
    return Span(best, best if language.head_first else next(ends, last), last)


def _in_order(letters: list[str], text: str) -> bool:
    rest = iter(text)
    return all(letter in rest for letter in letters)


def _plain(text: str) -> str:
    """In lower case and without accents, as the letters of a short form are."""
    return "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))
