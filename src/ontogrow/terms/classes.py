"""Which terms may become classes.

A class is named by a common noun phrase that says what kind of thing something is. That leaves out nouns
that only count or point ("minute", "thing"), and phrases whose modifier describes one thing's size or state
("large bowl", "chopped onion") unless the two words have become a unit ("brown sugar", "ground beef").
"""

from math import ceil, log10

import polars as pl

from ontogrow.languages.registry import get_language
from ontogrow.numeric.vectors import Floats
from ontogrow.terms.termhood import at_rank, expected_terms

_MOST_CLASSES = 2500
_UNIT = 0.25  # A phrase is a unit if it takes this share of its modifier's uses.
_HABIT = 4  # Fewer sentences say nothing of how a verb and a noun combine.


def _amounts(terms: pl.DataFrame, lang: str) -> list[str]:
    """The nouns that this corpus measures with. "Foot" is one only where numbers go before it."""
    language = get_language(lang)
    counted = pl.col("counted")
    measure = pl.col("head").is_in(sorted(language.units | language.measures))
    measure &= (counted >= 0.25) | (pl.col("continued") >= 0.75)
    always_counted = (counted >= 0.75) & (pl.col("count") >= 5)
    return terms.filter(pl.col("shape") == "N", measure | always_counted)["head"].to_list()


def generic_heads(terms: pl.DataFrame, content: pl.DataFrame, lang: str) -> pl.Series:
    """Whether each term's head only counts, measures or points. "Melting point" is a fixed phrase."""
    language = get_language(lang)
    head, shape = pl.col("head"), pl.col("shape")
    modifiers = content.filter(~pl.col("is_head")).group_by("row").agg(modifier=pl.col("count").min())
    terms = terms.with_row_index("row").join(modifiers, on="row", how="left", maintain_order="left")
    fixed = (pl.col("count") >= 2 * _UNIT * pl.col("modifier")).fill_null(False) & ~shape.str.contains("[pq]")
    return terms.select(
        head.is_in(sorted(language.times | language.kinds))
        | (head.is_in(sorted(language.placeholders)) & ~fixed)
        | (head.is_in(sorted(language.relational | language.descriptive)) & (shape == "N"))
        | (head.is_in(_amounts(terms, lang)) & shape.str.contains("^N$|[pq]"))
        | (head.is_in(sorted(language.wholes)) & (shape != "N"))
    ).to_series()


