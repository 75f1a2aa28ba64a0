"""Describes a term in a sentence for the models.

No feature is a word, so the same models serve every language and field.
"""

import polars as pl

from ontogrow.definitions.passages import any_of, count_words, spaced
from ontogrow.languages.inflection import load_inflector
from ontogrow.languages.notation import Words
from ontogrow.languages.registry import get_language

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


def with_features(candidates: pl.DataFrame, lang: str) -> pl.DataFrame:
    language = get_language(lang)
    words = language.definitions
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
        "hedge": words.hedges | words.auxiliaries,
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
        "qualifiers": words.qualifiers,
    }
    frequency = load_inflector(lang).frequency
    rarest = {term: min(map(frequency, term.lower().split())) for term in candidates["term"].unique()}
    kinds = {kind: frequency(kind) for kind in candidates["kind_head"].drop_nulls().unique()}
    name = pl.col("form").str.strip_chars_end(" s")
    previous, bare = before.str.extract(r"(\S+)$"), before.str.replace(rf" {any_of(language.articles)}$", "")
    # What follows the kind tells this one from the rest of its kind.
    after_kind = (
        pl.col("plain")
        .str.splitn(" " + pl.col("kind_head").str.to_lowercase().str.head(-1), 2)
        .struct[1]
        .str.replace(r"^\S* ", "")
    )
    aside = after.str.replace(r"^\( [^)]*\) ", "")
    return candidates.with_columns(after_kind=after_kind).with_columns(
        *(
            pl.col("after_kind").str.extract(r"^(\S+)").is_in(listed).alias(f"kind {name}")
            for name, listed in neighbours.items()
            if name in ("of", "preposition", "relative", "comma", "stop")
        ),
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
        constructions=pl.col("pattern").filter(~pl.col("extended")).count().over("term"),
        best_strength=pl.col("strength").min().over("term"),
        words_after_kind=count_words(pl.col("after_kind")),
        kind_frequency=pl.col("kind_head").replace_strict(kinds, default=None, return_dtype=pl.Float64),
        # "X is a resource of the API" tells nothing of X if it is said of Y and Z too.
        same_words=pl.when(count_words(after) > 5).then(pl.col("term").n_unique().over("after")),
        clause_before=count_words(bare.str.extract(r"[^,;:—(]*$", 0)),
        clause_after=count_words(aside.str.extract(r"^.?[^,;:—(]*", 0)),
        repeated=pl.col("plain").str.count_matches(name, literal=True),
        remark=pl.col("pattern").is_null() & after.str.contains(_remark(lang)),
        constructed=pl.col("pattern").is_not_null(),
        term_frequency=pl.col("term").replace_strict(rarest, return_dtype=pl.Float64),
        renamed=~pl.col("form").str.contains(spaced(pl.col("term")).str.head(-2), literal=True),
        ranked=aside.str.contains(rf"^(?:\S+ ){{1,4}}{any_of(words.superlatives)}"),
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
        title_surplus=pl.when(spaced(pl.col("title")).str.contains(name, literal=True)).then(
            pl.col("title").str.len_chars().cast(pl.Int32) - name.str.len_chars()
        ),
        in_heading=spaced(pl.col("heading")).str.contains(name, literal=True),
        heading_surplus=pl.col("heading").str.len_chars().cast(pl.Int32) - name.str.len_chars(),
        fragment=text.str.contains(r"^\p{Ll}") & (before != ""),
    )


def _remark(lang: str) -> str:
    """What follows a term in a remark, a simile, a denial or a guess. A definition would have a pattern."""
    language = get_language(lang)
    words = language.definitions
    follows = (
        language.articles | language.negators | words.similes | words.judging_adjectives | words.judging_nouns
    )
    verb = any_of(language.defining | words.was)
    unsure = any_of(language.negators | words.hedges)
    return rf"^(?:\( [^)]*\) )?(?:{unsure} |(?:\S+ )?{verb} (?:\S+ )?{any_of(follows)})"


FEATURES = (
    r"^(pattern|nearby|kind|after|follows|precedes|count) .*$",
    "strength",
    "is_subject",
    "constructed",
    "term_frequency",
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
    "heading_surplus",
    "title_surplus",
    "since_title",
    "fragment",
    "ranked",
    "renamed",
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
    "remark",
    "best_strength",
    "nested",
    "to_next",
    "from_last",
    "terms_beside",
    "new_terms",
    "term_place",
    "rarer_terms",
    "resumed",
    "goes_on",
    "words_after_kind",
    "kind_frequency",
    "same_words",
    "clause_before",
    "clause_after",
    "repeated",
)
