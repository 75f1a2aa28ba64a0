"""Which verbs take the same objects, from the counts alone."""

import numpy as np
import polars as pl
from scipy import sparse

from ontogrow.numeric.matrices import count_matrix, damped, keys, positions, ppmi, unit_rows
from ontogrow.numeric.vectors import Floats
from ontogrow.relations.clustering.asium import asium

COMPARISON = pl.Schema({"object": pl.String, "count_a": pl.UInt32, "count_b": pl.UInt32, "kind": pl.String})
SIMILAR = pl.Schema({"verb": pl.String, "score": pl.Float64, "asium": pl.Float64, "common": pl.UInt32})


def compare_verbs(relations: pl.DataFrame, a: str, b: str, role: str = "object") -> pl.DataFrame:
    """The paper's Figure 1: the objects that are "common", and those of the "first" or "second" verb only."""
    first = relations.filter(verb=a, role=role).select("object", count_a="count")
    second = relations.filter(verb=b, role=role).select("object", count_b="count")
    kind = (
        pl.when(count_b=0)
        .then(pl.lit("first"))
        .when(count_a=0)
        .then(pl.lit("second"))
        .otherwise(pl.lit("common"))
    )
    return (
        first.join(second, on="object", how="full", coalesce=True)
        .fill_null(0)
        .with_columns(kind=kind)
        .sort("kind", pl.col("count_a") + pl.col("count_b"), "object", descending=[False, True, False])
        .cast(COMPARISON)
    )


def profiles(relations: pl.DataFrame, verbs: pl.DataFrame) -> sparse.csr_array:
    """A unit row for each verb over the heads in its slots. Heads that every verb takes weigh nothing."""
    contexts = keys(relations, "role", "head")
    everyone = keys(pl.concat([relations.select("verb"), verbs]), "verb")
    counts = damped(count_matrix(relations, everyone, contexts))
    return unit_rows(ppmi(counts[positions(verbs, everyone)], counts.sum(axis=0)))


def usage_similarity(first: sparse.csr_array, second: sparse.csr_array) -> Floats:
    """The cosine of profiles, shrunk because two rare verbs that share one noun are not thereby alike."""
    shared = (first.sign() @ second.sign().T).toarray()
    return np.asarray((first @ second.T).toarray() * shared / (shared + 2))


def similar_verbs(relations: pl.DataFrame, verb: str, limit: int = 10) -> pl.DataFrame:
    """The verbs used most like this one, with the paper's measure and the number of common objects."""
    verbs = keys(relations, "verb")
    own = np.flatnonzero((verbs["verb"] == verb).to_numpy())
    if not own.size:
        return SIMILAR.to_frame()
    rows = profiles(relations, verbs)
    objects = relations.filter(role="object")
    counts = count_matrix(objects, verbs, keys(objects, "object"))
    return (
        verbs.with_columns(
            score=usage_similarity(rows[own], rows)[0].round(4),
            asium=asium(counts[own], counts)[0].round(4),
            common=(counts.sign() @ counts[own].sign().T).toarray()[:, 0],
        )
        .filter(pl.col("verb") != verb, pl.col("score") > 0)
        .sort("score", "verb", descending=[True, False])
        .head(limit)
        .cast(SIMILAR)
    )


def closest_sources(pairs: pl.DataFrame, usage: pl.DataFrame) -> pl.Series:
    """For each pair (verb, role, head), the closest verb by Asium that takes its head, or null."""
    sources = np.full(pairs.height, None)
    for (role,), asked in pairs.with_row_index("row").group_by("role"):
        attested = usage.filter(role=role)
        verbs, heads = keys(attested, "verb"), keys(attested, "head")
        counts = count_matrix(attested, verbs, heads)
        takers, names = counts.T.tocsr().sign(), verbs["verb"].to_numpy()
        known = asked.with_columns(verb=positions(asked, verbs), head=positions(asked, heads))
        for (verb,), rows in known.filter(pl.col("head") >= 0).group_by("verb"):
            closeness = asium(counts[[verb]], counts)[0] if verb != -1 else np.zeros(verbs.height)
            ranked = takers[rows["head"].to_numpy()].multiply(closeness + 1).tocsr()
            sources[rows["row"].to_numpy()] = names[ranked.argmax(axis=1)]
    return pl.Series("source_verb", sources.tolist(), dtype=pl.String)
