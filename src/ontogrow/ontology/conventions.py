"""How a seed writes labels, definitions, synonyms and sources, so that additions look like the rest of it."""

import re
from dataclasses import dataclass
from urllib.parse import quote

import polars as pl

from ontogrow.ontology.triples import (
    DC,
    DCTERMS,
    OBO,
    OG,
    OIO,
    OWL,
    RDFS,
    SKOS,
    O,
    P,
    S,
    among,
    instances,
    language_of,
    literal,
    pairs,
    text_of,
)

DEFINITIONS = (SKOS.definition, OBO.IAO_0000115, DCTERMS.description, DC.description)
SYNONYMS = (SKOS.altLabel, OIO.hasExactSynonym, OBO.IAO_0000118)
SOURCES = (DCTERMS.source, OIO.hasDbXref, DC.source, OBO.IAO_0000119)

MIN_LABELS = 3  # Fewer show no habit.
MIN_CASE_SHARE = 0.8
MIN_COMMENTS = 5
MIN_COMMENT_SHARE = 0.3  # Comments on this share of the classes serve as definitions, if nothing else does.
# The compound labels that show each style of capitals, other than sentence case.
_CAPITALS = {
    "camel": r"^\p{Lu}\p{Ll}+(\p{Lu}\p{Ll}*)+$",
    "title": r"^\p{Lu}\S*( (\P{Ll}\S*|\p{Ll}{1,4}))* \p{Lu}\S*$",
}
_ABBREVIATIONS = (OBO.OMO_0003000, OBO.OMO_0003012)  # "Abbreviation" and "acronym".
_CURIE = re.compile(r"[A-Za-z][\w.-]*:[^\s\"<>]+")


@dataclass(frozen=True)
class Conventions:
    lang: str | None  # The tag of literals, or None where the seed leaves them untagged.
    label: str = RDFS.label
    definition: str = SKOS.definition
    synonym: str = SKOS.altLabel
    source: str = DCTERMS.source
    case: str = ""
    obo: bool = False
    namespace: str | None = None  # The OBO namespace that nearly every class has.
    abbreviation: str | None = None  # The OBO synonym type of abbreviations.

    def text(self, value: pl.Expr) -> pl.Expr:
        return literal(value, self.lang)

    def cased(self, label: str) -> str:
        """A word with a capital of its own, such as "pH" or "mRNA", is never changed."""
        words = label.split(" ")
        raised = [word[:1].upper() + word[1:] if word.islower() else word for word in words]
        match self.case:
            case "camel":
                return "".join(raised)
            case "snake":
                return "_".join(words)
            case "title":  # Short words inside a title are mostly prepositions and articles.
                inside = range(1, len(words) - 1)
                return " ".join(
                    word if place in inside and len(word) < 4 else raised[place]
                    for place, word in enumerate(words)
                )
            case "sentence":
                return " ".join([raised[0], *words[1:]])
        return label

    @property
    def class_source(self) -> str:
        """On a class, an OBO cross-reference would say that the class is the same as the document."""
        return DCTERMS.source if self.source == OIO.hasDbXref else self.source

    def cited(self, document: str) -> str:
        return xref(document) if self.source == OIO.hasDbXref else document


def xref(document: str) -> str:
    """A document's name as an OBO cross-reference, which has a prefix and no space."""
    if _CURIE.fullmatch(document):
        return document
    prefix = "doi" if re.match(r"10\.\d{4,}/", document) else "file"
    return f"{prefix}:{quote(document, safe='/()')}"


def find_conventions(triples: pl.DataFrame, lang: str, *, thesaurus: bool, obo: bool) -> Conventions:
    """The commonest way on the classes that people wrote. `obo` says that the seed is in an OBO format."""
    made = pairs(triples, OG.key)["s"]
    classes = instances(triples, OWL.Class, RDFS.Class, SKOS.Concept)
    said = triples.filter(among(S, classes), ~among(S, made), O.str.starts_with('"'))
    uses = dict(said["p"].value_counts().rows())
    obo = obo or any(predicate.startswith(f"<{OIO.iri}") for predicate in uses)

    def commonest(choices: tuple[str, ...], counts: dict[str, int]) -> str:
        default = choices[obo]  # The first choice is the usual one, and the second is OBO's.
        return max(choices, key=lambda choice: (counts.get(choice, 0), choice == default))

    label = (
        SKOS.prefLabel if thesaurus or uses.get(SKOS.prefLabel, 0) > uses.get(RDFS.label, 0) else RDFS.label
    )
    definition = commonest(DEFINITIONS, uses)
    enough = max(MIN_COMMENTS, MIN_COMMENT_SHARE * len(classes))
    if not obo and definition not in uses and uses.get(RDFS.comment, 0) >= enough:
        definition = RDFS.comment
    on_axioms = triples.filter(P.is_in(SOURCES), among(S, instances(triples, OWL.Axiom)))
    labels = said.filter(P.eq(label)).select(O, tag=language_of(O))
    untagged = 2 * labels["tag"].null_count() > len(labels)
    spaces = said.filter(P.eq(OIO.hasOBONamespace))["o"]
    return Conventions(
        obo=obo,
        lang=None if untagged else lang,
        label=label,
        definition=definition,
        synonym=commonest(SYNONYMS, uses),
        source=commonest(SOURCES, dict(on_axioms["p"].value_counts().rows())),
        case=_case(labels.filter(pl.col("tag").fill_null(lang) == lang).select(text_of(O))["o"]),
        namespace=spaces[0] if spaces.n_unique() == 1 and 2 * len(spaces) > len(labels) else None,
        abbreviation=_abbreviation(triples),
    )


def _case(labels: pl.Series) -> str:
    """The name of the style that nearly all labels have; empty if they keep the case of running text."""

    def mostly(some: pl.Series, pattern: str, fewest: int = MIN_LABELS) -> bool:
        return len(some) >= fewest and some.str.contains(pattern).sum() >= MIN_CASE_SHARE * len(some)

    compound = labels.filter(labels.str.contains(r"[ _]|\p{Ll}\p{Lu}"))
    if mostly(compound, r"^[^\s_]+(_[^\s_]+)+$"):
        return "snake"
    if not mostly(labels.filter(labels.str.contains(r"^\p{L}\p{Ll}")), r"^\p{Lu}"):  # Acronyms show nothing.
        return ""
    return next((name for name, pattern in _CAPITALS.items() if mostly(compound, pattern, 1)), "sentence")


def _abbreviation(triples: pl.DataFrame) -> str | None:
    declared = pairs(triples, RDFS.subPropertyOf).filter(O.eq(OIO.SynonymTypeProperty))["s"]
    types = pl.concat([declared, pairs(triples, OIO.hasSynonymType)["o"]]).unique().to_frame("s")
    named = types.join(pairs(triples, RDFS.label), on="s", how="left").filter(
        (S + O.fill_null("")).str.contains("(?i)abbreviation|acronym") | S.is_in(_ABBREVIATIONS)
    )
    return min(named["s"], default=None)
