"""Which terms may become classes.

A class is named by a common noun phrase that says what kind of thing something is. That leaves out nouns
that only count or point ("minute", "thing"), and phrases whose modifier describes one thing's size or state
("large bowl", "chopped onion") unless the two words have become a unit ("brown sugar", "ground beef").
"""

from dataclasses import dataclass
from math import ceil, log10

import polars as pl

from ontogrow.syntax.languages.record import Words, words
from ontogrow.syntax.languages.registry import get_language
from ontogrow.terms.termhood import Floats, at_rank, expected_terms

_MOST_CLASSES = 2500
_UNIT = 0.25  # A phrase is a unit if it takes this share of its modifier's uses.


@dataclass(frozen=True)
class _Lists:
    placeholders: Words  # Nouns that take their meaning from the words around them.
    descriptive: Words  # Adjectives of size, age and worth, which never tell kinds apart by themselves.
    participle: str


_LISTS = {
    "en": _Lists(
        words("""
            thing stuff something anything everything nothing one other others item way manner means
            matter fact case example instance aspect respect regard sense term point part place area side
            top bottom middle center centre edge end beginning start number total size level addition
            purpose reason result use need order basis lack rest whole figure chapter section paragraph page
        """),
        words("""
            large larger largest big bigger biggest small smaller smallest little medium medium-size
            medium-sized huge tiny thin thick separate new old recent current great important major main
            significant possible likely simple nice clean fresh ideal typical usual specific appropriate
            suitable necessary relevant proper correct key real actual single individual overall
        """),
        r"(ed|[^e]en)$",
    ),
    "fr": _Lists(
        words("""
            chose truc autre façon manière moyen fait cas exemple aspect égard sens terme point partie part
            lieu endroit côté haut bas milieu bord fin début nombre total taille niveau but raison résultat
            besoin ordre base manque suite sein cours cadre compte matière place objet temps rapport
            figure chapitre section paragraphe page alinéa
        """),
        words("""
            grand grande gros grosse petit petite énorme nouveau nouvel nouvelle vieux vieille ancien ancienne
            récent récente actuel actuelle important importante principal principale majeur majeure possible
            simple idéal idéale typique spécifique particulier particulière nécessaire approprié appropriée
        """),
        r"ée?s?$",
    ),
    "it": _Lists(
        words("""
            cosa roba altro modo maniera mezzo fatto caso esempio aspetto riguardo senso punto parte luogo
            lato fondo cima bordo fine inizio numero totale livello scopo ragione motivo risultato bisogno
            ordine base mancanza seguito corso confronto favore carico tempo
            figura capitolo sezione paragrafo pagina comma articolo art
        """),
        words("""
            grande grosso grossa piccolo piccola enorme nuovo nuova vecchio vecchia recente attuale importante
            principale maggiore possibile semplice ideale tipico tipica specifico specifica particolare
            necessario necessaria opportuno opportuna
        """),
        r"([aiu]t|st|tt)[oaie]$",
    ),
}
_NO_LISTS = _Lists(frozenset(), frozenset(), "^$")


def generic_heads(terms: pl.DataFrame, lang: str) -> pl.Series:
    """Whether each term's head only counts, measures or points. "Foot" does where numbers go before it."""
    language = get_language(lang)
    head, counted = pl.col("head"), pl.col("counted")
    amount = head.is_in(sorted(language.units | language.measures))
    as_amounts = terms.filter(
        pl.col("shape") == "N",
        (amount & ((counted >= 0.25) | (pl.col("continued") >= 0.75)))
        | ((counted >= 0.75) & (pl.col("count") >= 5)),
    )
    generic = language.times | language.kinds | _LISTS.get(lang, _NO_LISTS).placeholders
    return terms["head"].is_in(sorted(generic | set(as_amounts["head"])))


def described(terms: pl.DataFrame, content: pl.DataFrame, contexts: pl.DataFrame, lang: str) -> pl.Series:
    """Whether a modifier of each term gives a size, a degree or a passing state."""
    lists = _LISTS.get(lang, _NO_LISTS)
    word = pl.col("word")
    modifiers = content.filter(~pl.col("is_head")).with_columns(
        share=terms["count"].gather(content.filter(~pl.col("is_head"))["row"]) / pl.col("count"),
        head=terms["head"].gather(content.filter(~pl.col("is_head"))["row"]),
    )
    done_to = contexts.filter(pl.col("link") == "V-Obj").select("head", stem=pl.col("governor").str.head(4))
    modifiers = modifiers.with_columns(stem=word.str.head(4)).join(
        done_to.unique().with_columns(done=True), on=["head", "stem"], how="left"
    )
    share, shape = pl.col("share"), pl.col("shape")
    participle = word.str.contains(lists.participle) & (shape != "N")
    state = participle & ((share < _UNIT) | (pl.col("done") & (share < 2 * _UNIT)))
    gradable = (shape == "A") & (pl.col("graded") >= 0.25) & (share < _UNIT)
    loose = modifiers.filter(word.is_in(sorted(lists.descriptive)) | state | gradable | (shape == "R"))
    return pl.int_range(len(terms), dtype=pl.UInt32, eager=True).is_in(loose["row"].implode())


def eligible(size: int) -> pl.Expr:
    """Whether a term of a corpus of `size` words could name a class, however high its score."""
    listed, compound = pl.col("listed") > 0, pl.col("compound") > 0
    fewest = ceil(log10(max(size, 1)) - 4)
    unit = ~pl.col("described") & (pl.col("generic") + pl.col("vague") == 0)
    unit &= ~pl.col("shape").str.contains("d|[pq].*[pq]") & (pl.col("count") > max(fewest + 1, 1))
    word = (pl.col("generic") + pl.col("vague") == 0) & (pl.col("count") > fewest)
    legible = pl.col("term").str.contains(r"\p{L}{3}|\p{Lu}.|.\p{Lu}")
    free = (pl.col("whole") > 0) & (pl.col("absorbed") < 0.9)
    fits = pl.when(compound).then((listed | unit) & free).otherwise(word)
    return pl.col("nominal") & legible & fits


def proposed(scores: Floats, may_be: pl.Series, size: int) -> pl.Series:
    """The eligible terms that score best: the more, the larger the corpus."""
    among = scores[may_be.to_numpy()]
    return may_be & pl.Series(scores >= at_rank(among, min(expected_terms(size) * 2 // 3, _MOST_CLASSES)))
