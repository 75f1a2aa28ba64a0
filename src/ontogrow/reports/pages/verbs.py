"""One verb, and two verbs side by side."""

import polars as pl
from scipy import sparse

from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.relations.clustering.asium import asium
from ontogrow.relations.clustering.neighbours import compare_verbs, similar_verbs
from ontogrow.reports.pages.rows import Page, label_of

_REJECTED = pl.col("status") == "rejected"


def verb_index(built: Snapshot) -> pl.DataFrame:
    """Every verb, commonest first."""
    counts = built["relations"].group_by("verb").agg(pl.col("count").sum())
    return counts.sort("count", "verb", descending=[True, False])


def verb_page(built: Snapshot, verb: str, role: str | None) -> Page:
    """The verb's slots, and what fills the one asked for: by default its object, or else its commonest."""
    slots = _slots(built, verb)
    role = role or slots["role"][0]
    wanted = (pl.col("verb") == verb) & (pl.col("role") == role)
    clusters = built["clusters"].filter(pl.col("verbs").list.contains(verb)).sort(pl.col("verbs").list.len())
    tables = relation_tables(built, wanted)
    rejected = pl.concat(rows.filter(_REJECTED)["object"] for rows in tables.values())
    refused = built["hierarchy/concepts"].explode("terms").filter(pl.col("terms").is_in(rejected.implode()))
    lifted = (
        built["hierarchy/lifted"]
        .filter(wanted)
        .sort(-pl.col("score"), "concept")
        .select(
            name="concept",
            label=label_of(built, pl.col("concept")),
            status=pl.when(pl.col("concept").is_in(refused["concept"].implode())).then(pl.lit("rejected")),
        )
    )
    # The measures compare objects, so this slot's terms are given to them as objects.
    in_slot = built["relations"].filter(role=role).with_columns(role=pl.lit("object"))
    return tables | {
        "verb": verb,
        "role": role,
        "slots": slots,
        "clusters": clusters.select("cluster", "verbs"),
        "lifted": lifted,
        "similar": similar_verbs(in_slot, verb, in_slot.height),
    }


def comparison(built: Snapshot, first: str, second: str, role: str | None) -> Page:
    """Figure 1 of Béchet et al., by default in a slot that both verbs have, and what is induced from it."""
    slots = (
        pl.concat(_slots(built, verb) for verb in (first, second))
        .group_by("role")
        .agg(pl.col("count").sum(), verbs=pl.len())
        .sort("verbs", pl.col("role") == "object", "count", "role", descending=[True, True, True, False])
    )
    role = role or slots["role"][0]
    objects = compare_verbs(built["relations"], first, second, role)
    tables = [
        relation_tables(built, (pl.col("verb") == verb) & (pl.col("role") == role))
        for verb in (first, second)
    ]
    attested = pl.concat(table["attested"] for table in tables)
    rejected = attested.filter(_REJECTED | (pl.col("term_status") == "rejected"))["object"]
    status = pl.when(pl.col("object").is_in(rejected.implode())).then(pl.lit("rejected"))
    regions = {
        kind: objects.filter(kind=kind).select("object", status=status)
        for kind in ("first", "common", "second")
    }
    counts = sparse.csr_array(objects.select("count_a", "count_b").to_numpy().T.astype(float))
    return regions | {
        "role": role,
        "slots": slots.select("role", "count"),
        "asium": float(asium(counts[[0]], counts[[1]])[0, 0]) if objects.height else 0,
        "induced": {
            own: table["induced"].join(regions[other], on="object", how="semi", maintain_order="left")
            for own, other, table in zip(("first", "second"), ("second", "first"), tables, strict=True)
        },
    }


def relation_tables(built: Snapshot, wanted: pl.Expr) -> dict[str, pl.DataFrame]:
    verdicts = (
        built["decisions"]
        .filter(kind="relation", edit="")
        .select("role", "verdict", verb="item", object="target")
    )
    attested = (
        built["relations"]
        .filter(wanted)
        .join(verdicts, on=["verb", "role", "object"], how="left")
        .select("verb", "role", "object", "count", status=pl.col("verdict") + "ed")
        .sort("count", "verb", "role", "object", descending=[True, False, False, False])
    )
    induced = (
        built["induced"].filter(wanted).select("verb", "role", "object", "score", "source_verb", "status")
    )
    return {"attested": with_term_status(built, attested), "induced": with_term_status(built, induced)}


def with_term_status(built: Snapshot, relations: pl.DataFrame) -> pl.DataFrame:
    """`term_status` is "rejected" where the object is a rejected term, and otherwise null."""
    rejected = built["terms"].filter(_REJECTED).select(object="term", term_status="status")
    return relations.join(rejected, on="object", how="left", maintain_order="left")


def _slots(built: Snapshot, verb: str) -> pl.DataFrame:
    slots = built["relations"].filter(verb=verb).group_by("role").agg(pl.col("count").sum())
    if slots.is_empty():
        raise InputError(f"The documents have no verb {verb!r}. Give its dictionary form.")
    return slots.sort(pl.col("role") == "object", "count", "role", descending=[True, True, False])
