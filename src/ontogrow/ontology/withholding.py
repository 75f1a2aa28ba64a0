"""Takes out of an ontology all that is not its visible content.

What stays is the tree, its labels and synonyms, the statements, the links from verbs to classes, and numbers.
A definition that quotes a document is one of its sentences, so it stays only once a person has accepted it.
"""

import polars as pl

from ontogrow.ontology.conventions import DEFINITIONS, SOURCES
from ontogrow.ontology.reading.earlier import SPO
from ontogrow.ontology.triples import OG, RDFS, SKOS, O, P, S, among, axioms, pairs, text_of

# Our annotations whose values are numbers, our own fixed words or the verb of a visible property.
# Any other may hold a word of the text.
_HARMLESS = (OG.score, OG.count, OG.origin, OG.status, OG.verdict, OG.predicate, OG.inversePredicate)


def withhold(triples: pl.DataFrame, *, with_definitions: bool) -> tuple[pl.DataFrame, int]:
    """The triples that may leave, and the number of definitions that were withheld."""
    ours = triples.filter(OG.holds(P))["s"].unique()
    written = pairs(triples, OG.origin).filter(O.is_in(['"glossary"', '"decision"']))["s"]
    vouched = pl.concat([written, pairs(triples, OG.verdict)["s"]])
    quoted = axioms(triples).filter(P.is_in([*DEFINITIONS, RDFS.comment]), among(pl.col("axiom"), ours))
    quoted = quoted.clear() if with_definitions else quoted.filter(~among(pl.col("axiom"), vouched))
    # A key is the class's first name, which a person may have changed for good reason.
    folded = text_of(O).str.to_lowercase().alias("text")
    labels = pairs(triples, RDFS.label, SKOS.prefLabel).filter(among(S, ours)).select(S, folded)
    keys = pairs(triples, OG.key).with_columns(folded).join(labels, on=["s", "text"], how="semi")
    hidden = (
        (OG.holds(P) & ~P.is_in(_HARMLESS) & ~(P.eq(OG.key) & among(S + O, keys["s"] + keys["o"])))
        | (P.is_in(SOURCES) & among(S, ours))
        | among(S, quoted["axiom"])
        | among(S, pairs(triples, OG.namespace)["s"])
    )
    return triples.filter(~hidden).join(quoted, on=SPO, how="anti", maintain_order="left"), len(quoted)
