"""Reads the user's ontology or SKOS vocabulary into the tables that the stages need."""

from pathlib import Path

import polars as pl

from ontogrow.errors import InputError
from ontogrow.ontology.conventions import DEFINITIONS, SYNONYMS
from ontogrow.ontology.iris import class_name
from ontogrow.ontology.memo import Memo
from ontogrow.ontology.reading.axioms import disjoint_groups, subsumptions
from ontogrow.ontology.reading.earlier import is_grown, manifest, separate
from ontogrow.ontology.reading.imports import CATALOG, Closure, read_closure
from ontogrow.ontology.reading.labels import describe_entities
from ontogrow.ontology.triples import (
    OG,
    OWL,
    RDF,
    RDFS,
    SKOS,
    O,
    P,
    S,
    among,
    axiom_notes,
    bare,
    instances,
    is_named,
    merge,
    number_of,
    pairs,
    text_of,
)
from ontogrow.tables import SEED_DISJOINT, SEED_EDGES, SEED_ENTITIES, Seed

_PROPERTIES = (OWL.ObjectProperty, OWL.TransitiveProperty, OWL.SymmetricProperty)


def read_seed(path: Path, lang: str, *, fetch_imports: bool = False, cache: Path | None = None) -> Seed:
    """The classes (or SKOS concepts) and object properties of a file and of what it imports.

    What an earlier build made, and the user has since deleted, is a deprecated row with its `key`.
    """
    closure = read_closure(path, "again" if fetch_imports else "never", Memo(cache))
    seed = tabulate(closure, lang)
    if seed.entities.is_empty() and not is_grown(closure.main.triples):
        missing = "".join(f" It imports {iri}, which is not beside it." for iri in closure.missing[:3])
        raise InputError(
            f"{path} was read as {closure.main.syntax}, and has no class, concept or property.{missing} "
            "Give an ontology or a SKOS vocabulary, or build without --seed."
        )
    return seed


def seed_files(path: Path, *, cache: Path | None = None) -> list[Path]:
    """The local files that a seed is read from."""
    files = [document.path for document in read_closure(path, memo=Memo(cache)).documents]
    catalogs = dict.fromkeys(file.with_name(CATALOG) for file in files)
    return files + [catalog for catalog in catalogs if catalog.is_file()]


def tabulate(closure: Closure, lang: str) -> Seed:
    parts = [separate(document.triples) for document in closure.documents]
    proposed = merge(part.proposed for part in parts)
    # Proposed classes and links are part of the tree. Every build proposes the rest afresh.
    afresh = P.is_in([*DEFINITIONS, *SYNONYMS, RDFS.comment]) | among(S, instances(proposed, *_PROPERTIES))
    triples = merge([*(part.own for part in parts), proposed.filter(~afresh)])
    is_a = subsumptions(triples)
    classes = _named(instances(triples, OWL.Class, RDFS.Class), is_a["s"], is_a["o"])
    broader = pl.concat([pairs(triples, SKOS.broader), pairs(triples, SKOS.narrower).select(s=O, o=S)])
    kinds_of_concept = is_a.filter(O.eq(SKOS.Concept))["s"]
    concepts = _named(instances(triples, SKOS.Concept, *kinds_of_concept), broader["s"], broader["o"])
    # An ontology may hold a few concepts, and a thesaurus a few classes; only one of the two grows.
    thesaurus = len(concepts) > len(classes.filter(~among(S, kinds_of_concept)))
    nodes, kind, links = (concepts, "concept", broader) if thesaurus else (classes, "class", is_a)
    properties = _named(instances(triples, *_PROPERTIES))
    found = pl.concat(
        [nodes.with_columns(kind=pl.lit(kind)), properties.with_columns(kind=pl.lit("property"))]
    )
    entities = _with_origins(
        describe_entities(found, triples, lang), proposed.rename({"p": "note", "o": "value"}), ["s"]
    )
    whole = merge(document.triples for document in closure.documents)
    verbs = among(S, instances(whole, *_PROPERTIES))
    deleted = [
        _deleted(whole, OG.classes, pairs(whole, OG.key).filter(~verbs), kind),
        _deleted(whole, OG.properties, pairs(whole, OG.key).filter(verbs), "property"),
    ]
    edges = _acyclic(links.filter(among(S, nodes["s"]), among(O, nodes["s"]), S != O).unique())
    edges = edges if thesaurus else _without_shortcuts(edges, pairs(triples, RDFS.subClassOf))
    edges = _with_origins(
        edges, axiom_notes(proposed).filter(P.is_in([RDFS.subClassOf, SKOS.broader])), ["s", "o"]
    )
    disjoint = disjoint_groups(triples).filter(among(O, nodes["s"]))
    disjoint = disjoint.group_by("s").agg(O.unique().sort()).filter(O.list.len() > 1).select(O).unique()
    return Seed(
        entities=pl.concat([entities.select(list(SEED_ENTITIES)).cast(SEED_ENTITIES), *deleted]).sort(
            "kind", "iri"
        ),
        edges=edges.select(child=bare(S), parent=bare(O), origin="origin", score="score")
        .cast(SEED_EDGES)
        .sort("child", "parent"),
        disjoint=disjoint.sort("o")
        .with_row_index("group")
        .explode("o", empty_as_null=False)
        .select("group", iri=bare(O))
        .cast(SEED_DISJOINT),
    )


