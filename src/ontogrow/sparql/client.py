"""One URL of a triple store: sends it a query or an update, and explains what goes wrong.

Credentials come from the environment. They go only to the store that they are for, and never in clear text
beyond this machine.
"""

import ipaddress
import os
import re
from collections.abc import Generator
from urllib.parse import parse_qsl, urlencode

import httpx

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
        self._http = httpx.Client(
            auth=self._auth,
            headers={"User-Agent": f"ontogrow/{__version__}"},
            trust_env=not _is_loopback(self._url),  # A proxy would take credentials off this machine.
        )
        return self

    def __exit__(self, *_: object) -> None:
        self._http.close()

    def query(self, text: str, accept: str) -> httpx.Response:
        form = urlencode([*parse_qsl(self._url.query.decode()), ("query", text)])
        return self._post("query", self.name, form, "application/x-www-form-urlencoded", accept, _SECONDS)

    def update(self, text: str, *, seconds: int = _SECONDS) -> None:
        self._post("update", str(self._url), text, "application/sparql-update", "*/*", seconds)

    def _post(self, what: str, url: str, body: str, kind: str, accept: str, seconds: int) -> httpx.Response:
        # Blazegraph reads a body that names no charset as ISO-8859-1.
        headers = {"Content-Type": f"{kind}; charset=utf-8", "Accept": accept}
        try:
            response = self._http.post(url, content=body.encode(), headers=headers, timeout=seconds)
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
