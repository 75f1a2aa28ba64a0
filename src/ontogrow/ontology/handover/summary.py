"""The change in Markdown, for the description of a pull request."""

import re
from urllib.parse import quote, unquote

from ontogrow.ontology.handover.change import Change, Entry, Name, Statement, Text

_LINKS = {"pmid": "https://pubmed.ncbi.nlm.nih.gov/", "doi": "https://doi.org/"}


def as_summary(change: Change) -> str:
    new = [entry for entry in change.entries if entry.new]
    existing = [entry for entry in change.entries if not entry.new]
    counts = [_counted(count, what) for what, count in change.counts().items() if count]
    closure = change.destination.closure
    blocks = [
        f"# Additions to {_plain(closure.main.path.name)}" if closure else "# Additions",
        f"This change adds {_listed(counts)}." if counts else "This change adds no class or annotation.",
    ]
    for heading, entries in ("New", new), ("Added to existing classes", existing):
        if entries:
            blocks += [f"## {heading}", "\n".join(line for entry in entries for line in _lines(entry))]
    if change.others:
        blocks += [
            "## Statements for discussion",
            "These are not asserted of every member of a class, so the other files leave them out.",
            "\n".join(f"- {_name(link.subject)} {_relation(link)}" for link in change.others),
        ]
    return "\n\n".join(blocks) + "\n"


def _lines(entry: Entry) -> list[str]:
    facts = [
        ("Instance of" if entry.individual else "Parent", ", ".join(map(_name, entry.parents))),
        ("Definition", _cited(entry.definition) if entry.definition else ""),
        ("Synonyms", "; ".join(map(_cited, entry.synonyms))),
        ("Relations", "; ".join(map(_relation, entry.relations))),
        ("Sources", ", ".join(map(_source, entry.sources))),
    ]
    return [
        f"- **{_plain(entry.name.label)}** (`{entry.name.id}`)",
        *(f"  - {what}: {text}" for what, text in facts if text),
    ]


def _name(name: Name) -> str:
    label = _plain(name.label)
    return label if name.id == name.iri else f"{label} (`{name.id}`)"


def _relation(link: Statement) -> str:
    return f"*{_plain(link.property.label)}* {_name(link.object)}"


def _cited(text: Text) -> str:
    return " ".join([_plain(text.text), *(f"({_source(source)})" for source in text.sources)])


def _source(source: str) -> str:
    prefix, _, rest = source.partition(":")
    if prefix.lower() in _LINKS:
        return f"[{_plain(source)}]({_LINKS[prefix.lower()]}{quote(unquote(rest))})"
    return _plain(unquote(rest) if prefix == "file" else source)


def _plain(text: str) -> str:
    """Users' text is no markup, and on a code host it mentions no person and no issue."""
    text = re.sub(r"([\\`*_\[\]<>&|~$])", r"\\\1", " ".join(text.split()))
    return re.sub(r"([@#])(?=\w)", "\\1\u2060", text)


def _counted(count: int, plural: str) -> str:
    return f"{count:,} {plural if count > 1 else re.sub('(?<=ss)es$|s$', '', plural)}"


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
