"""The routes that give files: the exports, what each will hold, and a query's rows for a spreadsheet."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, HTTPException, Query, Response
from fastapi.responses import FileResponse
from starlette.background import BackgroundTask

from ontogrow.corpus.spreadsheets import format_table
from ontogrow.project import Project
from ontogrow.sparql.endpoint import Endpoint
from ontogrow.sparql.local import Answer
from ontogrow.web.replies import Json
from ontogrow.web.session import Session


def routes(session: Session, endpoint: Endpoint) -> APIRouter:
    router = APIRouter(prefix="/api")

    def options_of(file: str, option: Annotated[list[str] | None, Query()] = None) -> dict[str, Any]:
        """The arguments of the export. Only the file names and the options that the page offers pass."""
        found = next((one for one in session.project.pages().formats() if one["file"] == file), None)
        if found is None:
            raise HTTPException(404, f"There is no export named {file}.")
        if unknown := set(option or ()) - set(found["options"]):
            raise HTTPException(400, f"{file} has no option {min(unknown)}.")
        return {"format": found["name"], **dict.fromkeys(option or (), True)}

    @router.get("/formats")
    def formats() -> Json:
        return Json(session.project.pages().formats())

    @router.get("/contents/{file}")
    def contents(file: str, options: Annotated[dict[str, Any], Depends(options_of)]) -> Json:
        return Json(session.background.run(Project.preview_export, file, **options))

    @router.get("/export/{file}")
    def export(file: str, options: Annotated[dict[str, Any], Depends(options_of)]) -> FileResponse:
        """One file or, if it needs others beside it, a zip of them all."""
        scratch = tempfile.TemporaryDirectory()
        path = Path(scratch.name, "export", file)
        session.background.run(Project.write, path, **options)
        if len(list(path.parent.iterdir())) > 1:
            path = Path(shutil.make_archive(str(Path(scratch.name, file)), "zip", path.parent))
        return FileResponse(path, filename=path.name, background=BackgroundTask(scratch.cleanup))

    @router.post("/spreadsheet")
    def spreadsheet(query: Annotated[str, Body(embed=True)]) -> Response:
        """A query's rows with formulas defused, which the protocol's own CSV may not do."""
        reply = endpoint.ask(session.ontology(), query, "application/sparql-results+json")
        if reply.status != 200:
            return Response(reply.body, reply.status, media_type=reply.media_type)
        result = json.loads(reply.body)
        if "results" not in result:
            raise HTTPException(400, "Only a SELECT query has rows.")
        columns = result["head"]["vars"]
        rows = [
            tuple(row.get(name, {}).get("value") for name in columns) for row in result["results"]["bindings"]
        ]
        return Response(format_table(Answer(columns, rows), "csv").encode("utf-8-sig"), media_type="text/csv")

    return router
