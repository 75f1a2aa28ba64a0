"""How to ask each web service for a count, and how to read its answer."""

import logging
import os
import re
from collections.abc import Sequence
from typing import Any, Protocol

import httpx

from ontogrow.errors import InputError

_WIKIMEDIA = re.compile(
    r"(?:^|\.)(?:wik(?:ipedia|imedia|tionary|ibooks|idata|inews|iquote|isource|iversity|ivoyage|ifunctions)"
    r"|mediawiki)\.org\.?$"
)
_REACHABLE = re.compile(r"\S@\S+\.\S|https?://\S|User:\S")
_ANONYMOUS_INTERVAL = 6.0  # Seconds.


def contact() -> str:
    """How a service's operators can reach the user, in a form that is safe in a header."""
    return ascii(os.environ.get("ONTOGROW_CONTACT", "phrase counts for ontology learning"))[1:-1]


class RefusalError(Exception):
    """An answer without a count. `passing` is whether the same query may succeed later."""

    def __init__(self, cause: str, *, passing: bool) -> None:
        super().__init__(cause)
        self.passing = passing


class Service(Protocol):
    url: httpx.URL
    corpus: str  # What, at that address, is searched.
    interval: float  # Seconds from one request to the next.

    def queries(self, phrases: Sequence[str]) -> list[str]:
        """Queries whose counts add up to that of the phrases. No word of a phrase acts as an operator."""

    def send(self, client: httpx.Client, query: str) -> httpx.Response: ...

    def count(self, answer: Any) -> Any:
        """The count in a decoded answer; raises RefusalError if the service reports an error."""


class InfiniGram:
    """Occurrences in a corpus indexed by infini-gram, through its `count` query."""

    interval = 0.2

    def __init__(self, index: str = "") -> None:
        self.corpus = index or "v4_rpj_llama_s4"
        self.url = _address(os.environ.get("ONTOGROW_INFINI_GRAM_URL", "https://api.infini-gram.io/"))

    def queries(self, phrases: Sequence[str]) -> list[str]:
        plain = [re.sub(r"\b(AND|OR)\b", lambda word: word[0].lower(), phrase) for phrase in phrases]
        # One phrase a query: past 50,000 the server samples an OR, and does not say that it has.
        return [" ".join(words) for phrase in plain if (words := phrase.split())]

    def send(self, client: httpx.Client, query: str) -> httpx.Response:
        return client.post(self.url, json={"index": self.corpus, "query_type": "count", "query": query})

    def count(self, answer: Any) -> Any:
        if "error" in answer:  # Bad input and internal errors look alike.
            raise RefusalError(str(answer["error"]), passing=True)
        if answer.get("approx"):
            raise RefusalError("the count is only an estimate", passing=False)
        return answer["count"]


class MediaWiki:
    """Pages of a wiki that hold an exact phrase, through the Action API's `list=search`."""

    corpus = "articles"
    interval = 0.5
    _PASSING = re.compile("maxlag|ratelimited|busy|backend|timeout|internal")

    def __init__(self, url: str) -> None:
        self.url = _address(url)
        if self.url.path == "/":
            self.url = self.url.copy_with(path="/w/api.php")
        if _WIKIMEDIA.search(self.url.host) and not _REACHABLE.search(contact()):
            self.interval = _ANONYMOUS_INTERVAL
            logging.getLogger(__name__).warning(
                "Wikimedia allows 10 requests a minute to a client that names no contact. "
                "To go faster, set ONTOGROW_CONTACT to your e-mail address or web page."
            )

    def queries(self, phrases: Sequence[str]) -> list[str]:
        # One phrase a query, since wikis differ in what OR means. They index no punctuation.
        words = (re.findall(r"\w+(?:['’-]\w+)*", phrase.lower()) for phrase in phrases)
        return ['"' + " ".join(each) + '"' for each in words if each]

    def send(self, client: httpx.Client, query: str) -> httpx.Response:
        parameters = {
            "action": "query",
            "list": "search",
            "format": "json",
            "formatversion": "2",
            "maxlag": "5",
        }
        parameters |= {
            "srsearch": query,
            "srwhat": "text",
            "srinfo": "totalhits",
            "srprop": "",
            "srlimit": "1",
        }
        return client.get(self.url.copy_merge_params(parameters))

    def count(self, answer: Any) -> Any:
        if "error" in answer:
            code = answer["error"]["code"]
            raise RefusalError(f"{code}: {answer['error']['info']}", passing=bool(self._PASSING.search(code)))
        if "search" in answer.get("warnings", ()):  # Such as a search cut short, whose count is too low.
            raise RefusalError(str(answer["warnings"]["search"]), passing=True)
        return answer["query"]["searchinfo"]["totalhits"]


def _address(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError(f"{text!r} is not a web address. Give one like mediawiki:https://HOST/w/api.php.")
    return url
