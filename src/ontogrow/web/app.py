"""Puts the routes, the static files and the guard together, and turns errors into plain messages."""

from collections.abc import Collection
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from ontogrow.errors import InputError, OntogrowError
from ontogrow.sparql.endpoint import Endpoint
from ontogrow.web import browsing, downloads, protocol, reviewing
from ontogrow.web.guard import Guard
from ontogrow.web.session import Session

_STATIC = Path(__file__).with_name("static")


def create_app(session: Session, endpoint: Endpoint, *, token: str | None, names: Collection[str]) -> ASGIApp:
    app = FastAPI(openapi_url=None)
    for router in (
        reviewing.routes(session),
        browsing.routes(session),
        downloads.routes(session, endpoint),
        protocol.routes(session, endpoint),
    ):
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.add_api_route("/", lambda: FileResponse(_STATIC / "index.html"), methods=["GET", "HEAD"])
    for kind in (OntogrowError, OSError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _message)
    return Guard(app, token=token, names=names)


def _message(_: Request, error: Exception) -> PlainTextResponse:
    if isinstance(error, HTTPException):
        return PlainTextResponse(f"{error.detail}\n", error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return PlainTextResponse(f"{'.'.join(map(str, first['loc']))}: {first['msg']}.\n", 422)
    return PlainTextResponse(f"{error}\n", 400 if isinstance(error, InputError) else 500)
