"""Builds the class hierarchy from terms, relations and patterns."""

from collections.abc import Sequence

import polars as pl

from ontogrow.concepts.arranging import arrange, head_links
from ontogrow.concepts.attachment import attach
from ontogrow.concepts.editing import apply_decisions
from ontogrow.concepts.groups import group_objects
from ontogrow.concepts.inventory import Concept, concept_table, fold_synonyms, glossary_classes, term_classes
from ontogrow.concepts.lifting import extents, lift, typical_verbs
from ontogrow.concepts.links import Link, edge_table
from ontogrow.concepts.patterns import pattern_links
from ontogrow.concepts.profiles import Profiles, Slots, count_slots
from ontogrow.concepts.senses import Reading, read_labels
from ontogrow.lexicon.resources import Lexicon
from ontogrow.tables import CONCEPTS, EDGES, LIFTED, PLACEMENTS, Hierarchy

_TERMS_SHARE = 0.9  # The rest of the classes are kept for groups.


def build_hierarchy(
    terms: pl.DataFrame,
    relations: pl.DataFrame,
    clusters: pl.DataFrame,
    induced: pl.DataFrame,
    hyponyms: pl.DataFrame | pl.LazyFrame,
    lexicon: Lexicon,
    *,
    glossary: Sequence[str] = (),
    glossary_only: bool = False,
    decisions: pl.DataFrame | None = None,
    max_classes: int = 3000,
) -> Hierarchy:
    """The classes, their links and what they do with verbs. Placements are left empty.

    Glossary entries, accepted terms and classes made by decisions are kept even past `max_classes`.
    """
    lang, terms = lexicon.lang, terms.sort(-pl.col("count").cast(pl.Int64), "term")
    concepts = glossary_classes(glossary, terms, lang)
    if not glossary_only:
        concepts += term_classes(terms, concepts, lang, int(_TERMS_SHARE * max_classes))
    if not concepts:
        empty = Hierarchy(CONCEPTS.to_frame(), EDGES.to_frame(), PLACEMENTS.to_frame(), LIFTED.to_frame())
        return apply_decisions(empty, decisions, lang, terms)

    head_of = dict(terms.select("term", "head").iter_rows())
    heads = [head_of.get(concept.concept) for concept in concepts]
    labels = [concept.label for concept in concepts]
    vectors = lexicon.embedder.embed(labels)
    readings = [Reading() for _ in concepts]
    if lexicon.wordnet:
        readings = read_labels(labels, lexicon.wordnet, Profiles(vectors, _slots(concepts, relations)), heads)
        accepted = terms.filter(pl.col("status") == "accepted")["term"]
        fixed = {*accepted, *(concept.concept for concept in concepts if concept.origin == "glossary")}
        kept = fold_synonyms(concepts, readings, vectors, fixed)
        concepts, readings, heads = (
            [concepts[i] for i in kept],
            [readings[i] for i in kept],
            [heads[i] for i in kept],
        )
        vectors = vectors[kept]

    evidence = head_links(concepts, heads, readings, lang)
    evidence += pattern_links(hyponyms.lazy().collect(), concepts, vectors, lang)
    if glossary_only:
        links = attach(concepts, readings, evidence, vectors, lexicon)
    else:
        profiles = Profiles(vectors, _slots(concepts, relations))
        groups = group_objects(relations, clusters, induced, _rows(concepts), profiles)
        nouns = terms.filter("nominal", pl.col("status") != "rejected")
        new, links = arrange(
            concepts, readings, evidence, groups, lexicon, set(nouns["term"]), max_classes - len(concepts)
        )
        concepts += _with_terms(new, nouns, concepts)
    return apply_decisions(_tables(concepts, links, relations), decisions, lang, terms)


def _rows(concepts: Sequence[Concept]) -> dict[str, int]:
    return {term: row for row, concept in enumerate(concepts) for term in concept.terms}


def _slots(concepts: Sequence[Concept], relations: pl.DataFrame) -> Slots:
    return count_slots(relations, _rows(concepts), len(concepts))


def _with_terms(groups: list[Concept], nouns: pl.DataFrame, concepts: Sequence[Concept]) -> list[Concept]:
    """A group whose name the corpus uses takes that term's mentions."""
    counts, used = dict(nouns.select("term", "count").iter_rows()), _rows(concepts)
    for group in groups:
        if group.label in counts and group.label not in used:
            group.terms, group.count = [group.label], counts[group.label]
    return groups


def _tables(concepts: list[Concept], links: list[Link], relations: pl.DataFrame) -> Hierarchy:
    slots, extent = _slots(concepts, relations), extents(concepts, links)
    for concept, verbs in zip(concepts, typical_verbs(extent, slots), strict=True):
        concept.verbs = concept.verbs or verbs
    lifted = lift(concepts, extent, slots)
    return Hierarchy(concept_table(concepts), edge_table(links), PLACEMENTS.to_frame(), lifted)
