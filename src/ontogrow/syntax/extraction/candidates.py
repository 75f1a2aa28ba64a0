"""Term candidates: every span of words that a noun-phrase grammar admits, counted by document.

Basili, Pazienza and Zanzotto (2002) take candidates from a noun-phrase grammar. Ours is a regular
expression over word classes, and keeps nested spans ("wind turbine" in "wind turbine blade"). We add lone
adjectives, verbs and adverbs, which terminologists list too.

    N noun    A adjective    E past participle    G present participle    V other verb    R adverb
    p linking preposition    q the same, fused with an article    d article    9 number    x other
    o other preposition      L designator ("vitamin C")           s joiner ("Ohm's law", "acid–base pair")
"""

import polars as pl

from ontogrow.languages.heads import DESIGNATOR
from ontogrow.languages.record import Language

CANDIDATES = pl.Schema(
    {
        "doc": pl.UInt64,
        "form": pl.String,  # As written, in lower case unless the case is its own.
        "shape": pl.String,  # One word class for each word.
        "lemma": pl.String,  # A noun phrase in the singular; the lemma of any other word.
        "head": pl.String,
        "count": pl.UInt32,
        "whole": pl.UInt32,  # Occurrences that no modifier extends.
        "heading": pl.UInt32,  # Those that are a noun and modify no other noun.
        "determined": pl.UInt32,  # Those of them that follow a determiner, as only nouns do.
        "continued": pl.UInt32,  # Those that a preposition, number or clause goes on from.
        "graded": pl.UInt32,  # Those in an adjective's place: "very soft", "is soft", "until soft".
        "named": pl.UInt32,  # Those whose head is part of a name.
        "plural": pl.UInt32,
        "indefinite": pl.UInt32,  # Those after an indefinite article.
        "definite": pl.UInt32,  # Those after a definite article.
        "subject": pl.UInt32,  # Those that are whole, and the subject of a verb.
        "numeric": pl.UInt32,  # Those in a sentence with a figure, as worked examples are.
        "narrated": pl.UInt32,  # Those in a sentence with a past tense, as anecdotes are.
        "opening": pl.UInt32,  # Those that open a sentence, where a capital says nothing.
    }
)
TALLIES = tuple(name for name, kind in CANDIDATES.items() if kind == pl.UInt32)

_MAX_WORDS = 7
_GOES_ON = ["ADP", "NUM", "SCONJ", "PART", "PRON", "DET"]
_COMPOUND = "([NAEG]|N[Ls])*NL?"
_HEAD_LAST = f"(R[AE])?{_COMPOUND}(pd?{_COMPOUND})?|A?NoN|[NA]G|N+A"
_WORD = r"^[\p{L}\p{N}][\p{L}\p{M}\p{N}'+#&‐‑-]*$"
_HEAD_FIRST = "A?NL?(R?[AE]|N)*((pd?|q)A?NL?(R?[AE]|N)*)*"


