"""All that the project knows of one concept, of one verb, and of two verbs side by side."""

from typing import Any

import polars as pl
from scipy import sparse

from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.relations.clustering.asium import asium
from ontogrow.relations.clustering.neighbours import compare_verbs, similar_verbs
from ontogrow.reports import class_tree, evidence
from ontogrow.reports.cards import term_sentences
from ontogrow.review.naming import find_concepts, find_terms

Page = dict[str, Any]

_ROWS = 200  # Of each table; its whole length is given beside it.
_SENTENCES = 8
_COMPARED = 60


def concept_page(built: Snapshot, name: str) -> Page:
    """A class, or a term that is none."""
    key = find_concepts(built, [name]).get(name)
    concept = built["hierarchy/concepts"].filter(concept=key).row(0, named=True) if key else None
    words = (concept["terms"] or []) if concept else list(find_terms(built, [name]).values())
    if concept is None and not words:
        raise InputError(f"The project has no class or term {name!r}. It may have been merged or rejected.")
    terms = built["terms"].filter(pl.col("term").is_in(words)).sort("count", descending=True)
    placements = built["hierarchy/placements"].filter(concept=key or "").sort("rank")
    return _relations(built, pl.col("object").is_in(words)) | {
        "concept": concept,
        "terms": terms,
        "lineage": class_tree.lineage(built, key or ""),
        "parents": class_tree.parents_of(built, key or ""),
        "children": _capped(class_tree.children_of(built, key or "")),
        "placements": placements.select(
            "score", name="parent", label=class_tree.label_of(built, pl.col("parent"))
        ),
        "lifted": built["hierarchy/lifted"].filter(concept=key or "").select("verb", "role", "score"),
        "sentences": term_sentences(built, terms["term"][0], _SENTENCES) if terms.height else [],
    }


def verb_index(built: Snapshot) -> pl.DataFrame:
    """Every verb, commonest first."""
    counts = built["relations"].group_by("verb").agg(pl.col("count").sum())
    return counts.sort("count", "verb", descending=[True, False])


def verb_page(built: Snapshot, verb: str, role: str | None) -> Page:
    """The verb's slots, and what fills the one asked for: by default its object."""
    relations = built["relations"]
    slots = _slots(built, verb)
    role = role or slots["role"][0]
    wanted = (pl.col("verb") == verb) & (pl.col("role") == role)
    clusters = built["clusters"].filter(pl.col("verbs").list.contains(verb)).sort(pl.col("verbs").list.len())
    lifted = built["hierarchy/lifted"].filter(wanted).sort(-pl.col("score"), "concept")
    page = _relations(built, wanted)
    similar = similar_verbs(relations, verb)
    shared = relations.filter(
        pl.col("role") == role,
        pl.col("verb").is_in(similar["verb"].implode()),
        pl.col("object").is_in(page["attested"]["rows"]["object"].head(20).implode()),
    )
    return page | {
        "verb": verb,
        "role": role,
        "slots": slots,
        "clusters": clusters.select("cluster", "verbs"),
        "lifted": lifted.select("score", name="concept", label=class_tree.label_of(built, pl.col("concept"))),
        "similar": similar,
        "shared": shared.select("verb", "object", "count"),
        "sentences": evidence.of_mentions(built, verb=verb, role=role, limit=_SENTENCES),
    }


def comparison(built: Snapshot, first: str, second: str, role: str) -> Page:
    """Figure 1 of Béchet et al. A complementary object carries its relation induced for the other verb."""
    roles = pl.concat(_slots(built, verb) for verb in (first, second))["role"].unique(maintain_order=True)
    objects = compare_verbs(built["relations"], first, second, role)
    induced = built["induced"].filter(role=role)

    def complementary(kind: str, other: str) -> Page:
        scores = induced.filter(verb=other).select("object", "score", "status")
        rows = objects.filter(kind=kind).join(scores, on="object", how="left", maintain_order="left")
        return _capped(rows.sort("score", descending=True, nulls_last=True, maintain_order=True), _COMPARED)

    counts = sparse.csr_array(objects.select("count_a", "count_b").to_numpy().T.astype(float))
    return {
        "roles": roles.to_list(),
        "asium": float(asium(counts[[0]], counts[[1]])[0, 0]) if objects.height else 0,
        "first": complementary("first", second),
        "common": _capped(objects.filter(kind="common"), _COMPARED),
        "second": complementary("second", first),
    }


def _slots(built: Snapshot, verb: str) -> pl.DataFrame:
    slots = built["relations"].filter(verb=verb).group_by("role").agg(pl.col("count").sum(), terms=pl.len())
    if slots.is_empty():
        raise InputError(f"The documents have no verb {verb!r}. Give its dictionary form.")
    return slots.sort(pl.col("role") == "object", "count", "role", descending=[True, True, False])


def _relations(built: Snapshot, wanted: pl.Expr) -> Page:
    verdicts = (
        built["decisions"].filter(kind="relation").select("role", "verdict", verb="item", object="target")
    )
    attested = (
        built["relations"]
        .filter(wanted)
        .join(verdicts, on=["verb", "role", "object"], how="left")
        .select("verb", "role", "object", "count", status=pl.col("verdict") + "ed")
        .sort("count", "verb", "role", "object", descending=[True, False, False, False])
    )
    induced = built["induced"].filter(wanted).drop("parts", "cluster")
    return {"attested": _capped(attested), "induced": _capped(induced)}


def _capped(table: pl.DataFrame, rows: int = _ROWS) -> Page:
    return {"rows": table.head(rows), "total": table.height}