def _named(*terms: pl.Series) -> pl.DataFrame:
    built_in = OWL.holds(S) | RDF.holds(S) | RDFS.holds(S) | SKOS.holds(S) | OG.holds(S)
    return pl.concat(terms).unique().to_frame("s").filter(is_named(S), ~built_in)


def _with_origins(table: pl.DataFrame, notes: pl.DataFrame, on: list[str]) -> pl.DataFrame:
    """Adds `origin` and `score`, from each `note` and `value` that an earlier build left on its proposals."""
    origin, score = (pl.col("value").filter(pl.col("note") == note).min() for note in (OG.origin, OG.score))
    found = notes.group_by(on).agg(origin=text_of(origin), score=number_of(score))
    return table.join(found, on=on, how="left").with_columns(pl.col("origin").fill_null("seed"))


def _deleted(triples: pl.DataFrame, predicate: str, present: pl.DataFrame, kind: str) -> pl.DataFrame:
    keys = set(present.select(text_of(O))["o"])
    rows: list[tuple[object, ...]] = [
        (
            f"urn:ontogrow:deleted:{kind}:{class_name(key)}",
            kind,
            key,
            terms,
            None,
            True,
            key,
            [],
            "seed",
            None,
        )
        for key, terms in manifest(triples, predicate).items()
        if key not in keys
    ]
    return pl.DataFrame(rows, schema=SEED_ENTITIES, orient="row")


def _acyclic(links: pl.DataFrame) -> pl.DataFrame:
    """Classes on a cycle are equivalent: the first by IRI becomes their parent, and takes their parents."""
    import networkx as nx

    inner = links.filter(among(S, links["o"]), among(O, links["s"]))
    cycles = [cycle for cycle in nx.strongly_connected_components(nx.DiGraph(inner.rows())) if len(cycle) > 1]
    first = {member: min(cycle) for cycle in cycles for member in cycle}
    if not first:
        return links
    outward = links.filter(S.replace(first) != O.replace(first)).with_columns(S.replace(first))
    members = pl.DataFrame({"s": list(first), "o": list(first.values())}).filter(S != O)
    return pl.concat([outward, members]).unique()


def _without_shortcuts(edges: pl.DataFrame, stated: pl.DataFrame) -> pl.DataFrame:
    """Drops each implied edge that a longer path implies as well."""
    import networkx as nx

    implied = edges.join(stated, on=["s", "o"], how="anti")
    graph = nx.DiGraph(edges.rows() if len(implied) else [])
    shortcuts = [
        (child, parent)
        for child, parent in implied.rows()
        if any(parent in nx.descendants(graph, other) for other in graph[child] if other != parent)
    ]
    return edges.join(pl.DataFrame(shortcuts, edges.schema, orient="row"), on=["s", "o"], how="anti")