def candidates(tokens: pl.DataFrame, language: Language) -> pl.DataFrame:
    """The CANDIDATES of a corrected token table, whose rows are in text order."""
    words = _words(tokens, language)
    spans = _spans(words, language)
    shape = pl.col("shape")
    to_core = "^[^pq]+" if language.head_first else "^[NA]G$|^[^po]*N|^."
    core = pl.col("first") + shape.str.extract(to_core, 0).str.len_bytes() - 1
    head = pl.col("first") + shape.str.find("N").fill_null(0) if language.head_first else core
    spans = spans.with_columns(middle=head, core=core)

    def at(place: str, column: str) -> pl.Series:
        return words[column].gather(spans[place])

    def written(column: str, start: str, stop: str, *, after: bool = False) -> pl.Series:
        """The words from `start`, or the one after it, to `stop`, cut from one running text."""
        ends = (words[column].str.len_chars() + words["gap"].str.len_chars()).cum_sum()
        ends -= words["gap"].str.len_chars()
        starts = ends if after else ends - words[column].str.len_chars()
        text = (words[column] + words["gap"]).str.join("").item()
        bounds = zip(starts.gather(spans[start]).to_list(), ends.gather(spans[stop]).to_list(), strict=True)
        return pl.Series([text[a:b] for a, b in bounds], dtype=pl.String)

    form = written("form", "first", "last")
    if language.head_first:
        singular = written("singular", "first", "core")
    else:
        prefix = written("form", "first", "core").str.strip_suffix(at("core", "form"))
        singular = prefix + at("core", "singular")
    left, right = at("first", "extends"), at("last", "extended")
    heading = (~left if language.head_first else ~right) & ~shape.is_in(list("AEGVR"))
    return (
        spans.select(
            "shape",
            doc=at("first", "doc"),
            form=form,
            lemma=pl.when(shape.str.contains("^[AEGVR]$"))
            .then(at("first", "lemma"))
            .otherwise(singular + written("form", "core", "last", after=True)),
            head=at("middle", "lemma"),
            count=1,
            whole=~left & ~right,
            heading=heading,
            determined=heading & at("first", "determined"),
            continued=at("last", "continued"),
            graded=at("first", "graded"),
            named=at("middle", "named"),
            plural=at("middle", "form") != at("middle", "singular"),
            indefinite=heading & at("first", "indefinite"),
            definite=heading & at("first", "definite"),
            subject=~left & ~right & at("middle", "subject"),
            numeric=at("first", "numeric"),
            narrated=at("first", "narrated"),
            opening=at("first", "opening"),
        )
        .group_by("doc", "form", "shape", "lemma", "head", maintain_order=True)
        .agg(pl.col(TALLIES).sum())
        .select(CANDIDATES.names())
        .cast(CANDIDATES)
    )


