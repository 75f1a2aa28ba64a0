"""How to ask each web service for a count, and how to read its answer."""

import os
import re
from collections.abc import Sequence
from typing import Any, Protocol

import httpx

from ontogrow.errors import InputError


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
    _ALTERNATIVES = 4  # The server's limit for one clause.

    def __init__(self, index: str = "") -> None:
        self.corpus = index or "v4_rpj_llama_s4"
        self.url = _address(os.environ.get("ONTOGROW_INFINI_GRAM_URL", "https://api.infini-gram.io/"))

    def queries(self, phrases: Sequence[str]) -> list[str]:
        plain = [re.sub(r"\b(AND|OR)\b", lambda word: word[0].lower(), phrase) for phrase in phrases]
        plain = [" ".join(words) for phrase in plain if (words := phrase.split())]
        size = self._ALTERNATIVES
        return [" OR ".join(plain[start : start + size]) for start in range(0, len(plain), size)]

    def send(self, client: httpx.Client, query: str) -> httpx.Response:
        return client.post(self.url, json={"index": self.corpus, "query_type": "count", "query": query})

    def count(self, answer: Any) -> Any:
        if "error" in answer:  # Bad input and internal errors look alike.
            raise RefusalError(str(answer["error"]), passing=True)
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
