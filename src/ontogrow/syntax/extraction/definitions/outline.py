"""Reduces parsed text to a string of symbols, so that a construction is a regular expression.

"A debenture is a bond that no collateral secures." becomes `START A NP BE A NP WHICH NOT NP VERB STOP END`.
A noun with its modifiers is one symbol, as is a cue of several words; quotation marks and most adverbs have
none. Definitions keep to a fixed word order, which is more reliable than the parser's attachments.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from ontogrow.languages.notation import Words
from ontogrow.languages.record import Language
from ontogrow.syntax.extraction.definitions.chunks import find_chunks, find_quotes
from ontogrow.syntax.extraction.spelling import Spelling
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree

# fmt: off
_SYMBOLS = (
    "START", "END", "NP", "SORT", "THE", "A", "EVERY", "THIS", "DET", "NUM", "PRON", "WHICH", "ADJ", "BE",
    "AUX", "VERB", "PARTICIPLE", "NOT", "OF", "BY", "PREP", "IF", "AND", "OR", "COMMA", "COLON", "DASH",
    "OPEN", "CLOSE", "STOP", "OTHER", "CALLED", "IS_CALLED", "WE_CALL", "MEANS", "DESCRIBES", "ALSO",
    "THAT_IS", "STANDS_FOR", "INCLUDES", "CLASSIFIED", "WHEREAS",
)
# fmt: on
_CODES = {name: 192 + index for index, name in enumerate(_SYMBOLS)}  # None is special in an expression.
_SILENT = 0

_SHORTHANDS = {
    "WORD": "[^START END]",
    "NOUN": "[NP SORT]",
    "ARTICLE": "[THE A]",
    "ANY_PREP": "[OF BY PREP]",
    "FINITE": "[BE AUX VERB MEANS DESCRIBES INCLUDES IS_CALLED]",
    "ASIDE": "(?: OPEN [^OPEN CLOSE END]{0,14} CLOSE )",
    # A name may have complements: "law of conservation of energy", "return on equity".
    "TERM": "(?: NOUN (?: OF THE? NOUN | [BY PREP] NOUN ){0,2}? )",
    # What opens a description: "a long, thin".
    "OPENING": "(?: [THE A EVERY]? NUM? (?: [ADJ PARTICIPLE] COMMA? [AND OR]? ){0,3} )",
}


@cache
def construction(pattern: str) -> re.Pattern[str]:
    """Compiles a regular expression in which the words in capitals are symbols or shorthands."""

    def expand(text: str) -> str:
        return re.sub(
            r"\b[A-Z_]+\b(?!<)",
            lambda name: expand(_SHORTHANDS[name[0]]) if name[0] in _SHORTHANDS else chr(_CODES[name[0]]),
            text,
        )

    return re.compile("".join(expand(pattern).split()))


@dataclass(frozen=True)
class Span:
    """A phrase, as the rows of its tokens."""

    first: int
    head: int
    last: int


class Outline:
    """The symbols of parsed text. A place is an index into them, and a row is a token of the tree."""

    def __init__(self, tree: Tree, spelling: Spelling, language: Language) -> None:
        self.tree, self.spelling, self.language = tree, spelling, language
        self.words = words = language.definitions
        self._quote = find_quotes(tree)
        cues = _cues(tree, language, self._quote)
        # A name follows the last word of its cue.
        opening = np.where(cues == _SILENT, tree.previous(cues != _SILENT), tree.rows)
        naming = np.isin(cues, [_CODES[name] for name in ("CALLED", "IS_CALLED", "WE_CALL")])[opening]
        self.chunks = find_chunks(tree, language, cues != NONE, naming, self._quote)
        codes = np.where(cues == NONE, _word_classes(tree, language), cues)
        codes[self.chunks.member | self._quote] = _SILENT
        sort = tree.lemma.among(words.sorts | words.examples)
        codes[self.chunks.head] = np.where(sort, _CODES["SORT"], _CODES["NP"])[self.chunks.head]

        # Each token has three slots: for the start of its sentence, for itself and for the end.
        slots = np.zeros((len(codes) - 1, 3), np.uint8)
        # The parser may end a sentence at a colon, which parts a term from its description.
        opens = (tree.sentence == np.arange(len(codes))) & ~tree.word(":")[tree.before]
        slots[:, 0], slots[:, 1], slots[:, 2] = (
            opens[:-1] * _CODES["START"],
            codes[:-1],
            opens[1:] * _CODES["END"],
        )
        filled = np.flatnonzero(slots)
        self.symbols = slots.ravel()[filled].tobytes().decode("latin-1")
        self.rows = filled // 3
        self.plural: Mask = tree.has("NNS", "NNPS", "Number=Plur")
        self.compared: Mask = tree.has("JJR", "JJS") | tree.has("RBR", "RBS")[tree.before]
        self.asked: Mask = tree.marked(tree.sentence[tree.word("?")])[tree.sentence]

    @cached_property
    def _in_document(self) -> Rows:
        """A number for each lemma of each document."""
        _, document = np.unique(self.tree.doc, return_inverse=True)
        return document * len(self.tree.lemma.values) + self.tree.lemma.codes

    @cached_property
    def counted(self) -> Mask:
        """The words that their document puts in the plural or after "a", as it would not a name."""
        tree = self.tree
        counted = self.chunks.head & (
            self.plural | tree.word.among(self.language.indefinites)[tree.before[self.chunks.first]]
        )
        return np.isin(self._in_document, self._in_document[counted])

    def compounds(self, modifier: Span, noun: int) -> bool:
        """Whether the document has the phrase as a modifier of the noun."""
        tree = self.tree
        beside = (tree.before if self.language.head_first else tree.after)[
            self._in_document == self._in_document[modifier.last]
        ]
        return bool((tree.lemma.codes[beside] == tree.lemma.codes[noun]).any())

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        return construction(pattern).finditer(self.symbols)

    def at(self, place: int, pattern: str) -> re.Match[str] | None:
        """The match of a pattern that starts at a place."""
        return construction(pattern).match(self.symbols, place)

    def within(self, start: int, end: int, pattern: str) -> Iterator[re.Match[str]]:
        return construction(pattern).finditer(self.symbols, start, end)

    def ending(self, place: int, pattern: str) -> re.Match[str] | None:
        """The longest match of a pattern that ends just before a place, in the same sentence."""
        return construction(f"(?:{pattern})$").search(self.symbols, self.opening(place), place)

    def opening(self, place: int) -> int:
        """The place of the START of a sentence."""
        return self.symbols.rfind(chr(_CODES["START"]), 0, place + 1)

    def closing(self, place: int) -> int:
        """The place of the END of a sentence."""
        return self.symbols.find(chr(_CODES["END"]), place)

    def row(self, place: int) -> int:
        return int(self.rows[place])

    def span(self, start: int, end: int | None = None) -> Span:
        """The phrase that opens with the noun at `start`, and ends with the one before `end`."""
        head = self.row(start)
        last = head if end is None else self.row(end - 1)
        return Span(int(self.chunks.first[head]), head, int(self.chunks.last[last]))

    def without_owner(self, span: Span) -> Span:
        """The term in "a firm's inventory". A name keeps its owner: "Ohm's law", "owners' equity"."""
        tree = self.tree
        if tree.word[tree.before[span.first]] not in self.language.articles:
            return span
        for row in range(span.head - 1, span.first, -1):
            if tree.word[row] in self.language.possessive and not tree.capital[row - 1]:
                return Span(row + 1, span.head, span.last)
        return span

    def name_ending(self, place: int) -> Span:
        """The name whose last noun is at a place: "cost of capital", and not "capital"."""
        amount = self.tree.lemma[self.row(place - 2)] in self.language.measures
        whole = self.at(place - 2, "NP OF") and not amount and not self.at(place - 3, "A")
        return self.span(place - 2, place + 1) if whole else self.without_owner(self.span(place))

    def says(self, start: int, end: int, listed: Words) -> bool:
        """Whether a token from one row to another, inclusive, has one of these lemmas."""
        return not listed.isdisjoint(self.tree.lemma.take(np.arange(start, end + 1)))

    def text(self, span: Span) -> str:
        """The phrase, with its head and the adjectives that agree with it in the singular."""
        tree, spelling, parts = self.tree, self.spelling, []
        for row in range(span.first, span.last + 1):
            agrees = span.head < row <= self.chunks.last[span.head] and tree.pos[row] == "ADJ"
            word = (spelling.singular if row == span.head or agrees else spelling.form)[row]
            parts.append(word * (not self._quote[row]) + " " * bool(tree.space[row]))
        return " ".join("".join(parts).split())


def _word_classes(tree: Tree, language: Language) -> np.ndarray:
    words, word, pos = language.definitions, tree.word, tree.pos
    article = word.among(language.articles)
    relative = word.among(language.relatives) & ~tree.dep("det", "mark") | tree.has("WP$", "WRB")
    # Later entries overrule earlier ones.
    classes = {
        "ADJ": pos("ADJ"),
        "NUM": pos("NUM"),
        "PRON": pos("PRON"),
        "DET": pos("DET") | tree.dep("poss", "det:poss"),
        "PARTICIPLE": pos("VERB"),
        "VERB": pos("VERB") & tree.finite,
        "AUX": pos("AUX"),
        "BE": word.among(language.defining),
        "IF": pos("SCONJ"),
        "PREP": pos("ADP"),
        "BY": word.among(words.by),
        "THE": article,
        "OF": tree.lemma.among(language.of) | (word.among(language.linking) & pos("NOUN")[tree.after]),
        "A": word.among(language.indefinites)
        | (article & tree.lemma.among(language.of) & word.among(language.defining)[tree.before]),
        "EVERY": word.among(words.universals),
        "THIS": word.among(words.demonstratives),
        "WHICH": relative,
        "AND": pos("CCONJ"),
        "OR": word.among(language.alternatives),
        "ALSO": word.among(words.also),
        "NOT": word.among(language.negators | language.negative_determiners),
        "COMMA": word(","),
        "COLON": word(":"),
        "DASH": word("—", "–", "-", "--", "|"),
        "OPEN": word("("),
        "CLOSE": word(")"),
        "STOP": word(".", "!"),
    }
    codes = np.full(len(tree.head), _CODES["OTHER"])
    codes[pos("ADV")] = _SILENT
    for name, mask in classes.items():
        codes[mask] = _CODES[name]
    codes[word("-", "*", "•", "–") & (tree.before == NONE)] = _SILENT  # A bullet.
    return codes


def _cues(tree: Tree, language: Language, quote: Mask) -> np.ndarray:
    """The symbol of each token that opens a cue, silence for the rest of the cue, and NONE elsewhere."""
    words = language.definitions
    listed = {
        "CALLED": words.called,
        "IS_CALLED": words.is_called,
        "WE_CALL": words.we_call,
        "MEANS": words.means,
        "DESCRIBES": words.describes,
        "THAT_IS": words.that_is,
        "STANDS_FOR": words.stands_for,
        "INCLUDES": words.includes,
        "CLASSIFIED": words.classified,
        "WHEREAS": words.clause_openers,
    }
    cues = sorted((cue.count(" "), cue, name) for name, entries in listed.items() for cue in entries)
    # After an article, or before "of", such a word is a noun or a modifier: "the mean", "a means of".
    nominal = tree.word.among(language.articles)[tree.before] | tree.dep("amod", "compound")
    nominal |= tree.pos("NOUN") & ~(tree.pos("DET") | quote)[tree.after]
    starts: dict[str, list[int]] = {}
    openers = np.flatnonzero(tree.word.among({cue.split()[0] for _, cue, _ in cues}))
    for row, word in zip(openers.tolist(), tree.word.take(openers), strict=True):
        starts.setdefault(word, []).append(row)
    codes = np.full(len(tree.head), NONE)
    for extra, cue, name in cues:  # A longer cue overrules one inside it.
        first, *rest = cue.split()
        if first not in starts:
            continue
        ends = np.array(starts[first])
        for word in rest:
            ends = ends[tree.word(word)[tree.after[ends]]] + 1
        ends = ends if rest else ends[~nominal[ends]]
        for back in range(extra):
            codes[ends - back] = _SILENT
        codes[ends - extra] = _CODES[name]
    return codes