def _words(tokens: pl.DataFrame, language: Language) -> pl.DataFrame:
    """Each word with its class and those of its neighbours in the sentence."""
    form, pos, tag = pl.col("form"), pl.col("pos").cast(pl.String), pl.col("tag").cast(pl.String)
    lower, is_word, sentence = pl.col("lower"), pl.col("is_word"), pl.col("sentence")
    preposition = lower.replace(dict(language.contractions))
    links = preposition.is_in(sorted(language.linking)) & pos.is_in(["ADP", "DET"])
    elided = (lower.str.len_chars() <= 2) & lower.str.ends_with("'")
    morph = pl.col("morph").cast(pl.String)
    participle = tag.is_in(["VBN", "V_Part"]) | morph.str.contains("Tense=Past.*VerbForm=Part")
    spaced, dep = pl.col("space"), pl.col("dep").cast(pl.String)
    capitalised = form.str.contains(r"^\p{Lu}")
    joiner = lower.is_in(sorted(language.possessive)) & capitalised.shift(1)
    joiner |= form.is_in(["–", "/"]) & ~spaced & ~spaced.shift(1)
    joiner |= lower.is_in(sorted(language.conjunctions)) & (dep == "cc") & _within_name()
    classes = {
        "L": (dep == "flat") & form.str.contains(DESIGNATOR),
        "s": joiner,
        "9": pos == "NUM",
        "q": links & (preposition != lower) & ~elided,
        "p": links,
        "d": lower.is_in(sorted(language.articles)) & (pos == "DET"),
        "o": lower.is_in(sorted(language.prepositions)) & (pos == "ADP"),
        "x": ~is_word,
        "N": pos.is_in(["NOUN", "PROPN"]),
        "A": pos == "ADJ",
        "E": (pos == "VERB") & participle,
        "G": (pos == "VERB") & (tag == "VBG"),
        "V": pos == "VERB",
        "R": pos == "ADV",
    }
    kind = pl.coalesce(*(pl.when(test).then(pl.lit(name)) for name, test in classes.items()), pl.lit("x"))
    continues = pl.col("continues")

    def before(test: pl.Expr) -> pl.Expr:
        return (continues & test).shift(1, fill_value=False)

    def after(test: pl.Expr) -> pl.Expr:
        return continues & test.shift(-1, fill_value=False)

    def among(kinds: str) -> pl.Expr:
        return pl.col("kind").is_in(list(kinds))

    if language.head_first:
        # A bare complement modifies as the first noun of an English compound does: "turbine à gaz".
        extends = before(among("N") | (among("p") & before(among("NA"))))
        extended = after(among("NAEL") | (among("p") & after(among("N"))))
    else:
        extends = before(among("NALs"))
        extended = after(among("NLs") | (among("AE") & after(among("N"))))
    # Taggers take many names for common nouns, but a capital inside a sentence gives them away.
    capital = pl.col("text").cast(pl.String).str.contains(r"^\p{Lu}\p{Ll}") & before(is_word) & among("N")
    capital &= (form.str.contains(r"^\p{Ll}") & among("NV")).any().over(sentence)  # Not in a heading.
    article = pl.col("kind") == "d"
    indefinite = lower.is_in(sorted(language.indefinites))
    spelled = pl.col("form", "singular").cast(pl.String)
    return (
        tokens.lazy()
        .with_columns(
            lower=form.str.to_lowercase(),
            is_word=form.str.contains(_WORD) & form.str.contains(r"\p{L}"),
            sentence=pl.struct("doc", "sentence").rle_id(),
        )
        .with_columns(kind=kind, continues=(sentence == sentence.shift(-1)).fill_null(False))
        .with_columns(capital=capital)
        .select(
            pl.when(~pl.col("capital"))
            .then(spelled)
            .otherwise(spelled.str.head(1).str.to_uppercase() + spelled.str.slice(1)),
            pl.col("lemma").cast(pl.String),
            "doc",
            "kind",
            "continues",
            named=pl.col("named") | pl.col("capital"),
            gap=pl.when(~spaced & (form.str.ends_with("'") | among("s") | after(among("s"))))
            .then(pl.lit(""))
            .otherwise(pl.lit(" ")),
            next=pl.when(continues).then(pl.col("kind").shift(-1)).otherwise(pl.lit("x")),
            extends=extends,
            extended=extended,
            determined=before((pos == "DET") | ((pos == "ADJ") & before(pos == "DET"))),
            continued=after(pos.is_in(_GOES_ON)),
            graded=before(pos.is_in(["ADV", "AUX", "SCONJ"])),
            indefinite=before(article & indefinite),
            definite=before((article & ~indefinite) | among("q")),
            numeric=form.str.contains(r"^\W?\d").any().over(sentence),
            narrated=morph.str.contains("VBD|Tense=(Past|Imp).*VerbForm=Fin").any().over(sentence),
            opening=~before(is_word | pos.is_in(["NUM", "ADP"]) | form.is_in([",", "("])),
            subject=dep.str.starts_with("nsubj"),
        )
        .with_row_index("first")
        .collect()
    )


def _within_name() -> pl.Expr:
    """Whether a conjunction may be inside one name, as in "Food and Drug Administration"."""
    named = pl.col("named")
    return named.shift(1) & named.shift(-1) & named.shift(-2)


def _spans(words: pl.DataFrame, language: Language) -> pl.DataFrame:
    """The first and last word of each span that the grammar admits, with its shape."""
    grammar = f"^({_HEAD_FIRST if language.head_first else _HEAD_LAST})$"
    growing = words.filter(pl.col("kind").is_in(list("NAEGVR"))).select("first", last="first", shape="kind")
    spans = [growing]
    for _ in range(_MAX_WORDS - 1):
        growing = (
            growing.with_columns(next=words["next"].gather(growing["last"]))
            .filter(pl.col("next").is_in(list("NAEGRpqdoLs")), pl.col("shape") != "V")
            .select("first", last=pl.col("last") + 1, shape=pl.col("shape") + pl.col("next"))
        )
        spans.append(growing.filter(pl.col("shape").str.contains(grammar)))
    return pl.concat(spans)
