"""Gathers the sentences that might define each term, and describes them for the models.

The candidates are the term's defining constructions, its first mentions, and the first sentences that open
with it: many a term is explained by what it does ("A put option gives its owner the right to sell").
No feature is a word, so the same models serve every language and field.
"""

from dataclasses import dataclass

import polars as pl

from ontogrow.definitions.passages import any_of, count_words, with_passage
from ontogrow.languages.draft_definitions import DEFINING_WORDS
from ontogrow.languages.record import Words
from ontogrow.languages.registry import get_language
from ontogrow.terms.variants import resolve

# From the surest construction to the least sure.
PATTERNS = (
    "entry",
    "means",
    "is a kind of",
    "is a",
    "is called",
    "called",
    "apposition",
    "which is",
    "term last",
    "describes",
    "label",
)
_FIRST_MENTIONS = 3
_OPENING_MENTIONS = 5
_CONSTRUCTIONS = 12  # For one term.
_MAX_SENTENCES = 60_000  # That are searched for mentions. Constructions are taken from all.
_MAX_SENTENCE_WORDS = 100
_PLACE = ["doc", "sentence"]


@dataclass(frozen=True)
class Text:
    """The parsed tables that definitions are drawn from."""

    defining: pl.LazyFrame
    sentences: pl.LazyFrame
    lines: pl.LazyFrame
    marks: pl.LazyFrame
    mentions: pl.LazyFrame


def find_candidates(text: Text, terms: pl.DataFrame, lang: str) -> pl.DataFrame:
    """A row for each term and sentence, with its `passage` and features. `terms` is as TERMS."""
    stated = text.defining.sort(*_PLACE, "phrase", "pattern").collect()
    strength = pl.col("pattern").replace_strict(PATTERNS, range(len(PATTERNS)), return_dtype=pl.Int8)
    stated = (
        stated.with_columns(
            term=pl.Series(resolve(stated["phrase"].to_list(), terms, lang), dtype=pl.String),
            strength=strength,
        )
        .drop_nulls("term")
        .sort(pl.col("kind").is_null(), "strength", maintain_order=True)
        .unique(["term", *_PLACE], keep="first", maintain_order=True)
        .with_columns(
            constructions=pl.len().over("term"),
            kinds=pl.col("kind_head").n_unique().over("term"),
            same_kind=pl.col("kind_head").count().over("term", "kind_head"),
        )
        .filter(pl.int_range(pl.len()).over("term") < _CONSTRUCTIONS)
    )
    sentences = _in_context(text, stated["doc"])
    wanted = terms.filter(pl.col("status").ne("candidate") | pl.col("term").is_in(stated["term"].implode()))
    found = _mentions(sentences, wanted)
    early = (pl.col("mention") < _FIRST_MENTIONS) | (
        pl.col("opens") & (pl.col("opening") <= _OPENING_MENTIONS)
    )
    classes = wanted.filter(pl.col("status") != "candidate")["term"].implode()
    keys = ["term", *_PLACE]
    chosen = pl.concat([stated.select(keys), found.filter(early, pl.col("term").is_in(classes)).select(keys)])
    candidates = (
        chosen.unique()
        .join(stated, on=keys, how="left")
        .join(found, on=keys, how="left")
        .join(sentences, on=_PLACE)
        .join(terms.select("term", stem=pl.col("head").str.to_lowercase()), on="term")
        .filter(count_words(pl.col("text")) <= _MAX_SENTENCE_WORDS)
        .with_columns(
            before=pl.col("plain").str.split(pl.col("form")).list.first().fill_null(""),
            after=pl.col("plain").str.split(pl.col("form")).list.slice(1).list.join(pl.col("form")),
        )
        .sort(keys)
    )
    return _with_features(with_passage(_with_slots(candidates, text), lang), lang)


def _spaced(text: pl.Expr) -> pl.Expr:
    """In lower case, with a space on either side of each word and each punctuation mark."""
    marked = (
        text.str.to_lowercase()
        .str.replace_all("’", "'")
        .str.replace_all(r"""[(),;:!?—]|\.(?:\W|$)""", " ${0} ")
    )
    return (" " + marked.str.replace_all("'", "' ") + " ").str.replace_all(r"""[\s"“”«»]+""", " ")


