"""Builds the class hierarchy from terms, relations and patterns."""

from collections.abc import Sequence

import polars as pl

from ontogrow.concepts.arranging import arrange
from ontogrow.concepts.attachment import attach
from ontogrow.concepts.editing import apply_decisions
from ontogrow.concepts.evidence.compounds import head_links, short_form_links
from ontogrow.concepts.evidence.patterns import pattern_links
from ontogrow.concepts.evidence.profiles import Profiles, count_slots
from ontogrow.concepts.groups import group_objects
from ontogrow.concepts.inventory import Concept, concept_table, glossary_classes, term_classes, term_rows
from ontogrow.concepts.lifting import extents, lift, typical_verbs
from ontogrow.concepts.links import Link, edge_table
from ontogrow.concepts.nouns import describe_nouns, fold_synonyms
from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import CONCEPTS, EDGES, LIFTED, PLACEMENTS, Hierarchy

_TERMS_SHARE = 0.9  # The rest of the classes are kept for groups.


def build_hierarchy(
    terms: pl.DataFrame,
    relations: pl.DataFrame,
    clusters: pl.DataFrame,
    induced: pl.DataFrame,
    hyponyms: pl.DataFrame,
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

    nouns = fold_synonyms(describe_nouns(concepts, terms, relations, lexicon), lang)
    concepts = nouns.concepts
    evidence = head_links(nouns, lexicon) + pattern_links(hyponyms, nouns, lang)
    evidence += short_form_links(nouns, lexicon)
    if glossary_only:
        links = attach(nouns, evidence, lexicon)
    else:
        profiles = Profiles(nouns.vectors, count_slots(relations, concepts))
        groups = group_objects(relations, clusters, induced, concepts, profiles)
        known = terms.filter("nominal", pl.col("status") != "rejected")
        concepts, links = arrange(
            nouns, evidence, groups, lexicon, set(known["term"]), max_classes - len(concepts)
        )
        _claim_terms(concepts, known)
    return apply_decisions(_tables(concepts, links, relations), decisions, lang, terms)


def _claim_terms(concepts: Sequence[Concept], nouns: pl.DataFrame) -> None:
    """A group whose name the corpus uses takes that term's mentions."""
    counts, used = dict(nouns.select("term", "count").iter_rows()), term_rows(concepts)
    for concept in concepts:
        if concept.origin == "group" and concept.label in counts and concept.label not in used:
            concept.terms, concept.count = [concept.label], counts[concept.label]


def _tables(concepts: list[Concept], links: list[Link], relations: pl.DataFrame) -> Hierarchy:
    slots, extent = count_slots(relations, concepts), extents(concepts, links)
    for concept, verbs in zip(concepts, typical_verbs(extent, slots), strict=True):
        concept.verbs = concept.verbs or verbs
    lifted = lift(concepts, extent, slots)
    return Hierarchy(concept_table(concepts), edge_table(links), PLACEMENTS.to_frame(), lifted)
