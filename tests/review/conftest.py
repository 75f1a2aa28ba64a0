"""Projects whose proposals are written by hand, so that no test depends on what a model proposes."""

import polars as pl
import pytest

from ontogrow import Project, tables
from ontogrow.concepts.editing.replay import Replay
from ontogrow.pipeline.snapshot import Record, Snapshot, Summary
from ontogrow.pipeline.steps.deciding import decided, undecided
from ontogrow.pipeline.wiring import call
from ontogrow.settings import Settings
from ontogrow.workspace.cache import Cache
from ontogrow.workspace.files import digest
from ontogrow.workspace.folder import Folder

SEED = {"food": None, "equipment": None, "seafood": "food", "fruit": "food"}
PROPOSED = {
    "fish": "seafood",
    "salmon": "fish",
    "nut": "food",
    "pecan": "nut",
    "walnut": "nut",
    "lemon": "fruit",
    "pan": "equipment",
    "skillet": "pan",
    "frying pan": "pan",
    "saucepan": "pan",
    "wok": "pan",
    "pot": None,
    "stockpot": "pot",
    "tin": None,
}
CANDIDATES = ("acorn", "grill pan", "room")
VARIANTS = {"saucepan": ["SP"]}
SYNONYMS = {"wok": ["kadai"]}  # Further terms of a class.


def frame(schema, rows, **defaults):
    return pl.DataFrame([defaults | dict(row) for row in rows], schema=schema)


def iri(key):
    return f"https://example.org/seed/SEED_{key}"


def stage_tables(proposed, seed, relabelled):
    def name(key):
        return relabelled.get(key, key)

    parents = seed | proposed
    names = [*map(name, parents), *CANDIDATES, *(one for key in parents for one in SYNONYMS.get(key, []))]
    terms = [
        {"term": term, "variants": [term, f"{term}s", *VARIANTS.get(term, [])], "head": term.split()[-1]}
        | {"status": "candidate" if term in CANDIDATES else "proposed", "count": 10}
        for term in dict.fromkeys(names)
    ]
    concepts = [
        {"concept": name(key), "label": name(key), "terms": [name(key), *SYNONYMS.get(key, [])]}
        | ({"origin": "seed", "iri": iri(key)} if key in seed else {"origin": "corpus"})
        | {"synonyms": SYNONYMS.get(key, []), "count": 10 * (1 + len(SYNONYMS.get(key, [])))}
        for key in parents
    ]
    edges = [
        {"concept": name(key), "parent": name(parent), "origin": "seed" if key in seed else "pattern"}
        for key, parent in parents.items()
        if parent
    ]

    def rows(columns, *values):
        """Those whose first value is a class or a term of this build."""
        return [dict(zip(columns.split(), row, strict=True)) for row in values if row[0] in names]

    placements = rows(
        "concept rank parent score",
        *[("acorn", 1, "nut", 0.8), ("room", 1, "equipment", 0.1), ("tin", 1, "pot", 0.3)],
        *[("lemon", 1, "fruit", 0.9), ("lemon", 2, "nut", 0.2), ("lemon", 3, "fish", 0.1)],
    )
    annotations = rows(
        "concept kind text status",
        ("wok", "definition", "A wok is a round pan.", "proposed"),
        ("wok", "definition", "A wok is hot.", "candidate"),
        ("skillet", "definition", "A skillet is a flat pan.", "proposed"),
        ("fruit", "synonym", "produce", "proposed"),
    )
    statements = rows(
        "subject object count status",
        *[("wok", "fish", 2, "candidate"), ("skillet", "fish", 3, "proposed"), ("pot", "nut", 1, "proposed")],
    )
    induced = rows("object status", ("walnut", "validated"), ("pecan", "candidate"))
    definitions = rows("term text score", ("acorn", "An acorn is the nut of an oak.", 0.9))
    bundles = {
        "grafted": {
            "concepts": frame(tables.CONCEPTS, concepts, verbs=[], individual=False, score=0.8),
            "edges": frame(tables.EDGES, edges, score=0.8, basis=["a reason"]),
            "placements": frame(tables.PLACEMENTS, placements),
            "lifted": frame(
                tables.LIFTED, rows("concept", ("nut",)), verb="toast", role="object", members=["pecan"]
            ),
        },
        "proposed_terms": frame(
            tables.TERMS, terms, score=0.6, nominal=True, individual=False, synonyms=[], priority=0.5
        ),
        "features": pl.DataFrame({"term": ["room"], "shape": "N", "keys": [["room"]]}),
        "relations": tables.RELATIONS.to_frame(),
        "predicates": frame(tables.PREDICATES, [{"verb": "contain", "predicate": "hold"}]),
        "proposed_induced": frame(tables.INDUCED, induced, verb="chop", role="object", score=0.5, parts=[]),
        "definitions": frame(tables.DEFINITIONS, definitions),
        "proposed_annotations": frame(tables.ANNOTATIONS, annotations, score=0.7, origin="corpus"),
        "proposed_statements": frame(
            tables.STATEMENTS, statements, predicate="hold", score=0.6, universal=False, sources=[]
        ),
    }
    if seed:
        entities = [{"iri": iri(key), "label": name(key)} for key in seed]
        bundles["seed"] = {
            "entities": frame(tables.SEED_ENTITIES, entities, kind="class", synonyms=[], deprecated=False),
            "edges": tables.SEED_EDGES.to_frame(),
            "disjoint": frame(
                tables.SEED_DISJOINT, [{"iri": iri(k)} for k in ("food", "equipment")], group=0
            ),
        }
    return bundles


