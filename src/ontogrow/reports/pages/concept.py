"""All that the project knows of one class, or of a term that is none."""

import polars as pl

from ontogrow.errors import InputError
from ontogrow.pipeline.snapshot import Snapshot
from ontogrow.reports import evidence
from ontogrow.reports.pages import class_tree
from ontogrow.reports.pages.rows import STANDING, Page, label_of
from ontogrow.reports.pages.verbs import relation_tables
from ontogrow.tables import PART_OF

_DEFINITIONS = 5  # Offered for a term that is no class.


def identify(built: Snapshot, name: str) -> Page:
    """The row of CONCEPTS, or a like one with no `concept`. `name` is its key, and `terms` rows of TERMS."""
    concepts, terms = built["hierarchy/concepts"], built["terms"]
    owners = concepts.filter(concept=name)
    if owners.is_empty():
        owners = concepts.filter(pl.col("terms").list.contains(name))
    if owners.height:
        row = owners.row(0, named=True)
        named = terms.filter(pl.col("term").is_in(row["terms"] or [])).sort("count", descending=True)
        return row | {"name": row["concept"], "terms": named}
    found = terms.filter(term=name)
    if found.is_empty():
        raise InputError(f"The project has no class or term {name!r}. It may have been merged or removed.")
    row = found.select("count", "score", "status", name="term", label="term").row(0, named=True)
    return row | {"concept": None, "terms": found}


def parts(built: Snapshot, tree: pl.DataFrame, name: str) -> Page:
    """What a reviewer can change: its definitions, synonyms, parents and children."""
    one = identify(built, name)
    key = one["name"]
    notes = built["annotations"].filter(concept=key).sort(~STANDING, -pl.col("score"), maintain_order=True)
    parents = class_tree.parents_of(built, key)
    refused = built["decisions"].filter(kind="parent", item=key, verdict="reject")["target"]
    placements = (
        built["hierarchy/placements"]
        .filter(~pl.col("parent").is_in([*parents["name"], *refused]), concept=key)
        .join(built["hierarchy/concepts"].select("label", parent="concept"), on="parent")
        .sort("rank")
    )
    synonyms = notes.filter(kind="synonym").select("text", "status").to_dicts()
    noted = {row["text"] for row in synonyms}
    settled = "seed" if one["status"] == "seed" else None  # Such as the label of a class merged into it.
    synonyms += [{"text": text, "status": settled} for text in one.get("synonyms") or () if text not in noted]
    definitions, sourced_parents = _sourced(built, _offered_definitions(built, one, notes), parents)
    if (own := one.get("definition")) and all(row["text"] != own for row in definitions):
        definitions.insert(0, {"text": own, "status": settled, "stands": True})
    return one | {
        "definitions": definitions,
        "synonyms": synonyms,
        "waiting": tree.filter(concept=key)["waiting"].first(),
        "lineage": class_tree.lineage(built, key),
        "parents": sourced_parents,
        "placements": placements.select("label", "score", name="parent"),
        "children": class_tree.children_of(built, key).select("name", "label", "status", "link"),
    }


def concept_page(built: Snapshot, tree: pl.DataFrame, name: str) -> Page:
    page = parts(built, tree, name)
    lifted = built["hierarchy/lifted"].filter(concept=page["name"]).select("verb", "role")
    tables = relation_tables(built, pl.col("object").is_in(page["terms"]["term"].implode()))
    rejected = pl.concat(
        rows.filter(status="rejected").select("verb", "role", "status") for rows in tables.values()
    )
    lifted = lifted.join(rejected.unique(), on=["verb", "role"], how="left", maintain_order="left")
    return page | tables | {"links": links(built, page["name"]), "lifted": lifted}


def links(built: Snapshot, key: str) -> pl.DataFrame:
    """The neighbourhood: parents, children, parts and wholes, and then the other statements, best first."""
    kind = pl.when("individual").then(pl.lit("is a")).otherwise(pl.lit("kind of"))
    own = built["hierarchy/concepts"].filter(concept=key)["individual"].any()
    stated = (
        built["statements"]
        .filter(pl.col("status") != "candidate", (pl.col("subject") == key) | (pl.col("object") == key))
        .sort(
            pl.col("status") == "rejected",
            pl.col("predicate") != PART_OF,
            -pl.col("score"),
            maintain_order=True,
        )
        .with_columns(outgoing=pl.col("subject") == key)
        .with_columns(name=pl.when("outgoing").then("object").otherwise("subject"))
    )
    found = [
        class_tree.parents_of(built, key)
        .with_columns(individual=own)
        .with_columns(predicate=kind, outgoing=True),
        class_tree.children_of(built, key).with_columns(predicate=kind, outgoing=False),
        stated.with_columns(label=label_of(built, pl.col("name"))),
    ]
    return pl.concat(rows.select("predicate", "outgoing", "name", "label", "status") for rows in found)


def _offered_definitions(built: Snapshot, one: Page, notes: pl.DataFrame) -> pl.DataFrame:
    """`stands` tells those in the ontology from those that are only on offer."""
    offered = notes.filter(kind="definition")
    if one["concept"] is None:
        found = built["definitions"].filter(term=one["name"]).head(_DEFINITIONS)
        offered = found.with_columns(status=pl.lit("candidate"))
    return offered.select("text", "status", "doc", "sentence", stands=STANDING)


def _sourced(built: Snapshot, *tables: pl.DataFrame) -> list[list[Page]]:
    """Each table's rows, with the place of the sentence that they come from. The text is scanned once."""
    keys = pl.concat(rows.select("doc", "sentence") for rows in tables).drop_nulls().unique()
    places = evidence.quoting(built, keys).select("doc", "document", "page", "offset", sentence="offset")
    places = places.unique(keys.columns, keep="first")
    return [
        rows.join(places, on=keys.columns, how="left", maintain_order="left").drop(keys.columns).to_dicts()
        for rows in tables
    ]
