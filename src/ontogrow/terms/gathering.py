"""Gathers the forms of one concept into one term, and labels it with their commonest singular."""

import polars as pl

from ontogrow.models.lexicon import Lexicon
from ontogrow.syntax.extraction.candidates import TALLIES
from ontogrow.terms.forms import read_forms
from ontogrow.terms.synonyms import join_names

# Headings lend capitals to any word, and the start of a sentence lends one to any but a word in camel case.
_WEIGHT_OF_CAPITALS = 1 / 3
_WEIGHT_OF_OPENING = 0.1


def gather_terms(
    candidates: pl.LazyFrame, defined: pl.Series, synonyms: pl.DataFrame, lexicon: Lexicon
) -> pl.DataFrame:
    """One row a term, commonest first: label, other names, head, shape, counts and each tally's share."""
    count, other, shares = pl.col("count"), pl.col("other"), TALLIES[1:]
    forms = read_forms(candidates, pl.concat([defined, *synonyms["phrase", "synonym"]]), lexicon.lang)
    forms = join_names(forms.with_columns(own_key="key"), synonyms, lexicon)
    return (
        forms.drop("head", "shape")
        .join(_labels(forms), on=["noun", "key"], maintain_order="left")
        # Another name says nothing of the label's grammar.
        .with_columns(pl.col(shares) * ~other, own=count * ~other)
        .group_by("term")
        .agg(
            pl.col("head", "shape", "synonyms").first(),
            pl.col("count", "own", "misread", *shares).sum(),
            pl.col("peak").max(),
            variants="form",
            keys=pl.col("key").filter("noun").append(pl.col("form_key")).unique(maintain_order=True),
        )
        .with_columns(pl.col(*shares, "misread") / pl.col("own").clip(1))
        .sort("count", "term", descending=[True, False])
    )


def _labels(forms: pl.DataFrame) -> pl.DataFrame:
    name, key = pl.col("name"), pl.col("key")
    # A verb cedes its lemma to a noun of the same spelling: "canter", but "cantering".
    cedes = ~pl.col("noun") & key.is_in(forms.filter("noun")["key"].implode())
    opening = pl.col("opening") * ~name.str.contains(r"^\p{Lu}\p{Ll}+\p{Lu}")
    weight = (pl.col("count") - (1 - _WEIGHT_OF_OPENING) * opening).round(1)
    weight *= pl.when(name.str.contains(r"\p{Lu}")).then(_WEIGHT_OF_CAPITALS).otherwise(1)
    # The tagger misses some plurals.
    missed = (key + " " + name).is_in((key + " " + name.str.to_lowercase() + "s").implode())
    return (
        forms.with_columns(name=pl.when(cedes).then("form").otherwise("lemma"))
        .group_by("noun", key, "own_key", "other", "borrowed", name, maintain_order=True)
        .agg(pl.col("count", "opening").sum(), pl.col("head", "shape").first())
        .sort("other", pl.col("borrowed") | missed, -weight, name, maintain_order=True)
        .unique(["noun", "key", "own_key", "other"], keep="first", maintain_order=True)
        .group_by("noun", key)
        .agg(pl.col("head", "shape").first(), term=name.first(), synonyms=name.filter("other"))
    )
