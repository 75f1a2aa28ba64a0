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
    return table(tables.DECISIONS, numbered, role="", author="curator", edit="")


def annotations(*rows):
    """Each row is a concept, kind, text and status. It comes from the first sentence of notes.txt."""
    rows = [dict(zip(("concept", "kind", "text", "status"), row, strict=True)) for row in rows]
    return table(tables.ANNOTATIONS, rows, score=0.75, origin="corpus", doc=2, sentence=0)


def statements(*rows):
    """Each row is a subject, predicate and object, and perhaps a status or "universal". The best is first."""
    found = [
        {"subject": subject, "predicate": predicate, "object": target, "score": 0.9 - place / 100}
        | {
            "status": "accepted" if more == ["universal"] else [*more, "proposed"][0],
            "universal": more == ["universal"],
        }
        for place, (subject, predicate, target, *more) in enumerate(rows)
    ]
    return table(tables.STATEMENTS, found, count=2, sources=[{"doc": 1, "sentence": 120}])


def with_concepts(content, **changes):
    """Each keyword is a column of CONCEPTS, with its new value for some concepts."""
    concepts = content.hierarchy.concepts
    for column, values in changes.items():
        rows = [{"concept": concept, column: value} for concept, value in values.items()]
        concepts = concepts.update(
            pl.DataFrame(rows, concepts.select("concept", column).schema), on="concept"
        )
    return replace(content, hierarchy=replace(content.hierarchy, concepts=concepts))


def accepting(content, *concepts, links=()):
    """With these classes accepted, and the parent links of those in `links`."""
    content = with_concepts(content, status=dict.fromkeys(concepts, "accepted"))
    status = pl.when(pl.col("concept").is_in(list(links))).then(pl.lit("accepted")).otherwise("status")
    edges = content.hierarchy.edges.with_columns(status=status)
    return replace(content, hierarchy=replace(content.hierarchy, edges=edges))


def hierarchy(words, parents, lifted=()):
    concepts = [
        {"concept": word, "label": word, "terms": [word], "count": 100 - place % 100}
        for place, word in enumerate(words)
    ]
    edges = [{"concept": child, "parent": parent} for child, parent in parents.items()]
    proposed = pl.lit("proposed")
    return tables.Hierarchy(
        table(tables.CONCEPTS, concepts, origin="corpus", synonyms=[], verbs=[], score=0.8).with_columns(
            status=proposed
        ),
        table(tables.EDGES, edges, score=0.93, origin="wordnet", basis=["in the wordnet"]).with_columns(
            status=proposed
        ),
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
        candidates=[mentions.group_by("doc", form="object").len("count").lazy()],
        aliases=table(tables.ALIASES, [{"phrase": phrase, "term": term} for phrase, term in aliases.items()]),
        terms=table(tables.TERMS, terms, count=2, score=0.5, status="proposed", nominal=True),
        relations=relations,
        clusters=table(tables.CLUSTERS, clusters),
        induced=table(tables.INDUCED, induced, role="object", status="validated", parts=[]),
        hierarchy=classes,
        **{"decisions": decisions(), "title": "Kitchen", "lang": "en", "base_iri": BASE}
        | {"annotations": annotations(), "statements": statements(), "predicates": table(tables.PREDICATES)}
        | options,
    )


def kitchen(**options):
    lifted = [{"verb": "chop", "role": "object", "concept": "vegetable", "score": 0.6, "members": ["onion"]}]
    classes = hierarchy(["food", "water", *PARENTS], PARENTS, lifted)
    concept = pl.col("concept")
    stated = pl.when(concept == "onion")
    classes = replace(
        classes,
        concepts=classes.concepts.with_columns(
            terms=pl.when(concept == "aubergine").then(["aubergine", "eggplant"]).otherwise("terms"),
            synonyms=pl.when(concept == "aubergine").then(["eggplant"]).otherwise("synonyms"),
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
        induced=[row | {"cluster": "boil, fry", "sisters": ["rice"]} for row in induced],
        **{"run": {"parser": "en_core_web_md"}} | options,
    )


def grown(content, path, parents=()):
    """The content as it reaches the writer once the seed's classes are matched, by key or by label."""
    seed = read_seed(path, content.lang)
    classes = seed.entities.filter(pl.col("kind") != "property")
    gone = classes.filter("deprecated")["key"].drop_nulls().to_list()
    status = pl.when(origin="seed").then("origin").otherwise(pl.lit("proposed"))
    classes = classes.filter(~pl.col("deprecated")).select(
        "iri",
        "label",
        "origin",
        status=status,
        concept=pl.coalesce("key", pl.col("label").str.to_lowercase()),
    )
    concepts = content.hierarchy.concepts.filter(~pl.col("concept").is_in(gone))
    accepted = concepts.filter(status="accepted").select("concept", "status")
    concepts = concepts.update(classes, on="concept", how="full").update(accepted, on="concept")
    placed = hierarchy([], dict(parents)).edges
    edges = pl.concat([content.hierarchy.edges.join(placed, on="concept", how="anti"), placed])
    edges = edges.join(classes, on="concept", how="anti").filter(~pl.col("parent").is_in(gone))
    key = pl.col("child", "parent").replace(classes["iri"], classes["concept"])
    theirs = seed.edges.with_columns(key, status=status).rename({"child": "concept"})
    edges = pl.concat([edges, theirs], how="diagonal")
    return replace(content, seed=path, hierarchy=replace(content.hierarchy, concepts=concepts, edges=edges))


def turtle(folder, text, name="given.ttl"):
    prefixes = "".join(f"@prefix {short}: <{iri}> .\n" for short, iri in (PREFIXES | {"": "urn:x:"}).items())
    (folder / name).write_text(prefixes + text, encoding="utf-8")
    return folder / name
