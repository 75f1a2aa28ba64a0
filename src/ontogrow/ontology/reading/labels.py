"""The names of a seed's entities, from the annotations of RDFS, SKOS, SKOS-XL and OBO."""

import re
from urllib.parse import unquote

import polars as pl

from ontogrow.ontology.conventions import DEFINITIONS
from ontogrow.ontology.triples import (
    DCTERMS,
    OBO,
    OG,
    OIO,
    OWL,
    RDFS,
    SKOS,
    Namespace,
    O,
    P,
    S,
    among,
    bare,
    language_of,
    node,
    pairs,
    text_of,
)

SKOS_XL = Namespace("http://www.w3.org/2008/05/skos-xl#")

_LABELS = (RDFS.label, SKOS.prefLabel, SKOS_XL.prefLabel)
# Broad, narrow and related synonyms name something else.
_SYNONYMS = (
    *(SKOS.altLabel, SKOS.hiddenLabel, SKOS_XL.altLabel, SKOS_XL.hiddenLabel),
    *(OIO.hasExactSynonym, OIO.hasSynonym, OBO.IAO_0000111, OBO.IAO_0000118),
)
_DEFINITIONS = (*DEFINITIONS, RDFS.comment)
_REPLACEMENTS = (OBO.IAO_0100001, DCTERMS.isReplacedBy, OIO.consider)
_COMMON_LANGUAGE = "en"  # Most ontologies are labelled in it, whatever else they have.
_HUMP = re.compile(r"(?<=[a-zà-ÿ]{2})(?=[A-ZÀ-Þ])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_TEXT, _LANGUAGE = pl.col("text"), pl.col("language")


def describe_entities(entities: pl.DataFrame, triples: pl.DataFrame, lang: str) -> pl.DataFrame:
    """SEED_ENTITIES, less `origin` and `score`, for a table of terms `s` and their `kind`."""
    labels = _texts(triples, _LABELS, lang)
    keys = _texts(triples, (OG.key,), lang, verbatim=True)
    table = entities.with_columns(iri=bare(S), deprecated=among(S, _deprecated(triples)))
    # A readable IRI is a better name than a label in a third language.
    foreign = ~_LANGUAGE.is_in([lang, _COMMON_LANGUAGE]) & S.str.contains(r"[#/:]\p{L}[\p{L}_-]{2,}>$")
    for name, texts in (
        ("label", labels.filter(~foreign.fill_null(False))),
        ("definition", _texts(triples, _DEFINITIONS, lang)),
        ("key", keys),
    ):
        table = table.join(texts.unique("s", keep="first").select(S, _TEXT.alias(name)), on="s", how="left")
    usable = _LANGUAGE.is_null() | _LANGUAGE.eq(lang)
    spelled = table.filter(~among(S, labels.filter(usable)["s"])).select(S, "iri")
    spelled = spelled.with_columns(text=pl.Series([_words(iri) for iri in spelled["iri"]], dtype=pl.String))
    table = table.join(spelled.select(S, _TEXT), on="s", how="left").with_columns(
        label=pl.coalesce("label", _TEXT)
    )
    humped = labels.filter(usable, _TEXT.str.contains(r"^\S*(\p{Ll}{2}\p{Lu}|_)\S*$"))
    others = pl.concat(
        [
            humped.select(S, text=pl.Series([split_humps(text) for text in humped["text"]], dtype=pl.String)),
            pl.concat([labels, _texts(triples, _SYNONYMS, lang)]).filter(usable).select(S, _TEXT),
            spelled.filter(~_TEXT.str.contains(r"\d{3}|^\P{L}*$")).select(S, _TEXT),
            # Two classes that the user merged leave two keys on one.
            keys.filter(~S.is_first_distinct()).select(S, _TEXT),
        ]
    )
    synonyms = others.join(table.select(S, "label").unique(), on="s").filter(pl.col("label") != _TEXT)
    table = table.join(synonyms.group_by("s").agg(synonyms=_TEXT.unique().sort()), on="s", how="left")
    table = table.join(_replacements(triples), on="s", how="left")
    return table.with_columns(pl.col("synonyms", "replaced_by").fill_null([])).drop("text")


def _replacements(triples: pl.DataFrame) -> pl.DataFrame:
    """OBO ontologies name a replacement by its IRI or by its ID, and a merged class by an alternative ID."""
    named = pl.coalesce(text_of(O).str.replace(r"^(\w+):(\w+)$", OBO.iri + "${1}_${2}"), bare(O))
    stated = triples.filter(P.is_in(_REPLACEMENTS)).sort(P.eq(OIO.consider), O).select(S, iri=named)
    merged = pairs(triples, OIO.hasAlternativeId).sort(S).select(s=node(named), iri=bare(S))
    return (
        pl.concat([merged, stated]).group_by("s").agg(replaced_by=pl.col("iri").unique(maintain_order=True))
    )


def split_humps(name: str) -> str:
    """The words of an identifier: "hasTopping" is "has topping", and "DNASequence" is "DNA sequence"."""
    words = _HUMP.sub(" ", name).replace("_", " ").split()
    return " ".join(word.lower() if word[1:].islower() else word for word in words)


def _words(iri: str) -> str:
    return split_humps(unquote(re.split("[#/:]", iri.rstrip("#/"))[-1])) or iri


def _texts(
    triples: pl.DataFrame, predicates: tuple[str, ...], lang: str, *, verbatim: bool = False
) -> pl.DataFrame:
    """The values of the predicates, best first: in the language, untagged, English, other."""
    forms = pairs(triples, SKOS_XL.literalForm).select(o=S, form=O)
    found = triples.filter(P.is_in(predicates)).join(forms, on="o", how="left")
    value = pl.coalesce("form", "o")
    text = text_of(value)
    if not verbatim:
        text = text.str.normalize("NFC").str.replace_all(r"\s+", " ").str.strip_chars()
    found = found.select(S, P, text=text, language=language_of(value)).filter(_TEXT != "")
    preference = _LANGUAGE.fill_null("").replace_strict({_COMMON_LANGUAGE: 2, "": 1, lang: 0}, default=3)
    order = P.replace_strict(predicates, range(len(predicates)), return_dtype=pl.UInt8)
    return found.sort(preference, order, _LANGUAGE, _TEXT)


def _deprecated(triples: pl.DataFrame) -> pl.Series:
    flagged = P.eq(OWL.deprecated) & O.str.contains(r'(?i)^"(true|1)"')
    retired = O.is_in([OWL.DeprecatedClass, OWL.DeprecatedProperty, OIO.ObsoleteClass])
    return triples.filter(flagged | retired)["s"]