def described(terms: pl.DataFrame, content: pl.DataFrame, contexts: pl.DataFrame, lang: str) -> pl.Series:
    """Whether a modifier of each term gives an amount, a size, a degree, a passing state or an owner."""
    language = get_language(lang)
    word, shape, uses, done = pl.col("word"), pl.col("shape"), pl.col("uses"), pl.col("done")
    # A participle shares its first letters with its verb.
    acts = (
        contexts.filter(pl.col("link") == "V-Obj")
        .group_by("head", stem=pl.col("governor").str.head(4))
        .agg(done=pl.col("plausibility").max())
    )
    phrases = terms.with_row_index("row").select(
        "row", "head", uses="count", linked=shape.str.contains("[pq]")
    )
    modifiers = (
        content.filter(~pl.col("is_head"))
        .join(phrases, on="row")
        .with_columns(stem=word.str.head(4))
        .join(acts, on=["head", "stem"], how="left")
    )
    share = uses / pl.col("count")
    free = share < _UNIT
    participle = word.str.contains(f"({'|'.join(language.morphology.participle_endings)})$") & (shape != "N")
    state = participle & (free | (done > uses) | (done.is_not_null() & (share < 2 * _UNIT)))
    alone = pl.col("graded") if language.head_first else pl.col("whole")
    gradable = ((shape == "A") & (alone >= _UNIT) & free) | (participle & (pl.col("graded") >= _UNIT))
    # Where modifiers follow the noun, a name straight after it is part of a name.
    owner = (pl.col("named") >= 0.5) & (free | (~pl.col("linked") & language.head_first))
    amounts = terms.filter(pl.col("term").is_in(_amounts(terms, lang)))["variants"].explode().drop_nulls()
    listed = word.is_in([*sorted(language.descriptive), *amounts]) | word.str.contains(r"^\d+\W|^.$")
    # The tagger's slips make compounds of "discard marinade", "cheese melt" and "in a bowl whisk".
    order = shape.is_in(["V", "G"]) & free
    verbal = contexts.filter(pl.col("link").str.starts_with("V-"))
    attested, unlinked = pl.col("plausibility"), modifiers.filter(~pl.col("linked"))
    clauses = unlinked.join(verbal, left_on=["word", "head"], right_on=["head", "governor"]).filter(
        attested >= uses / 2, (pl.col("link") == "V-Subj") | (attested >= _HABIT)
    )
    orders = unlinked.join(verbal, left_on=["head", "word"], right_on=["head", "governor"]).filter(
        pl.col("link") == "V-Obj", attested >= _HABIT * uses
    )
    heads = content.filter(pl.col("is_head"), pl.len().over("row") > 1).join(phrases, on="row")
    # English has compounds for kinds, and keeps "of" for contents and parts: "bowl of water".
    holder = pl.col("linked") & (share < _UNIT / 5) & (not language.head_first)
    adjective = (shape == "A") & (pl.col("graded") >= _UNIT)
    loose = pl.concat(
        [
            modifiers.filter(listed | state | gradable | owner | order | (shape == "R"))["row"],
            clauses["row"],
            orders["row"],
            heads.filter((shape == "V") | holder | adjective)["row"],
        ]
    )
    return pl.int_range(len(terms), dtype=pl.UInt32, eager=True).is_in(loose.implode())


def eligible(size: int, lang: str) -> pl.Expr:
    """Whether a term of a corpus of `size` words could name a class, however high its score."""
    term, heading, common = pl.col("term"), pl.col("heading"), pl.col("common")
    fewest = max(ceil(log10(max(size, 1)) - 4), 0)  # The larger the corpus, the more slips recur.
    uses = (pl.col("count") * heading).round()
    telling = pl.col("generic") + pl.col("vague") == 0
    unbound = pl.col("absorbed") < 0.9

    rambling = pl.col("shape").str.contains("[pq].*[pq].*[pq]" if get_language(lang).head_first else "d")
    unit = telling & (pl.col("described") == 0) & ~rambling & (uses > fewest + 1)
    phrase = (unit | common) & (pl.col("whole") > 0) & unbound

    # "Lemon" mostly modifies "juice", but is a thing too. "Tender" is often tagged a noun, but is none.
    determined = pl.col("count") * pl.col("determined")
    stands = (determined >= 10) | (unbound & ((heading >= 0.25) | (common & (heading >= 0.05) & (uses >= 5))))
    nounlike = (pl.col("graded") < 0.5) & (common | (uses < 20) | (determined >= uses / 20))
    # "Michael" is in the wordnet too, but takes no article.
    unnamed = (pl.col("named") < 0.5) | ~term.str.contains(r"^\p{Lu}") | (pl.col("determined") >= 0.05)
    word = telling & (uses > fewest) & stands & nounlike & unnamed

    legible = term.str.contains(r"\p{L}{3}|\p{L}\p{Lu}|\p{Lu}\+\+") & ~term.str.contains(r"^\d+\W\p{Ll}")
    return pl.col("nominal") & legible & pl.when(pl.col("compound") > 0).then(phrase).otherwise(word)


def proposed(terms: pl.DataFrame, odds: Floats, size: int) -> pl.Series:
    """The `eligible` terms that are likeliest and most used: the more, the larger the corpus."""
    prominence = odds + terms["count"].log().to_numpy() / 2
    among = prominence[terms["eligible"].to_numpy()]
    last = at_rank(among, min(expected_terms(size) * 2 // 3 + 100, _MOST_CLASSES))
    return terms["eligible"] & pl.Series(prominence >= last)
