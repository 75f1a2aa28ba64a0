"""Keeps other people, and other sites open in the user's browser, away from the project."""

import base64
import ipaddress
import secrets
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 2**21

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


class Guard:
    """ASGI middleware. `names` are the host names that the server goes by, beside its loopback ones."""

    def __init__(self, app: ASGIApp, *, token: str | None, names: Collection[str]) -> None:
        self._app, self._token, self._names = app, token, {name.lower() for name in names}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        return await (self._refusal(scope) or self._app)(scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        if not self._is_ours(headers.get("host", "")):
            return PlainTextResponse("Unknown host name. If it is yours, list it in ONTOGROW_HOSTS.\n", 403)
        # A link from elsewhere may open the page, which does nothing by itself.
        if _is_cross_site(headers) and (scope["method"], scope["path"]) != ("GET", "/"):
            return PlainTextResponse("Requests from other sites are refused.\n", 403)
        if self._token and not secrets.compare_digest(_presented(headers), self._token.encode()):
            return PlainTextResponse(
                "Give the server's token, as a bearer token or as the password of any user name.\n",
                401,
                {"WWW-Authenticate": 'Basic realm="ontogrow", charset="UTF-8"'},
            )
        if int(headers.get("content-length", 0)) > MAX_BODY_BYTES:
            return PlainTextResponse(f"A request may hold {MAX_BODY_BYTES // 2**20} MB at most.\n", 413)
        if "transfer-encoding" in headers and scope["path"] != "/sparql":  # Which counts for itself.
            return PlainTextResponse("Give a Content-Length.\n", 411)
        return None

    def _is_ours(self, host: str) -> bool:
        """A foreign name may be one that was rebound to our address. A bare address cannot be."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        return is_loopback(name) or name in self._names or bool(self._token and _address(name))


def _is_cross_site(headers: Headers) -> bool:
    """By the headers that browsers add and pages cannot set. Other clients send neither."""
    origin = headers.get("origin")
    foreign = origin is not None and origin.partition("://")[2] != headers["host"]
    return foreign or headers.get("sec-fetch-site", "none") not in ("none", "same-origin")


def _presented(headers: Headers) -> bytes:
    scheme, _, credentials = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic":
        try:
            return base64.b64decode(credentials).partition(b":")[2]
        except ValueError:
            return b""
    return credentials.strip().encode("latin-1") if scheme.lower() == "bearer" else b""


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
