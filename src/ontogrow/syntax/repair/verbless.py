"""Parses again the sentences whose verb the model took for a noun.

"The liver stores glycogen" comes back as one noun phrase. The word that best serves as its verb is replaced
by one that can be nothing else, "the liver receives glycogen", and the arcs of that parse replace the old.
"""

import numpy as np
import polars as pl

from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.record import Language
from ontogrow.syntax.imperatives.reparsing import Parse
from ontogrow.syntax.parses import NONE, Mask, Rows, Tree
from ontogrow.syntax.scheme import build_tree

MAX_TOKENS = 30  # A longer sentence offers too many words that could be its verb.
MIN_VERBNESS = 0.03  # The frequency of a word's participles, beside its own.


def reparse_verbless(tree: Tree, parse: Parse, language: Language) -> None:
    verbs = _missed_verbs(tree, language) | _missed_second_verbs(tree, language)
    rows = np.flatnonzero(tree.in_sentence_with(verbs))
    if not len(rows):
        return
    singular, plural = language.statements.stand_in
    words = np.array(tree.text.take(rows), object)
    words[verbs[rows]] = np.where(_is_singular(tree, language)[rows], singular, plural)[verbs[rows]]
    shown = pl.DataFrame({"sentence": tree.sentence[rows], "word": words.tolist(), "space": tree.space[rows]})
    shown = shown.with_columns(text=pl.col("word") + pl.when("space").then(pl.lit(" ")).otherwise(pl.lit("")))
    length = pl.col("text").str.len_chars()
    shown = shown.with_columns(offset=length.cum_sum() - length)
    pieces = shown.group_by("sentence", maintain_order=True).agg(
        pl.col("offset").first(), pl.col("text").str.join("").str.strip_chars_end(), doc=pl.lit(0, pl.UInt64)
    )
    again = build_tree(parse(pieces["text"].to_list()), pieces, language)
    _splice(tree, verbs, rows, again, shown["offset"].to_numpy().astype(np.intp))


def _is_singular(tree: Tree, language: Language) -> Mask:
    """Whether each word, read as a verb in the third person, is singular."""
    if language.head_first:
        return ~tree.word.matches(language.statements.stand_in[1][-2:] + "$")
    return tree.word.matches("[^s]s$")


def _missed_verbs(tree: Tree, language: Language) -> Mask:
    """In each statement that has no main verb, the likeliest word for one, and any coordinated with it."""
    before, after, sentence = tree.before, tree.after, tree.sentence
    main = tree.dep("ROOT") & (tree.pos("VERB", "AUX") | tree.governs(tree.dep("cop")))
    # A singular verb with a plural subject was misread: "the cache stores results".
    main &= ~(tree.has("VBZ") & tree.governs(tree.dep("nsubj") & tree.has("NNS")))
    main &= ~tree.governs(tree.dep("nsubj") & tree.pos("VERB") & tree.finite)  # "It stores fuel".
    compounded = _in_known_compounds(tree, main)
    main &= ~compounded
    stop = tree.word(".") & (sentence[after] != sentence) & (tree.rows - sentence < MAX_TOKENS)
    spoiled = main | tree.has("Mood=Imp") | tree.word(":", ";") | (tree.pos("AUX") & tree.finite)
    verbless = (tree.marked(sentence[stop]) & ~tree.marked(sentence[spoiled]))[sentence]

    inflector = load_inflector(language.code)
    lexical = tree.pos("NOUN", "PROPN", "ADJ", "VERB")
    opens_object = tree.pos("DET") | tree.word.among(language.articles)
    opens_object |= (lexical | tree.pos("NUM")) & (not language.head_first)
    # A caption has prepositions too, but seldom opens with an article.
    oblique = tree.pos("ADP") & ~tree.word.among(language.of) & tree.word.among(language.articles)[sentence]
    opens_object |= oblique & (not language.head_first)
    possible = verbless & (lexical | tree.pos("ADV")) & ~tree.capital & opens_object[after]
    possible &= ~tree.word.among(language.relatives)[before] & ~tree.has("VBN", "VBG", "VBD") & ~compounded
    singular = _is_singular(tree, language)
    if language.head_first:
        possible = tree.word.test(inflector.conjugated, possible & (sentence + 1 < tree.rows))
        agrees = ~tree.participle | ~tree.word.among(language.contractions)[after]
    else:
        bare = tree.word.test(inflector.imperative_of, possible & ~singular)
        possible = bare | tree.word.test(inflector.conjugated, possible & singular)
        plural = tree.word.matches("[^sui]s$")
        agrees = np.where(singular, ~plural[before], tree.previous(plural | tree.pos("CCONJ")) >= sentence)
    subject = (lexical | tree.word(")") | (tree.pos("PRON") & (tree.rows == sentence)))[before]
    subject |= tree.word(",")[before] & (tree.previous(tree.word(","))[before] > sentence)
    rows = np.flatnonzero(possible & agrees & subject)
    verbness = np.array(
        [inflector.verbness(inflector.infinitive(word, word)) for word in tree.word.take(rows)]
    )
    rows, verbness = rows[verbness >= MIN_VERBNESS], verbness[verbness >= MIN_VERBNESS]
    # An article after a word shows it to be a verb better than its own history does.
    best = rows[np.lexsort((-verbness, ~tree.word.among(language.articles)[after[rows]], sentence[rows]))]
    first = tree.marked(best[np.unique(sentence[best], return_index=True)[1]])
    leader = tree.previous(first)
    joined = possible & tree.pos("CCONJ")[before] & (leader > sentence) & (singular == singular[leader])
    verbs: Mask = first | joined
    return verbs


