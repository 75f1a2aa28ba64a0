"""The named queries that come with ontogrow, and the reading of a query argument."""

import re
from pathlib import Path
from typing import NamedTuple

from ontogrow.errors import QueryError
from ontogrow.resources import shipped


class NamedQuery(NamedTuple):
    name: str
    description: str
    text: str


def named_queries(folder: str = "") -> dict[str, NamedQuery]:
    """The queries in queries/, or in a folder of it. Each file's first line describes it."""
    found = {}
    for path in sorted((shipped("queries") / folder).glob("*.rq")):
        text = path.read_text(encoding="utf-8")
        found[path.stem] = NamedQuery(path.stem, text.partition("\n")[0].lstrip("# "), text)
    return found


def query_text(query: str | Path) -> str:
    """The SPARQL behind a query's name, a .rq file or the query itself."""
    text, library = str(query), named_queries()
    if text in library:
        return library[text].text
    if isinstance(query, Path) or text.lower().endswith((".rq", ".sparql")):
        from ontogrow.corpus.files import read_text

        if not Path(query).is_file():
            raise QueryError(f"There is no query file {query}.")
        return read_text(Path(query))
    if re.fullmatch(r"[\w-]*", text):
        raise QueryError(f"No query is named {text!r}. The named queries are: {', '.join(library)}.")
    return text
