"""Offers each class its definitions and synonyms, with their sources.

The seed's own definition stands, then a glossary's, then the best that the documents give. The others are
candidates for a reviewer. A synonym is offered only if it is new to the class and names no other class.
"""

import polars as pl

from ontogrow.definitions.choosing import MIN_SCORE
from ontogrow.definitions.passages import spaced
from ontogrow.tables import ANNOTATIONS
from ontogrow.terms.spelling import term_keys
from ontogrow.terms.variants import resolve

_OFFERED_DEFINITIONS = 3
# The share of each construction's pairs that are synonyms, roughly. They only order the review.
_SYNONYM_SCORES = {"abbreviation": 0.95, "also called": 0.9, "or": 0.8}
_UNSTATED_SYNONYM_SCORE = 0.7


def offer_annotations(
    concepts: pl.DataFrame,
    terms: pl.DataFrame,
    definitions: pl.DataFrame,
    synonyms: pl.LazyFrame,
    sentences: pl.LazyFrame,
    glossary: pl.DataFrame,
    lang: str,
) -> pl.DataFrame:
    """ANNOTATIONS, with a class's best definition first."""
    owners = concepts.select("concept", term="terms").explode("term").drop_nulls()
    names = _names(concepts, lang)
    entries = (
        glossary.with_columns(key=term_keys(glossary["term"], lang))
        .join(names.unique("key", keep="first").select("key", "concept"), on="key", maintain_order="left")
        .with_columns(score=1.0, origin=pl.lit("glossary"))
    )
    defined = _definitions(concepts, entries, definitions.join(owners, on="term", maintain_order="left"))
    others = pl.concat(
        [
            entries.select("concept", "score", "origin", text="synonyms", joined=True).explode("text"),
            _stated_synonyms(synonyms.sort(pl.all()).collect(), owners, terms, lang),
            _joined_names(concepts, owners, terms),
        ],
        how="diagonal_relaxed",
    )
    both = [
        defined,
        _with_sentences(_new_synonyms(others.drop_nulls("text"), concepts, names, lang), sentences),
    ]
    table = pl.concat([ANNOTATIONS.to_frame(), *both], how="diagonal_relaxed")
    return table.select(ANNOTATIONS.names()).cast(ANNOTATIONS).sort("concept", "kind", maintain_order=True)


def _names(concepts: pl.DataFrame, lang: str) -> pl.DataFrame:
    """The key of each name of each class: labels first, then terms, then synonyms."""
    columns = {"label": pl.concat_list("label"), "term": pl.col("terms"), "synonym": pl.col("synonyms")}
    names = pl.concat(
        concepts.select("concept", name=listed, source=pl.lit(source)).explode("name")
        for source, listed in columns.items()
    ).drop_nulls()
    return names.with_columns(key=term_keys(names["name"], lang))


def _definitions(concepts: pl.DataFrame, entries: pl.DataFrame, found: pl.DataFrame) -> pl.DataFrame:
    given = entries.filter(pl.col("definition") != "").select("concept", "score", "origin", text="definition")
    # Of a class's several terms, the one with the surest definition comes first.
    found = found.sort(-pl.col("score").first().over("term"), maintain_order=True).with_columns(
        origin=pl.lit("corpus")
    )
    seeded = concepts.filter(pl.col("origin") == "seed", pl.col("definition") != "")["concept"].implode()
    place = pl.int_range(pl.len()).over("concept")
    chosen = (place == 0) & (pl.col("score") >= MIN_SCORE) & ~pl.col("concept").is_in(seeded)
    return (
        pl.concat([given, found], how="diagonal")
        .unique(["concept", "text"], keep="first", maintain_order=True)
        .filter(place < _OFFERED_DEFINITIONS)
        .with_columns(kind=pl.lit("definition"), status=_status(chosen))
    )


def _status(chosen: pl.Expr) -> pl.Expr:
    entered = pl.when(pl.col("origin") == "glossary").then(pl.lit("accepted")).otherwise(pl.lit("proposed"))
    return pl.when(chosen).then(entered).otherwise(pl.lit("candidate"))


