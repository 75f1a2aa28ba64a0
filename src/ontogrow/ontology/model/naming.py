"""Gives each class its IRI: the seed's, a numeric ID from a range, or a name made from its key."""

import re

import polars as pl

from ontogrow.ontology.content import ACCEPTED, Content
from ontogrow.ontology.iris import class_name
from ontogrow.ontology.model.destination import Destination, spelled
from ontogrow.ontology.triples import OG, OWL, among, instances, node, on_one_line, pairs

_NEW, _NODE, _KEY = pl.col("new"), pl.col("node"), on_one_line(pl.col("concept"))


def name_classes(content: Content, destination: Destination) -> tuple[pl.DataFrame, list[str]]:
    """The decided CONCEPTS with `node`, and `new` unless the seed holds it as its own; and warnings."""
    concepts = _placed(content, destination)
    stored = {key: f"<{iri}>" for key, iri in content.identifiers.stored().items()}
    concepts = concepts.with_columns(
        id=pl.when(_NODE.is_null()).then(_KEY.replace_strict(stored, default=None, return_dtype=pl.String))
    )
    # Once a change has been merged, its IDs are the seed's, under whatever labels the maintainers chose.
    merged = among(pl.col("id"), destination.seed.entities.select(node(pl.col("iri"))).to_series())
    unnamed = concepts.select(pl.when(_NODE.is_null(), pl.col("id").is_null()).then("concept")).to_series()
    warnings = [
        f"The seed now has {term[1:-1]}, which this project gave to {label!r}, under another name. They are "
        f"taken to be one class. If they are not, change the key on that line of {content.identifiers.file}."
        for term, label in concepts.filter(merged).select("id", "label").sort("id").rows()
    ]
    concepts = concepts.with_columns(
        node=pl.coalesce(_NODE, "id", destination.mint(spelled(unnamed, class_name))),
        new=_NEW & ~merged.fill_null(False),
    )
    return concepts.drop("id"), warnings + _space_warnings(content, destination, unnamed.count())


def assign_identifiers(content: Content, destination: Destination) -> None:
    """Store an ID for each new class. The accepted come first, in case the range runs out."""
    identifiers = content.identifiers
    identifiers.check()
    if identifiers.pattern and identifiers.range:
        waiting = _placed(content, destination).filter(_NODE.is_null())
        waiting = waiting.sort(~ACCEPTED, -pl.col("score"), "concept", nulls_last=True)
        taken = {term[1:-1] for term in destination.terms_under(identifiers.space(destination.prefixes))}
        identifiers.assign(waiting.select(_KEY).to_series().to_list(), taken, destination.prefixes)


def _placed(content: Content, destination: Destination) -> pl.DataFrame:
    """With the `node` that the seed has for each class or individual, if any."""
    individuals = destination.keyed(instances(destination.whole, OWL.NamedIndividual))
    earlier = _KEY.replace_strict(individuals, default=None, return_dtype=pl.String)
    concepts = content.hierarchy.concepts.with_columns(pl.col("individual").fill_null(False))
    concepts = concepts.with_columns(
        node=pl.coalesce(node(pl.col("iri")), pl.when("individual").then(earlier))
    )
    return concepts.with_columns(new=_NODE.is_null() | among(_NODE, pairs(destination.proposed, OG.key)["s"]))


def _space_warnings(content: Content, destination: Destination, unnumbered: int) -> list[str]:
    identifiers, prefix = content.identifiers, destination.prefix
    instead = f"{unnumbered:,} new classes are named under {prefix} instead"
    if unnumbered and identifiers.pattern and identifiers.range:
        return [f"--id-range {identifiers.range} is used up, so {instead}. Build with a wider range."]
    if unnumbered and identifiers.pattern:
        return [f"--id-pattern mints no ID without an --id-range, so {instead}."]
    if unnumbered and re.search("_#$", prefix) and destination.terms_under(prefix.removesuffix("#")):
        return [
            f"--base-iri {content.base_iri} starts the seed's own IDs, and gives names that look like "
            'them. For real IDs, build with --base-iri "" and with --id-pattern and --id-range.'
        ]
    return []