def _in_context(text: Text, documents: pl.Series) -> pl.DataFrame:
    """The sentences with their neighbours and headings. Of a large corpus, the documents that define are kept."""
    sizes = text.sentences.group_by("doc").len().sort("doc").collect()
    searched = sizes.filter(pl.col("len").cum_sum() - pl.col("len") < _MAX_SENTENCES)["doc"].implode()
    doc, sentence = pl.col("doc"), pl.col("sentence")
    defining = text.defining.select("doc", sentence=pl.concat_list(sentence)).explode("sentence").unique()
    headings = text.marks.filter(pl.col("kind").is_in(["title", "heading"])).select(
        "doc", sentence="start", heading="text"
    )
    opens = pl.col("opens_line")
    return (
        text.sentences.filter(doc.is_in(searched) | doc.is_in(documents.implode()))
        .join(text.lines.with_columns(opens_line=True), on=_PLACE, how="left")
        .join(headings.unique(_PLACE), on=_PLACE, how="left")
        .join(defining.with_columns(defines=True), on=_PLACE, how="left")
        .sort(_PLACE)
        .with_columns(
            pl.col("opens_line", "defines").fill_null(False),
            is_heading=pl.col("heading").is_not_null(),
            searched=doc.is_in(searched),
        )
        .with_columns(
            previous=pl.when(~opens).then(pl.col("text").shift()),
            following=pl.when(~opens.shift(-1)).then(pl.col("text").shift(-1)),
            following_defines=pl.col("defines").shift(-1),
            heading=pl.col("heading").forward_fill().over("doc"),
            since_heading=pl.int_range(pl.len()).over("doc", pl.col("is_heading").cum_sum()),
        )
        .filter(pl.col("searched") | pl.col("defines"))
        .with_columns(plain=_spaced(pl.col("text")))
        .collect()
    )


def _mentions(sentences: pl.DataFrame, terms: pl.DataFrame) -> pl.DataFrame:
    """The full sentences that mention each term, with the place of each among the term's mentions."""
    forms = (
        terms.select("term", form=pl.concat_list("term", "variants"))
        .explode("form")
        .with_columns(_spaced(pl.col("form")))
        .unique("form", keep="first", maintain_order=True)
    )
    term, plain = pl.col("term"), pl.col("plain")
    full = ~pl.col("is_heading") & (pl.col("defines") | pl.col("text").str.contains(r"[.:]\W?$"))
    order = pl.int_range(pl.len())
    share = pl.len().over("term", "doc")
    return (
        sentences.filter(full)
        .select(
            *_PLACE,
            lead=plain.str.extract(r"^((?: \S+){0,7} )"),
            form=plain.str.extract_many(forms["form"].to_list() or ["\n"], overlapping=True),
        )
        .explode("form")
        .join(forms, on="form", maintain_order="left")
        .unique(["term", *_PLACE], keep="first", maintain_order=True)
        .with_columns(
            opens=pl.col("lead").str.contains(pl.col("form"), literal=True)
            & (pl.col("lead").str.find(pl.col("form"), literal=True) <= 14),
            in_document=share,
        )
        # Documents come in no order, so a term's own document is the one that mentions it most.
        .sort(-pl.col("in_document").cast(pl.Int32), maintain_order=True)
        .with_columns(
            mention=order.over("term"),
            mention_in_document=order.over("term", "doc"),
            opening=pl.col("opens").cum_sum().over("term"),
            mentions=term.len().over("term"),
            document_share=pl.col("in_document") / pl.col("in_document").max().over("term"),
        )
        .drop("lead")
    )


