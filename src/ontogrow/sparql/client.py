"""One URL of a triple store: sends it a query or an update, and explains what goes wrong.

Credentials come from the environment. They go only to the store that they are for, and never in clear text
beyond this machine. SPARQLWrapper writes each request of the SPARQL protocol. httpx carries it, because
SPARQLWrapper would follow redirects, and would share a Digest password with the whole process.
"""

import ipaddress
import os
import re
from collections.abc import Generator
from typing import cast
from urllib.parse import parse_qsl
from urllib.request import Request

import httpx
from SPARQLWrapper import INSERT, POST, POSTDIRECTLY, SELECT, URLENCODED, SPARQLWrapper

from ontogrow.errors import DownloadError, InputError, QueryError
from ontogrow.version import __version__

_SECONDS = 300
_STORE = "ONTOGROW_SPARQL_STORE"
_CREDENTIALS = "Set ONTOGROW_SPARQL_USER and ONTOGROW_SPARQL_PASSWORD, or ONTOGROW_SPARQL_TOKEN."
_REASON_LENGTH = 300


class Client:
    """`store` is the URL of the store that the credentials are for, if the environment names none."""

    def __init__(self, url: str, *, store: str | None = None) -> None:
        self._url = _address(url)
        self.name = str(self._url.copy_with(query=None))  # Its parameters may hold a key.
        self._auth = _credentials()
        self._remedy = f"It did not accept the credentials. {_CREDENTIALS}" if self._auth else _CREDENTIALS
        if self._auth and (cause := _why_withheld(self._url, os.environ.get(_STORE, "").strip() or store)):
            self._auth, self._remedy = None, cause

    def __enter__(self) -> "Client":
        # A proxy would take credentials for this machine off it.
        self._http = httpx.Client(auth=self._auth, trust_env=not _is_loopback(self._url))
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def query(self, text: str, accept: str) -> httpx.Response:
        return self._post("query", _Protocol(self._url).request(text, SELECT, accept), _SECONDS)

    def update(self, text: str, *, seconds: int = _SECONDS) -> None:
        self._post("update", _Protocol(self._url).request(text, INSERT, "*/*"), seconds)

    def _post(self, what: str, request: Request, seconds: int) -> httpx.Response:
        url, headers = request.full_url.removesuffix("?"), dict(request.header_items())
        try:
            response = self._http.post(
                url, content=cast(bytes, request.data), headers=headers, timeout=seconds
            )
        except (httpx.RemoteProtocolError, httpx.ReadError, httpx.DecodingError) as error:
            raise DownloadError(f"The answer from {self.name} was cut off: {error}. Try again.") from None
        except (httpx.HTTPError, UnicodeError) as error:
            raise DownloadError(f"Cannot reach {self.name}: {error}. Check the URL and the store.") from None
        if not response.is_success:
            raise self._refusal(what, response)
        return response

    def _refusal(self, what: str, response: httpx.Response) -> Exception:
        status = response.status_code
        if response.next_request:
            moved = response.next_request.url.copy_with(query=None, userinfo=b"")
            return DownloadError(f"{self.name} redirects to {moved}. Give the final URL.")
        if status == httpx.codes.UNAUTHORIZED:
            return DownloadError(f"{self.name} asks you to sign in. {self._remedy}")
        if status == httpx.codes.NOT_FOUND:
            return DownloadError(f"There is no endpoint at {self.name}. Give the store's {what} URL.")
        said = "".join(filter(str.isprintable, " ".join(response.text.partition("SPARQL query:")[0].split())))
        if status == httpx.codes.FORBIDDEN:
            remedy = self._remedy
        elif "SR186" in said:  # Virtuoso's anonymous user may not write.
            remedy = f"Virtuoso takes updates at /sparql-auth. {_CREDENTIALS}"
        else:
            remedy = "" if status in (400, 500) else f"Check that it is the store's {what} URL."
        reason = f"status {status}. {said[:_REASON_LENGTH]} {remedy}".strip()
        return QueryError(f"{self.name} refused the {what}: {reason}")


class _Protocol(SPARQLWrapper):
    def __init__(self, url: httpx.URL) -> None:
        super().__init__(str(url.copy_with(query=None)), agent=f"ontogrow/{__version__}")
        self.setMethod(POST)
        self.setOnlyConneg(True)
        for name, value in parse_qsl(url.query.decode()):
            self.addParameter(name, value)

    def request(self, text: str, form: str, accept: str) -> Request:
        # setQuery would guess between a query and an update from the first keyword that it sees.
        self.queryString, self.queryType = text, form
        self.setRequestMethod(POSTDIRECTLY if self.isSparqlUpdateRequest() else URLENCODED)
        self.addCustomHttpHeader("Accept", accept)
        request = self._createRequest()
        # Blazegraph reads a body that names no charset as ISO-8859-1.
        request.add_header("Content-Type", f"{request.get_header('Content-type')}; charset=utf-8")
        return request


class _Password(httpx.Auth):
    """Basic authentication, and Digest once that is refused: Virtuoso offers it only to a bare request."""

    def __init__(self, user: str, password: str) -> None:
        self._basic, self._digest = httpx.BasicAuth(user, password), httpx.DigestAuth(user, password)
        self._wants_digest = False

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        if not self._wants_digest:
            response = yield next(self._basic.auth_flow(request))
            self._wants_digest = response.status_code == httpx.codes.UNAUTHORIZED
        if self._wants_digest:
            request.headers.pop("Authorization", None)
            yield from self._digest.auth_flow(request)


class _Token(httpx.Auth):
    def __init__(self, token: str) -> None:
        self._token = token

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        request.headers["Authorization"] = f"Bearer {self._token}"
        yield request


def _credentials() -> httpx.Auth | None:
    if token := os.environ.get("ONTOGROW_SPARQL_TOKEN", "").strip():
        if not (token.isascii() and token.isprintable()):
            raise InputError("ONTOGROW_SPARQL_TOKEN holds characters that no token has. Set it again.")
        return _Token(token)
    user = os.environ.get("ONTOGROW_SPARQL_USER")
    return _Password(user, os.environ.get("ONTOGROW_SPARQL_PASSWORD", "")) if user else None


def _why_withheld(url: httpx.URL, store: str | None) -> str | None:
    if url.scheme != "https" and not _is_loopback(url):
        return "Your credentials were not sent, because plain HTTP would expose them. Use https://."
    if store is None or _origin(_address(store)) != _origin(url):
        return f"Your credentials were not sent. If they are for this store, set {_STORE} to {_origin(url)}."
    return None


def _origin(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


def _is_loopback(url: httpx.URL) -> bool:
    try:
        return ipaddress.ip_address(url.host).is_loopback
    except ValueError:
        return url.host == "localhost"


def _address(text: str) -> httpx.URL:
    if re.match(r"[^/]*//[^/]*@", text):
        raise InputError(f"Keep credentials out of the URL. {_CREDENTIALS}")
    try:
        url = httpx.URL(text)
        usable = url.scheme in ("http", "https") and url.host and (url.port is None or 0 < url.port < 1 << 16)
    except (httpx.InvalidURL, ValueError):
        usable = False
    if not usable:
        raise InputError(f"{text!r} is not an endpoint's URL. Give one that starts with http:// or https://.")
    return url.copy_with(fragment=None)