def _stated_synonyms(
    stated: pl.DataFrame, owners: pl.DataFrame, terms: pl.DataFrame, lang: str
) -> pl.DataFrame:
    """Each name of a stated pair, for the class of the other name."""
    score = pl.col("pattern").replace_strict(_SYNONYM_SCORES, return_dtype=pl.Float64)
    sides = (("phrase", "synonym"), ("synonym", "phrase"))
    pairs = pl.concat(stated.select("doc", "sentence", known=a, text=b, score=score) for a, b in sides)
    term, other = (
        pl.Series(resolve(pairs[side].to_list(), terms, lang), dtype=pl.String) for side in ("known", "text")
    )
    pairs = pairs.with_columns(term=term, other=other).join(owners, on="term", maintain_order="left")
    # A name that the terms keep apart is used in other senses too.
    own = pl.col("other").is_null() | (pl.col("other") == pl.col("term"))
    return pairs.select("concept", "text", "score", "doc", "sentence", origin=pl.lit("corpus"), joined=own)


def _joined_names(concepts: pl.DataFrame, owners: pl.DataFrame, terms: pl.DataFrame) -> pl.DataFrame:
    """The terms that a class has gathered, with their own synonyms."""
    gathered = owners.join(terms.select("term", "synonyms"), on="term", maintain_order="left")
    names = pl.concat(
        [
            gathered.select("concept", text=pl.concat_list("term", "synonyms")),
            concepts.filter(pl.col("origin") != "seed").select("concept", text="synonyms"),
        ]
    )
    return names.explode("text").with_columns(
        score=_UNSTATED_SYNONYM_SCORE, origin=pl.lit("corpus"), joined=True
    )


def _new_synonyms(
    others: pl.DataFrame, concepts: pl.DataFrame, names: pl.DataFrame, lang: str
) -> pl.DataFrame:
    seed = pl.col("concept").is_in(concepts.filter(origin="seed")["concept"].implode())
    had = names.filter((pl.col("source") == "label") | (seed & (pl.col("source") == "synonym")))
    others = others.with_columns(key=term_keys(others["text"], lang))
    elsewhere = names.join(others, on="key").filter(
        pl.col("concept") != pl.col("concept_right"), pl.col("source") != "synonym"
    )
    taken = pl.col("key").is_in(elsewhere["key"].implode()) & (pl.col("origin") != "glossary")
    return (
        others.join(had, on=["concept", "key"], how="anti", maintain_order="left")
        .filter(~taken)
        .with_columns(
            pl.col("joined").any().over("concept", "key"),
            # The spelling of the class or its term is the corpus's usual one, unlike that of one sentence.
            text=pl.when(pl.col("origin") == "glossary")
            .then("text")
            .otherwise(pl.col("text").last().over("concept", "key")),
        )
        .unique(["concept", "key"], keep="first", maintain_order=True)
        .with_columns(kind=pl.lit("synonym"), status=_status(pl.col("joined")))
    )


def _with_sentences(synonyms: pl.DataFrame, sentences: pl.LazyFrame) -> pl.DataFrame:
    """Gives a synonym that no sentence states the first sentence that uses it."""
    synonyms = synonyms.with_columns(
        form=pl.when(pl.col("doc").is_null(), origin="corpus").then(spaced(pl.col("text")))
    )
    forms = synonyms["form"].drop_nulls().unique().sort().to_list()
    if not forms:
        return synonyms
    # A search for one word of each is much cheaper than the spacing of every sentence.
    words = [max(form.split(), key=len, default="") for form in forms]
    uses = (
        sentences.filter(pl.col("text").str.to_lowercase().str.replace_all("’", "'").str.contains_any(words))
        .select("doc", "sentence", form=spaced(pl.col("text")).str.extract_many(forms, overlapping=True))
        .explode("form")
        .drop_nulls()
        .sort("doc", "sentence")
        .unique("form", keep="first")
        .collect(engine="streaming")
    )
    return synonyms.join(uses, on="form", how="left", maintain_order="left").with_columns(
        pl.coalesce(name, f"{name}_right") for name in ("doc", "sentence")
    )
