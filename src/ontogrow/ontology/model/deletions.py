"""Finds the proposals that somebody deleted in an editor, from an earlier export that is now the seed."""

from typing import NamedTuple

import polars as pl

from ontogrow.ontology.content import ADMITTED, Content
from ontogrow.ontology.model.additions import build_additions
from ontogrow.ontology.model.annotations import annotation_triple
from ontogrow.ontology.model.destination import load_ground
from ontogrow.ontology.model.relations import PHRASE, choose_links
from ontogrow.ontology.reading.earlier import SPO
from ontogrow.ontology.triples import among, merge


class Deletions(NamedTuple):
    """Rows of the tables of these names, each with only the columns that identify it."""

    annotations: pl.DataFrame
    statements: pl.DataFrame
    induced: pl.DataFrame


def find_deletions(content: Content) -> Deletions | None:
    """What the tables propose and the ontology leaves out, because it or its verb was deleted."""
    destination = load_ground(content)
    if all(part.deleted.is_empty() for part in destination.parts):
        return None
    additions = build_additions(content, destination, accepted_only=False)
    chosen, held = additions.chosen, merge([additions.ontology, destination.known])
    verbs = destination.seed.entities.filter("deprecated", kind="property")["key"].drop_nulls()

    def absent(rows: pl.DataFrame, s: pl.Expr, p: pl.Expr, o: pl.Expr) -> pl.DataFrame:
        return rows.with_columns(s=s, p=p, o=o).join(held, on=SPO, how="anti", maintain_order="left")

    annotations = absent(chosen.annotations, *annotation_triple(destination.conventions))
    statements = [
        absent(chosen.statements, *map(pl.col, SPO)),
        content.statements.filter(ADMITTED, among(pl.col("predicate"), verbs)),
    ]
    links = choose_links(chosen.relations.records.join(chosen.verbs.properties, on="predicate"))
    links = links.filter(status="induced").rename({"term": "object"})
    induced = [
        absent(links, *map(pl.col, ("property", "link", "node"))),
        content.induced.filter(among(PHRASE, verbs), status="validated"),
    ]
    return Deletions(
        annotations.select("concept", "kind", "text"),
        pl.concat(rows.select("subject", "predicate", "object") for rows in statements),
        pl.concat(rows.select("verb", "role", "object") for rows in induced),
    )
