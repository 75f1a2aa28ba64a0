"""The process that runs served queries. The engine cannot cancel one, but a process can be ended.

It loads one file, says so, and then answers each pickled Question on its standard input with a Reply.
"""

import io
import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pyoxigraph as ox

from ontogrow.errors import InputError, QueryError
from ontogrow.processes import follow_parent
from ontogrow.sparql.confinement import require_confined
from ontogrow.sparql.local import evaluate, open_store
from ontogrow.sparql.negotiation import GRAPH_FORMATS, SOLUTION_FORMATS, negotiate


class Question(NamedTuple):
    query: str
    accept: str
    result_bytes: int


class Reply(NamedTuple):
    """An HTTP response."""

    status: int
    media_type: str
    body: bytes


def failure(status: int, message: str) -> Reply:
    return Reply(status, "text/plain", f"{message}\n".encode())


class _Bounded(io.BytesIO):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit
        self.overflowed = False

    def write(self, data: Any, /) -> int:
        if self.tell() + len(data) > self.limit:
            self.overflowed = True
            raise OSError("The result is too large.")
        return super().write(data)


def answer(store: ox.Store, question: Question) -> Reply:
    output = _Bounded(question.result_bytes)
    try:
        require_confined(question.query)
        results: Any = evaluate(store, question.query)
        offered: Any = GRAPH_FORMATS if isinstance(results, ox.QueryTriples) else SOLUTION_FORMATS
        chosen = negotiate(question.accept, offered)
        if chosen is None:
            return failure(406, f"The result of this query comes as one of: {', '.join(offered)}.")
        results.serialize(output, chosen[1])
        return Reply(200, chosen[0], output.getvalue())
    except QueryError as error:
        return failure(400, str(error))
    except (OSError, RuntimeError, ValueError) as error:
        if output.overflowed:
            return failure(503, f"The result is over the limit of {output.limit / 2**20:g} MB. Add a LIMIT.")
        return failure(500, f"The query failed: {error}")


def main() -> None:
    follow_parent(os.getppid())
    try:
        store = open_store(Path(sys.argv[1]))
    except InputError as error:
        _send(failure(500, str(error)))
        return
    with suppress(EOFError, BrokenPipeError):
        _forbid_opening()
        _send(None)
        while True:
            _send(answer(store, pickle.load(sys.stdin.buffer)))


def _forbid_opening() -> None:
    """Behind the check of each query, the system itself denies this process any new socket or file."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_NOFILE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _send(reply: Reply | None) -> None:
    pickle.dump(reply, sys.stdout.buffer)
    sys.stdout.buffer.flush()