def _missed_second_verbs(tree: Tree, language: Language) -> Mask:
    """Both verbs of "lends money and charges interest", where the second was joined to the object."""
    head, after = tree.head, tree.after
    root = tree.dep("ROOT") & tree.has("VBZ")
    first = tree.previous(tree.finite & ~tree.pos("CCONJ")[tree.before])
    second = (
        tree.pos("CCONJ")[tree.before]
        & tree.dep("conj")
        & tree.pos("NOUN")[head]
        & tree.word.matches("[^s]s$")
    )
    second &= (
        root[first] & tree.pos("VERB")[first] & (first < head) & (tree.rows - tree.sentence < MAX_TOKENS)
    )
    second &= tree.pos("NOUN", "ADJ")[after] & tree.word(".")[tree.next(~tree.pos("NOUN", "ADJ"))]
    second = tree.word.test(load_inflector(language.code).conjugated, second)
    return second | tree.marked(first[second])


def _in_known_compounds(tree: Tree, verbs: Mask) -> Mask:
    """The verbs that end a compound noun elsewhere in their document: "diaphragm pumps dose chemicals"."""
    before = tree.before
    doubted = verbs & tree.has("VBZ") & (before == tree.sentence) & tree.dep("compound", "amod")[tree.after]
    compound = tree.pos("NOUN") & tree.dep("compound", "amod")[before] & (tree.head[before] == tree.rows)
    compound &= tree.lemma.among(tree.lemma.take(doubted))

    def keys(rows: Rows) -> list[tuple[int, str, str]]:
        return list(
            zip(tree.doc[rows].tolist(), tree.word.take(before[rows]), tree.lemma.take(rows), strict=True)
        )

    known, rows = set(keys(np.flatnonzero(compound))), np.flatnonzero(doubted)
    return tree.marked(rows[np.array([key in known for key in keys(rows)], np.bool_)])


def _splice(tree: Tree, verbs: Mask, rows: Rows, again: Tree, starts: Rows) -> None:
    """Copies the new parse of each sentence that came back as one clause with the same tokens."""
    new = np.minimum(np.searchsorted(again.start[:NONE], starts), len(again.start) - 2)
    origin = np.full(len(again.head), NONE)
    origin[new] = rows
    head = origin[again.head[new]]
    failed = (again.start[new] != starts) | ((head == NONE) & ~verbs[rows])
    kept = ~tree.marked(tree.sentence[rows[failed]])[tree.sentence[rows]]
    old, new = rows[kept], new[kept]
    tree.head[old] = head[kept]
    for name in ("pos", "features", "dep"):
        getattr(tree, name).put(old, getattr(again, name).take(new))
    others = ~verbs[old]
    tree.lemma.put(old[others], again.lemma.take(new[others]))
