"""/sparql: the query operation of the SPARQL 1.1 Protocol (W3C, 2013, section 2.1)."""

import asyncio
import threading
from urllib.parse import parse_qs

import anyio
from fastapi import APIRouter, HTTPException, Request, Response

from ontogrow.sparql.endpoint import Endpoint
from ontogrow.sparql.worker import Reply
from ontogrow.web.guard import MAX_BODY_BYTES
from ontogrow.web.session import Session

_READ_ONLY = "This endpoint is read-only. Decide in the workbench, or with `ontogrow review`."
_WAITING = 32


def routes(session: Session, endpoint: Endpoint) -> APIRouter:
    router = APIRouter()
    threads = anyio.CapacityLimiter(
        _WAITING
    )  # Its own, so that slow queries leave the workbench its threads.

    @router.api_route("/sparql", methods=["GET", "POST"])
    async def sparql(request: Request) -> Response:
        query, gone = await _query(request), threading.Event()

        def ask() -> Reply:
            return endpoint.ask(session.ontology(), query, request.headers.get("accept", ""), gone.is_set)

        async def notice_leaving() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            gone.set()

        watcher = asyncio.create_task(notice_leaving())
        try:
            reply = await anyio.to_thread.run_sync(ask, limiter=threads)
        finally:
            watcher.cancel()
        return Response(reply.body, reply.status, {"Vary": "Accept"}, reply.media_type)

    return router


async def _query(request: Request) -> str:
    try:
        parameters = await _parameters(request)
    except UnicodeDecodeError:
        raise HTTPException(400, "The request is not valid UTF-8.") from None
    if "update" in parameters:
        raise HTTPException(403, _READ_ONLY)
    if "default-graph-uri" in parameters or "named-graph-uri" in parameters:
        raise HTTPException(400, "This endpoint holds only its default graph. Name no graph.")
    if len(parameters.get("query", ())) != 1:
        raise HTTPException(400, "Give exactly one `query` parameter. The workbench at / has an editor.")
    return parameters["query"][0]


async def _parameters(request: Request) -> dict[str, list[str]]:
    encoded, direct = request.scope["query_string"].decode(), []
    if request.method == "POST":
        match request.headers.get("content-type", "").partition(";")[0].strip().lower():
            case "application/x-www-form-urlencoded":
                encoded += f"&{await _body(request)}"
            case "application/sparql-query":
                direct = [await _body(request)]
            case "application/sparql-update":
                raise HTTPException(403, _READ_ONLY)
            case _:
                raise HTTPException(415, "Post application/sparql-query, or a form with a `query` field.")
    parameters = parse_qs(encoded, errors="strict")
    return parameters | {"query": parameters.get("query", []) + direct}


async def _body(request: Request) -> str:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY_BYTES:
            raise HTTPException(413, "The query is too long.")
    return body.decode("utf-8-sig")
