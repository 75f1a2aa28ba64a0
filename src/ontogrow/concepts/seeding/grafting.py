"""Joins the classes found in the text to the seed.

A class that the seed already has becomes that class, and keeps the seed's parents. Any other is added only if
it can go under the seed: because it is the kind of thing that the seed holds (`scope.py`), because the user
listed it, or because the text makes it a kind of a class that is there. The rest stay candidates.
"""

from collections.abc import Sequence

import polars as pl

from ontogrow.concepts.evidence.nodes import Sources
from ontogrow.concepts.inventory import Concept, concept_table, read_concepts, term_classes
from ontogrow.concepts.links import acyclic, edge_table, read_links
from ontogrow.concepts.seeding.linking import beside_seed, link_to_seed
from ontogrow.concepts.seeding.offers import Offers, gather_offers, trust
from ontogrow.concepts.seeding.scope import wanted_nodes
from ontogrow.concepts.seeding.seed_graph import SeedTree
from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import PLACEMENTS, Hierarchy, Seed

MIN_BELONGING = 0.5  # To be added on that ground alone.
_PLACEMENTS = 5


def graft(
    found: Hierarchy,
    seed: Seed,
    scope: pl.DataFrame,
    sources: Sources,
    sentences: pl.LazyFrame,
    lexicon: Lexicon,
    *,
    under: Sequence[str] = (),
    free_standing: bool = False,
    room: int = 3000,
) -> Hierarchy:
    """The seed's classes and links, with what is new placed among them.

    Up to `room` candidate terms may become classes. `free_standing` keeps the classes that find no place.
    """
    tree = SeedTree(seed)
    old, new, renamed = _recognise(tree, read_concepts(found.concepts), scope, sources.terms)
    belongs = dict(scope.filter(pl.col("match").is_null()).select("term", "belongs").iter_rows())
    likely = sources.terms.filter(pl.col("term").is_in([t for t, p in belongs.items() if p >= MIN_BELONGING]))
    offered = term_classes(likely.sort(-pl.col("score"), "term"), [*old, *new], "corpus", room)
    belongs |= {concept.concept: 1.0 for concept in new if concept.origin == "glossary"}

    # A small seed says little of what belongs in it, so there a link is enough for all but the most foreign.
    possible = {term for term, chance in belongs.items() if chance >= MIN_BELONGING * trust(tree)}
    asked = [concept for concept in (*new, *offered) if concept.concept in possible]
    allowed = wanted_nodes(tree, under) - tree.unsatisfiable
    offers = gather_offers(tree, [*old, *asked], allowed, sources, sentences, lexicon)
    from_text = [
        link._replace(parent=renamed.get(link.parent, link.parent))
        for link in read_links(found.edges)
        if link.concept not in renamed
    ]
    belonging = {term for term, chance in belongs.items() if chance >= MIN_BELONGING}
    links = link_to_seed(offers, from_text, belonging, tree)

    placed = {link.concept for link in links}
    kept = [c for c in new if c.concept in placed or c.origin == "glossary" or free_standing]
    kept += [concept for concept in offered if concept.concept in placed]
    keys = {concept.concept for concept in (*old, *kept)}
    others = [link for link in from_text if link.concept not in placed and keys.issuperset(link[:2])]
    links += beside_seed(others, allowed, tree)
    for concept in kept:
        if concept.concept in placed and concept.origin == "corpus":
            concept.score = max(belongs.get(concept.concept, 0), min(concept.score, MIN_BELONGING))

    lifted = found.lifted.with_columns(pl.col("concept").replace(renamed))
    return Hierarchy(
        concept_table(old + kept),
        pl.concat([_seed_edges(seed, tree), edge_table(acyclic(links))]).sort("concept", "parent"),
        _placements(offers, tree),
        lifted.filter(pl.col("concept").is_in(sorted(keys))).unique(
            ["verb", "role", "concept"], keep="first", maintain_order=True
        ),
    )


def _recognise(
    tree: SeedTree, concepts: Sequence[Concept], scope: pl.DataFrame, terms: pl.DataFrame
) -> tuple[list[Concept], list[Concept], dict[str, str]]:
    """The seed's classes with the terms that name them; the other classes; and each match's new key."""
    described = tree.entities.select(
        "iri", "label", "synonyms", "definition", "origin", pl.col("score").fill_null(1)
    ).iter_rows()
    old = [
        Concept(key, label, origin, iri, synonyms=synonyms, definition=definition or "", score=score)
        for key, (iri, label, synonyms, definition, origin, score) in zip(tree.keys, described, strict=True)
    ]
    counts = dict(terms.join(scope, on="term", how="semi").select("term", "count").iter_rows())
    matches = {term: (match, iri) for term, match, iri in scope["term", "match", "iri"].iter_rows() if match}
    owners = {term: old[tree.node[iri]] for term, (match, iri) in matches.items() if match != "obsolete"}
    new, renamed = [], {}
    for concept in concepts:
        match = matches.get(concept.concept, (None,))[0]
        if match == "same" or (match == "synonym" and concept.origin != "glossary"):
            owner = owners[concept.concept]
            renamed[concept.concept], owner.verbs = owner.concept, owner.verbs or concept.verbs
            owners |= dict.fromkeys(concept.terms, owner)
        elif match != "obsolete" or concept.origin == "glossary":
            new.append(concept)
    taken = {term for concept in new for term in concept.terms}
    for term, owner in sorted(owners.items()):
        if term in counts and term not in taken:
            owner.terms.append(term)
            owner.count += counts[term]
    return old, new, renamed


def _seed_edges(seed: Seed, tree: SeedTree) -> pl.DataFrame:
    key = pl.col("child", "parent").replace_strict(tree.iris, tree.keys, default=None, return_dtype=pl.String)
    edges = seed.edges.with_columns(key).drop_nulls(["child", "parent"]).rename({"child": "concept"})
    empty = edge_table([])
    return pl.concat(
        [empty, edges.with_columns(pl.col("score").fill_null(1), basis=[])], how="diagonal_relaxed"
    ).cast(empty.schema)


def _placements(offers: dict[str, Offers], tree: SeedTree) -> pl.DataFrame:
    rows = [
        (key, rank, tree.keys[node], tree.iris[node], round(probability, 4))
        for key, offer in offers.items()
        for rank, (node, probability) in enumerate(
            sorted(offer.places.items(), key=lambda place: (-round(place[1], 4), place[0]))[:_PLACEMENTS], 1
        )
    ]
    return pl.DataFrame(rows, schema=PLACEMENTS, orient="row").sort("concept", "rank")
