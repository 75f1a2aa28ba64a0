"""The named queries that come with ontogrow, and the reading of a query argument."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ontogrow.errors import QueryError
from ontogrow.resources import shipped

# A query's parameters are its lines of this form. The empty text marks one that has to be given.
_PARAMETER = re.compile(r'VALUES \?(?P<name>\w+) \{ (?P<default>""|UNDEF) \}')


class NamedQuery(NamedTuple):
    name: str
    description: str
    text: str

    @property
    def usage(self) -> str:
        """The name with its parameters: `does NAME [VERB]`."""
        shown = (
            name.upper() if needed else f"[{name.upper()}]" for name, needed in _parameters(self.text).items()
        )
        return " ".join([self.name, *shown])

    def filled(self, arguments: Sequence[str]) -> str:
        """The query with each argument as a literal, so that no argument can alter it."""
        from pyoxigraph import Literal

        parameters = _parameters(self.text)
        given = [" ".join(argument.split()) for argument in arguments]
        if not sum(parameters.values()) <= len(given) <= len(parameters) or not all(given):
            if not parameters:
                raise QueryError(f"The query takes no name, and was given {arguments[0]!r}.")
            raise QueryError(f"Write the query as: {self.usage}. Quote a name of several words.")
        try:
            values = {name: Literal(text) for name, text in zip(parameters, given, strict=False)}
        except UnicodeError:
            raise QueryError("The name is not valid text. Check the encoding of your terminal.") from None
        return _PARAMETER.sub(
            lambda found: f"VALUES ?{found['name']} {{ {values.get(found['name'], found['default'])} }}",
            self.text,
        )


def _parameters(text: str) -> dict[str, bool]:
    """Whether each parameter is required, the required ones first."""
    found = {match["name"]: match["default"] != "UNDEF" for match in _PARAMETER.finditer(text)}
    return dict(sorted(found.items(), key=lambda parameter: not parameter[1]))


def named_queries(folder: str = "") -> dict[str, NamedQuery]:
    """The queries in queries/, or in a folder of it. Each file's first line describes it."""
    found = {}
    for path in sorted((shipped("queries") / folder).glob("*.rq")):
        text = path.read_text(encoding="utf-8")
        found[path.stem] = NamedQuery(path.stem, text.partition("\n")[0].lstrip("# "), text)
    return found


def class_arguments(query: str | Path, arguments: Sequence[str]) -> list[str]:
    """Those arguments of a named query that name a class, and not a verb."""
    named = named_queries().get(str(query))
    parameters = _parameters(named.text) if named else {}
    return [text for name, text in zip(parameters, arguments, strict=False) if name != "verb"]


def query_text(query: str | Path, arguments: Sequence[str] = ()) -> str:
    """The SPARQL behind a query's name, a .rq file or the query itself, with its parameters filled in."""
    library = named_queries()
    if str(query) in library:
        return library[str(query)].filled(arguments)
    text = _own_text(query, library)
    return NamedQuery("QUERY", "", text).filled(arguments) if arguments else text


def _own_text(query: str | Path, library: Iterable[str]) -> str:
    text = str(query)
    if isinstance(query, Path) or text.lower().endswith((".rq", ".sparql")):
        from ontogrow.corpus.files import read_text

        if not Path(query).is_file():
            raise QueryError(f"There is no query file {query}.")
        return read_text(Path(query))
    if re.fullmatch(r"[\w-]*", text):
        raise QueryError(f"No query is named {text!r}. The named queries are: {', '.join(library)}.")
    return text