def _with_slots(candidates: pl.DataFrame, text: Text) -> pl.DataFrame:
    """Adds the term's role in its sentence, and whether the document marks it there."""
    keys = [*_PLACE, "name"]
    named = candidates.with_columns(name=pl.col("term").str.to_lowercase())
    places = named.lazy().select(_PLACE).unique()
    role, first = pl.col("role"), pl.col("start") < pl.col("verb_start")
    slots = (
        text.mentions.join(places, on=_PLACE, how="semi")
        .group_by(*_PLACE, name=pl.col("object").str.to_lowercase())
        .agg(
            subject=(role == "subject").any(),
            passive=((role == "object") & first).any(),
            object=((role == "object") & ~first).any(),
            negated=pl.col("negated").any(),
        )
        .collect()
    )
    return named.join(slots, on=keys, how="left", maintain_order="left")


def _with_features(candidates: pl.DataFrame, lang: str) -> pl.DataFrame:
    language, words = get_language(lang), DEFINING_WORDS[lang]
    text, passage, before, after = (pl.col(name) for name in ("text", "passage", "before", "after"))
    called = words.called | words.is_called | words.we_call
    neighbours: dict[str, Words] = {
        "article": language.articles,
        "indefinite": language.indefinites,
        "be": language.defining,
        "of": language.of,
        "preposition": language.prepositions,
        "conjunction": language.conjunctions,
        "relative": language.relatives,
        "hedge": words.hedges,
        "comma": frozenset(",—:"),
        "bracket": frozenset("("),
        "stop": frozenset(".;"),
    }
    counted = {
        "speakers": words.speakers,
        "hedges": words.hedges,
        "occasions": words.occasions,
        "figures": words.figures,
        "judgements": words.judging_adjectives | words.judging_nouns,
        "demonstratives": words.demonstratives,
        "negators": language.negators,
        "relatives": language.relatives,
        "vague": language.vague,
        "naming": called,
    }
    previous, bare = before.str.extract(r"(\S+)$"), before.str.replace(rf" {any_of(language.articles)}$", "")
    aside = after.str.replace(r"^\( [^)]*\) ", "")
    return candidates.with_columns(
        *(pl.col("pattern").eq_missing(pattern).alias(f"pattern {pattern}") for pattern in PATTERNS),
        *(
            previous.is_in(neighbours[name]).alias(f"after {name}")
            for name in ("article", "indefinite", "bracket")
        ),
        *(
            bare.str.extract(r"(\S+)$").is_in(listed).fill_null(False).alias(f"follows {name}")
            for name, listed in neighbours.items()
        ),
        *(
            aside.str.extract(r"^(\S+)").is_in(listed).alias(f"precedes {name}")
            for name, listed in neighbours.items()
        ),
        *(text.str.count_matches(any_of(listed)).alias(f"count {name}") for name, listed in counted.items()),
        glossed=after.str.starts_with("("),
        has_kind=pl.col("kind").is_not_null(),
        words_before=count_words(bare),
        words_after=count_words(after),
        sentence_words=count_words(text),
        passage_words=count_words(passage),
        long_words=passage.str.count_matches(r"\p{L}{6,}"),
        term_words=count_words(pl.col("term")),
        digits=text.str.count_matches(r"\d+"),
        capitals=text.str.count_matches(r" \p{Lu}"),
        commas=text.str.count_matches(","),
        holes=text.str.count_matches(r"\s[,.]|\s\s|^[\p{Ll},.]") + text.str.contains(r"\w$"),
        in_heading=_spaced(pl.col("heading")).str.contains(
            pl.col("form").str.strip_chars_end(" s"), literal=True
        ),
        is_heading=_spaced(pl.col("heading")).str.len_chars() - pl.col("form").str.len_chars(),
    )


FEATURES = (
    r"^(pattern|after|follows|precedes|count) .*$",
    "strength",
    "constructions",
    "kinds",
    "same_kind",
    "has_kind",
    "mention",
    "mention_in_document",
    "opening",
    "mentions",
    "in_document",
    "document_share",
    "opens_line",
    "since_heading",
    "in_heading",
    "is_heading",
    "defines",
    "following_defines",
    "subject",
    "passive",
    "object",
    "negated",
    "glossed",
    "words_before",
    "words_after",
    "sentence_words",
    "passage_words",
    "long_words",
    "term_words",
    "digits",
    "capitals",
    "commas",
    "holes",
    "prefixed",
    "extended",
    "dangling",
)