def lay_out(path, proposed=PROPOSED, seed=SEED, relabelled=None):
    """Stands in for a build. Laid out again at one path, it is a rebuild from other documents."""
    folder, made = Folder(path), stage_tables(proposed, seed, relabelled or {})
    path.mkdir(exist_ok=True)
    folder.write_settings({})
    built, mark = Snapshot(Settings(), "en", [], {}), digest(proposed, seed, relabelled)

    def store(bundles):
        for stage, parts in bundles.items():
            parts = parts if isinstance(parts, dict) else {stage: parts}
            built.bundles[stage] = Cache(folder.tables).put(f"{stage}-{mark}", parts)

    store(made)
    outcome = decided(Replay(call(built, undecided), [])) | {"changes": tables.CHANGES.to_frame()}
    store({name: table for name, table in outcome.items() if "/" not in name})
    store({"hierarchy": {name.split("/")[1]: table for name, table in outcome.items() if "/" in name}})
    Record(built, Summary("en", 0, 0, 0, [], {}, {}, {}, []), {"decisions": ""}).save(folder)
    return Project(path, update=False)


@pytest.fixture(scope="session")
def laid_out():
    lay_out.proposed, lay_out.seed = PROPOSED, SEED
    return lay_out


@pytest.fixture
def small(tmp_path):
    return lay_out(tmp_path / "small")


@pytest.fixture
def rebuild(small):
    """Builds `small` again, without some of its proposals or with others."""

    def build(*, without=(), more=None, seed=SEED, relabelled=None):
        kept = {key: None if up in without else up for key, up in PROPOSED.items() if key not in without}
        return lay_out(small.path, kept | (more or {}), seed, relabelled)

    return build


@pytest.fixture(scope="session")
def tree():
    """The labels of each class's parents, by its label."""

    def read(project):
        view = project.view()
        labels = dict(view["hierarchy/concepts"].select("concept", "label").rows())
        parents = {label: set() for label in labels.values()}
        assert len(parents) == len(labels)
        for child, parent in view["hierarchy/edges"].select("concept", "parent").rows():
            parents[labels[child]].add(labels[parent])
        return parents

    return read
