"""From the tables of a build to its ontology files and its summary."""

import polars as pl

from ontogrow.models.catalogue import models_for
from ontogrow.models.downloads import parser_revision
from ontogrow.ontology.content import ADMITTED, OF_RECORDS, Content, Written
from ontogrow.ontology.identifiers import IDS, Identifiers
from ontogrow.ontology.memo import Memo
from ontogrow.pipeline.snapshot import Snapshot, Summary
from ontogrow.version import __version__
from ontogrow.workspace.files import digest
from ontogrow.workspace.folder import Folder

_RECORDED = {"wordnet", "max_classes", "ranker", "verb_measure", "method", "glossary_only"}


def content(built: Snapshot) -> Content:
    settings, folder = built.settings, project_folder(built)
    tables = ("documents", "aliases", "terms", "relations", "clusters", "induced")
    return Content(
        **{table: built[table] for table in (*tables, "annotations", "statements", "predicates")},  # type: ignore[arg-type]
        decisions=built["decisions"]
        .filter(pl.col("edit") != "learned")
        .join(built["contradictions"], on="id", how="anti", maintain_order="left"),
        sentences=built.scan("sentences"),
        mentions=built.scan("mentions"),
        candidates=built.scan_parts("candidates"),
        hierarchy=built.hierarchy,
        title=settings.title or "ontology",
        lang=built.lang,
        base_iri=settings.base_iri,
        run=_run(built),
        seed=settings.seed,
        seed_tables=built.seed,
        fetch_imports=settings.fetch_imports,
        identifiers=Identifiers(folder.path / IDS, settings.id_pattern, settings.id_range),
        memo=Memo(folder.path / "cache" / "rdf"),
        corpus=digest([shard.name for shard in built.shards], built.bundles["proposed_terms"].content),
    )


def project_folder(built: Snapshot) -> Folder:
    return Folder(built.bundles["documents"].folder.parents[2])


def class_iris(built: Snapshot) -> pl.DataFrame:
    """Each decided `concept` with its `iri`."""
    from ontogrow.ontology.model.destination import load_ground
    from ontogrow.ontology.model.naming import name_classes

    whole = content(built)
    named, _ = name_classes(whole, load_ground(whole))
    return named.select("concept", iri=pl.col("node").str.slice(1).str.head(-1))


def _run(built: Snapshot) -> dict[str, str]:
    """The models and settings, for provenance. A path or address would leak the user's machine."""
    settings, models = built.settings, models_for(built.lang)
    run = {
        "ontogrow": __version__,
        "parser": parser_revision(models.parser, settings.models),
        "embeddings": models.embedder.pinned,
        "language model": models.language_model.pinned,
    }
    run |= {name: str(value).lower() for name, value in settings.model_dump(include=_RECORDED).items()}
    if settings.method != "learned":
        run |= {"k": str(settings.k), "n": str(settings.n)}
        run["counts"] = "reference corpus" if settings.reference else settings.counts.partition(":")[0]
    return run


def summarise(built: Snapshot, parsed: int, written: Written, notes: list[str]) -> Summary:
    read, skipped = (built["documents"].filter(pl.col("doc").is_null() == flag) for flag in (False, True))
    status, concepts = built["induced"]["status"], built["hierarchy/concepts"]
    individuals = int(concepts["individual"].sum())
    counts = {
        "terms": built["terms"].filter(ADMITTED).height,
        "classes": concepts.height - individuals,
        "individuals": individuals,
        "definitions": int((concepts["definition"] != "").sum()),
        "statements": built["statements"].filter(ADMITTED).height,
        "documents read in part": int(read["status"].str.starts_with("read, but").sum()),
        "parent links": built["hierarchy/edges"].height,
        "attested relations": built["relations"].height,
        "verb clusters": built["clusters"].height,
        "induced relations": len(status),
        "validated": int(status.is_in(["validated", "accepted"]).sum()),
        "triples": written.triples,
    }
    return Summary(
        lang=built.lang,
        documents=read.height,
        words=int(read["words"].cast(pl.Int64).sum()),
        parsed=parsed,
        skipped=skipped.select("document", pl.col("status").str.strip_prefix("skipped: ")).rows(),
        counts=counts,
        added={
            what: count
            for what, count in written.added.items()
            if built.settings.seed and what not in OF_RECORDS
        },
        capped=written.capped,
        notes=[*written.warnings, *notes],
    )
