"""Definitions and synonyms, of new classes and of the seed's, each with its score and source."""

import polars as pl

from ontogrow.ontology.content import ACCEPTED, ADMITTED, Content
from ontogrow.ontology.conventions import DEFINITIONS, SOURCES, SYNONYMS, Conventions
from ontogrow.ontology.model.classes import Classes
from ontogrow.ontology.model.sources import Sources
from ontogrow.ontology.triples import (
    OG,
    OIO,
    RDFS,
    VERDICT,
    O,
    P,
    S,
    among,
    annotate,
    axiom_notes,
    decimal,
    describe,
    literal,
    merge,
    number_of,
    numbered,
    pairs,
    text_of,
)

_KIND, _TEXT, _NEW = pl.col("kind"), pl.col("text"), pl.col("new")
_DEFINITION, _FOLDED = _KIND == "definition", _TEXT.str.to_lowercase()
_SAME = ["concept", "kind", "folded"]
# One word, of which at least two letters and at least half are capitals: "LVEF", "mRNA", "SCA2".
IS_ABBREVIATION = ~_TEXT.str.contains(" ") & (
    _TEXT.str.count_matches(r"\p{Lu}") >= _TEXT.str.count_matches(r"\p{Ll}").clip(2)
)


def choose_annotations(
    content: Content, classes: Classes, sources: Sources, *, accepted_only: bool
) -> pl.DataFrame:
    """ANNOTATIONS with `node`, `new`, `source` and `evidence`, less those that the seed has.

    A class of the seed that nobody touched gains nothing in an export of what was accepted, whereas a new
    class brings the definition and synonyms that it was accepted with.
    """
    concepts, destination = classes.concepts, sources.destination
    listed = content.annotations.with_columns(folded=_FOLDED)
    others = pl.concat([_earlier(concepts, sources), _unsourced(concepts, sources)], how="diagonal")
    others = others.with_columns(folded=_FOLDED).join(listed, on=_SAME, how="anti", maintain_order="left")
    ranked = listed.filter(ADMITTED).sort(~ACCEPTED, -pl.col("score"), "text", nulls_last=True)
    rows = pl.concat([sources.locate(ranked), others], how="diagonal")
    # A definition of unknown origin may be the user's own words, so no new proposal takes its place.
    rows = rows.sort(~ACCEPTED, pl.col("origin").is_not_null(), maintain_order=True)
    rows = rows.join(concepts.select("concept", "node", "new", "label"), on="concept", maintain_order="left")
    theirs = destination.seed.entities.filter(among("<" + pl.col("iri") + ">", rows.filter(~_NEW)["node"]))
    theirs = theirs.select(
        node="<" + pl.col("iri") + ">", text=pl.concat_list("label", "synonyms", "definition")
    )
    rejected = content.terms.filter(status="rejected").select(pl.col("term").str.to_lowercase()).to_series()
    rows = (
        rows.join(
            theirs.explode("text").select("node", folded=_FOLDED),
            on=["node", "folded"],
            how="anti",
            maintain_order="left",
        )
        .filter(_TEXT != "", ~_NEW | (pl.col("label").str.to_lowercase() != _FOLDED))
        .filter(ACCEPTED | ~among(_FOLDED, rejected))
        .filter(pl.struct(_SAME).is_first_distinct())
        .filter(~_DEFINITION | pl.struct("concept", "kind").is_first_distinct())
    )
    if accepted_only:
        rows = rows.filter(_NEW | ACCEPTED)
    return rows.drop("folded", "label").sort("node", "kind", "text")


def annotation_triple(conventions: Conventions) -> tuple[pl.Expr, pl.Expr, pl.Expr]:
    """The subject, property and value that a chosen row is written as."""
    predicate = (
        pl.when(_DEFINITION).then(pl.lit(conventions.definition)).otherwise(pl.lit(conventions.synonym))
    )
    return pl.col("node"), predicate, conventions.text(_TEXT)


def annotation_triples(annotations: pl.DataFrame, sources: Sources) -> pl.DataFrame:
    conventions = sources.destination.conventions
    triple = annotation_triple(conventions)
    typed = pl.when(~_DEFINITION, IS_ABBREVIATION).then(pl.lit(conventions.abbreviation, pl.String))
    bare = _NEW & pl.col("origin").is_null() & typed.is_null()
    notes = (
        (OG.score, decimal(pl.col("score"))),
        (OG.origin, literal(pl.col("origin"))),
        (OG.verdict, VERDICT),
    )
    return merge(
        [
            annotate(
                annotations.filter(~bare),
                numbered("axiomA"),
                triple,
                *notes,
                *sources.citing,
                (OIO.hasSynonymType, typed),
            ),
            describe(annotations.filter(bare), triple[0], triple[1:]),
        ]
    )


def _unsourced(concepts: pl.DataFrame, sources: Sources) -> pl.DataFrame:
    """What only CONCEPTS holds. The seed's labels are never replaced, so a new name becomes a synonym."""
    new = concepts.filter(_NEW)
    theirs = sources.destination.seed.entities.select("iri", was="label")
    renamed = concepts.filter(~_NEW).join(theirs, on="iri").filter(pl.col("label") != pl.col("was"))
    synonym, proposed = pl.lit("synonym"), pl.lit("proposed")
    return pl.concat(
        [
            renamed.select(
                "concept", kind=synonym, text="label", status=pl.lit("accepted"), origin=pl.lit("decision")
            ),
            new.select("concept", kind=synonym, text="synonyms", status=proposed).explode("text"),
            new.select("concept", kind=pl.lit("definition"), text="definition", status=proposed),
        ],
        how="diagonal",
    ).drop_nulls("text")


def _earlier(concepts: pl.DataFrame, sources: Sources) -> pl.DataFrame:
    """What an earlier build proposed stays a proposal, although its documents may not be in this project."""
    proposed = sources.destination.proposed
    found = proposed.filter(P.is_in([*DEFINITIONS, *SYNONYMS, RDFS.comment]), among(S, concepts["node"]))
    notes = axiom_notes(proposed.filter(~among(S, pairs(proposed, OG.key)["s"])))

    def noted(*predicates: str) -> pl.Expr:
        return pl.col("value").filter(pl.col("note").is_in(predicates)).min()

    notes = notes.group_by(S, P, O).agg(
        score=number_of(noted(OG.score)),
        origin=text_of(noted(OG.origin)),
        source=text_of(noted(*SOURCES)),
        evidence=noted(OG.evidence),
    )
    kind = pl.when(P.is_in(SYNONYMS)).then(pl.lit("synonym")).otherwise(pl.lit("definition"))
    found = found.join(notes, on=["s", "p", "o"], how="left").join(
        concepts.select("concept", s="node"), on="s"
    )
    found = found.with_columns(kind=kind, text=text_of(O), status=pl.lit("proposed"))
    return found.drop("s", "p", "o").sort("concept", "text")
