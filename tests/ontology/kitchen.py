"""A small project's tables, written out by hand, and ways to vary them."""

from dataclasses import replace

import polars as pl

from ontogrow import tables
from ontogrow.ontology.content import Content
from ontogrow.ontology.seed import read_seed
from ontogrow.sparql.local import PREFIXES

BASE = "https://example.org/kitchen#"
SENTENCES = {
    (1, 0): "Boil the water, then boil the white rice.",
    (1, 120): "Fry the rice and the eggplants in olive oil.",
    (2, 0): "Vegetables such as onions are cheap.",
    (2, 40): 'Chop\x0c the onion, "finely" <b>&</b> \\ quickly.',
    (2, 90): "Do not fry the onion. The water boils.",
    (2, 130): "Chop the onion for a minute.",
}
MENTIONS = [
    (1, 0, "boil", "object", "water"),
    (1, 0, "boil", "object", "white rice"),
    (1, 120, "fry", "object", "rice"),
    (1, 120, "fry", "object", "eggplant"),
    (1, 120, "fry", "in", "olive oil"),
    (2, 40, "chop", "object", "onion"),
    (2, 90, "boil", "subject", "water"),
    (2, 130, "chop", "object", "onion"),
    (2, 130, "chop", "for", "minute"),
]
PARENTS = {
    "rice": "food",
    "vegetable": "food",
    "olive oil": "food",
    "aubergine": "vegetable",
    "onion": "vegetable",
}


def table(schema, rows=(), **defaults):
    return pl.DataFrame([defaults | row for row in rows], schema=schema)


def decisions(*rows):
    """Each row is a kind, item, target and verdict."""
    fields = ("kind", "item", "target", "verdict")
    numbered = [
        dict(zip(fields, row, strict=True), id=f"d{number}", time=f"2026-03-01T10:{number:02}:00+00:00")
        for number, row in enumerate(rows)
    ]
    return table(tables.DECISIONS, numbered, role="", author="curator")


def hierarchy(words, parents, lifted=()):
    concepts = [
        {"concept": word, "label": word, "terms": [word], "count": 100 - place % 100}
        for place, word in enumerate(words)
    ]
    edges = [{"concept": child, "parent": parent} for child, parent in parents.items()]
    return tables.Hierarchy(
        table(tables.CONCEPTS, concepts, origin="corpus", synonyms=[], verbs=[], score=0.8),
        table(tables.EDGES, edges, score=0.93, origin="wordnet", basis=["in the wordnet"]),
        table(tables.PLACEMENTS),
        table(tables.LIFTED, lifted),
    )


def content(sentences, mentions, classes, *, aliases=(), clusters=(), induced=(), **options):
    aliases = dict(aliases)
    fields = ("doc", "sentence", "verb", "role", "object")
    rows = [dict(zip(fields, row, strict=True)) for row in mentions]
    mentions = table(tables.MENTIONS, rows, negated=False, plausibility=1.0, start=5, verb_start=0)
    relations = mentions.group_by("verb", "role", pl.col("object").replace(aliases)).len("count")
    words = sorted({*relations["object"], *classes.concepts["concept"]})
    documents = [
        {"document": "cookbook.pdf", "doc": 1, "pages": [0, 100]},
        {"document": "notes.txt", "doc": 2},
    ]
    texts = [{"doc": doc, "sentence": start, "text": text} for (doc, start), text in sentences.items()]
    terms = [{"term": word, "variants": [word, f"{word}s"]} for word in words]
    return Content(
        documents=table(tables.DOCUMENTS, documents, status="read", pages=[]),
        sentences=table(tables.SENTENCES, texts).lazy(),
        mentions=mentions.lazy(),
        aliases=table(tables.ALIASES, [{"phrase": phrase, "term": term} for phrase, term in aliases.items()]),
        terms=table(tables.TERMS, terms, count=2, score=0.5, status="proposed", nominal=True),
        relations=relations,
        clusters=table(tables.CLUSTERS, clusters),
        induced=table(tables.INDUCED, induced, role="object", status="validated", parts=[]),
        hierarchy=classes,
        **{"decisions": decisions(), "title": "Kitchen", "lang": "en", "base_iri": BASE} | options,
    )


def kitchen(**options):
    lifted = [{"verb": "chop", "role": "object", "concept": "vegetable", "score": 0.6, "members": ["onion"]}]
    classes = hierarchy(["food", "water", *PARENTS], PARENTS, lifted)
    concept = pl.col("concept")
    stated = pl.when(concept == "onion")
    classes = replace(
        classes,
        concepts=classes.concepts.with_columns(
            terms=pl.when(concept == "aubergine").then(["aubergine", "eggplant"]).otherwise("terms")
        ),
        edges=classes.edges.with_columns(
            doc=stated.then(pl.lit(2, pl.UInt64)),
            sentence=stated.then(pl.lit(0, pl.UInt32)),
            score=stated.then(0.4).otherwise("score"),
        ),
    )
    parts = [{"name": "language model", "value": -1.25}, {"name": "neighbours", "value": 0.00001}]
    induced = [
        {"verb": "boil", "object": "eggplant", "score": 0.71, "source_verb": "fry", "parts": parts},
        {"verb": "fry", "object": "water", "score": 0.22, "source_verb": "boil", "status": "candidate"},
    ]
    return content(
        SENTENCES,
        MENTIONS,
        classes,
        aliases={"white rice": "rice"},
        clusters=[{"cluster": "boil, fry", "verbs": ["boil", "fry"], "score": 0.7}],
        induced=[row | {"cluster": "boil, fry"} for row in induced],
        **{"run": {"parser": "en_core_web_md"}} | options,
    )


def grown(content, path, parents=()):
    """The content as it reaches the writer once the seed's classes are matched, by key or by label."""
    seed = read_seed(path, content.lang)
    classes = seed.entities.filter(pl.col("kind") != "property")
    gone = classes.filter("deprecated")["key"].drop_nulls().to_list()
    classes = classes.filter(~pl.col("deprecated")).select(
        "iri", "label", concept=pl.coalesce("key", pl.col("label").str.to_lowercase())
    )
    concepts = content.hierarchy.concepts.filter(~pl.col("concept").is_in(gone))
    concepts = concepts.update(classes, on="concept", how="full")
    placed = hierarchy([], dict(parents)).edges
    edges = pl.concat([content.hierarchy.edges.join(placed, on="concept", how="anti"), placed])
    edges = edges.join(classes, on="concept", how="anti").filter(~pl.col("parent").is_in(gone))
    return replace(content, seed=path, hierarchy=replace(content.hierarchy, concepts=concepts, edges=edges))


def turtle(folder, text, name="given.ttl"):
    prefixes = "".join(f"@prefix {short}: <{iri}> .\n" for short, iri in (PREFIXES | {"": "urn:x:"}).items())
    (folder / name).write_text(prefixes + text, encoding="utf-8")
    return folder / name
