"""The routes that only read: the tree, the pages, search, the named queries and downloads."""

import tempfile
from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Response
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from ontogrow.corpus.spreadsheets import format_table
from ontogrow.reports import pages
from ontogrow.reports.class_tree import class_tree
from ontogrow.reports.search import search
from ontogrow.sparql.library import named_queries
from ontogrow.sparql.local import Answer
from ontogrow.web.replies import Json
from ontogrow.web.session import Session

Download = Literal["ontology.owl", "ontology.ttl", "ontology.nt", "ontology.jsonld", "terms.ttl", "terms.csv"]

_FOUND = 12


def routes(session: Session) -> APIRouter:
    router = APIRouter(prefix="/api")

    @router.get("/status")
    def status() -> Json:
        built = session.reviewer.built
        return Json(
            {
                "title": built.settings.title or session.project.path.resolve().name,
                "lang": built.lang,
                "build": session.builds,
                "behind": session.is_behind(),
                "problem": session.problem,
            }
        )

    @router.get("/tree")
    def tree() -> Json:
        return Json(session.read(class_tree))

    @router.get("/concept")
    def concept(name: str) -> Json:
        return Json(session.read(lambda built: pages.concept_page(built, name)))

    @router.get("/verbs")
    def verbs() -> Json:
        built = session.reviewer.built
        return Json({"verbs": pages.verb_index(built), "clusters": built["clusters"]})

    @router.get("/verb")
    def verb(name: str, role: str | None = None) -> Json:
        return Json(session.read(lambda built: pages.verb_page(built, name, role), classes=False))

    @router.get("/comparison")
    def comparison(first: str, second: str, role: str = "object") -> Json:
        return Json(session.read(lambda built: pages.comparison(built, first, second, role), classes=False))

    @router.get("/search")
    def find(text: str) -> Json:
        return Json(session.read(lambda built: search(built, text.strip(), _FOUND)))

    @router.get("/queries")
    def queries() -> Json:
        return Json([query._asdict() for query in named_queries().values()])

    @router.post("/spreadsheet")
    def spreadsheet(answer: Annotated[Answer, Body()]) -> Response:
        """A query's rows with formulas defused, which the protocol's own CSV may not do."""
        return Response(format_table(answer, "csv").encode("utf-8-sig"), media_type="text/csv")

    @router.get("/export/{name}")
    def export(
        name: Download, no_evidence: bool = False, accepted_only: bool = False, additions_only: bool = False
    ) -> FileResponse:
        options = {
            "terms": name.startswith("terms"),
            "no_evidence": no_evidence,
            "accepted_only": accepted_only,
            "additions_only": additions_only,
        }
        scratch = tempfile.TemporaryDirectory()
        session.background.export(Path(scratch.name, name), options)
        return FileResponse(
            Path(scratch.name, name), filename=name, background=BackgroundTask(scratch.cleanup)
        )

    return router
