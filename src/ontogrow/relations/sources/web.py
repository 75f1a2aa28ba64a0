"""Hit counts from a web service, as in Béchet, Roche and Chauché (section 2.3).

nb(v, o) is the sum of the counts of "verb article object" over the language's articles. Each answer is saved
as it arrives and is never asked for again, so an interrupted run resumes. Only a count is ever saved.
"""

import time
from collections.abc import Sequence

import httpx
import numpy as np
import polars as pl
import tenacity
from numpy.typing import NDArray
from tqdm import tqdm

from ontogrow.errors import DownloadError
from ontogrow.models.language_model.pairs import complete
from ontogrow.models.result_cache import ResultCache
from ontogrow.relations.sources.base import COUNTS
from ontogrow.relations.sources.phrases import noun_forms, web_phrases
from ontogrow.relations.sources.services import RefusalError, Service, contact
from ontogrow.version import __version__
from ontogrow.workspace.files import digest

_ATTEMPTS = 5
_LONGEST_WAIT = 120  # Seconds. A service that asks for more is left until the next run.
_RESUME = "The counts so far are saved, and the next run goes on from there."


class WebCounts:
    """Sends at most `budget` requests, retries included, one at a time."""

    def __init__(self, service: Service, lang: str, *, budget: int) -> None:
        self._service, self._lang, self._budget = service, lang, budget
        self._store = ResultCache(f"web-{digest(str(service.url), service.corpus)}", 1, np.int64)
        self._name = str(service.url.copy_with(userinfo=b"", query=None))
        self._sent = 0
        self._not_before = 0.0

    def counts(self, pairs: pl.DataFrame) -> pl.DataFrame:
        headers = {"User-Agent": f"ontogrow/{__version__} ({contact()}) httpx/{httpx.__version__}"}
        with httpx.Client(headers=headers, timeout=30) as self._client:
            return self._counts(complete(pairs, self._lang).rows())

    def _counts(self, rows: list[tuple[str, str, str, str]]) -> pl.DataFrame:
        verbs = self._totals([[verb] for verb, *_ in rows])
        objects = self._totals([noun_forms(term, head, self._lang) for *_, term, head in rows])
        # A phrase cannot be found where one of its words is not.
        together = self._totals(
            [
                web_phrases(*row, self._lang) if verb and term else []
                for row, verb, term in zip(rows, verbs, objects, strict=True)
            ]
        )
        return pl.DataFrame([together, verbs, objects], COUNTS, orient="col")

    def _totals(self, phrases: Sequence[Sequence[str]]) -> list[float]:
        queries = [self._service.queries(each) for each in phrases]
        distinct = list(dict.fromkeys(query for each in queries for query in each))
        missing = len(distinct) - len(self._store.read(distinct))
        with tqdm(desc="Web counts", total=missing, disable=None, leave=False, delay=2) as progress:

            def ask(batch: list[str]) -> NDArray[np.int64]:
                progress.update()
                return np.array([[self._ask(batch[0])]])

            counts = dict(zip(distinct, self._store.rows(distinct, ask, step=1)[:, 0].tolist(), strict=True))
        return [float(sum(counts[query] for query in each)) for each in queries]

    def _ask(self, query: str) -> int:
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(
                lambda error: isinstance(error, RefusalError) and error.passing
            ),
            wait=tenacity.wait_exponential(multiplier=4 * self._service.interval),
            stop=tenacity.stop_after_attempt(_ATTEMPTS),
            sleep=time.sleep,
            reraise=True,
        )
        try:
            return retrying(self._attempt, query)
        except RefusalError as error:
            cause = " ".join(str(error).split())[:200].rstrip(".")
            raise DownloadError(
                f"{self._name} gave no count for {query!r}: {cause!r}. "
                f"Check the address and the network. {_RESUME}"
            ) from error

    def _attempt(self, query: str) -> int:
        if self._sent >= self._budget:
            raise DownloadError(
                f"The budget of {self._budget:,} queries to {self._name} is spent. {_RESUME} "
                "To finish sooner, raise query_budget, or use the adaptive method with a smaller n."
            )
        time.sleep(max(0, self._not_before - time.monotonic()))
        self._sent += 1
        try:
            response = self._service.send(self._client, query)
        except httpx.HTTPError as error:
            raise RefusalError(str(error) or type(error).__name__, passing=True) from error
        finally:
            self._not_before = time.monotonic() + self._service.interval
        if (pause := response.headers.get("Retry-After", "")).isdecimal():
            if int(pause) > _LONGEST_WAIT:
                raise RefusalError(f"it asks for a pause of {pause} seconds", passing=False)
            self._not_before = max(self._not_before, time.monotonic() + int(pause))
        return self._read(response)

    def _read(self, response: httpx.Response) -> int:
        if not response.is_success:
            # Gateways answer 403 as well as 429 to a client that is too quick.
            passing = response.is_server_error or response.status_code in (403, 408, 429)
            detail = response.headers.get("Location") or _reason(response)
            raise RefusalError(f"status {response.status_code}, {detail}", passing=passing)
        try:
            count = self._service.count(response.json())
        except (ValueError, LookupError, TypeError, AttributeError):
            count = None
        if type(count) is not int or not 0 <= count < 2**63:
            raise RefusalError("the answer holds no count", passing=True)
        return count


def _reason(response: httpx.Response) -> str:
    """What the service says is wrong, such as an unknown index. An error page says nothing useful."""
    said = response.text.strip()
    return said if said and not said.startswith("<") else response.reason_phrase
