"""Numeric IDs for new classes, such as DOID:0081000.

A number is given once. The project's ids.tsv records the class that has it, and no line is ever taken out,
so a class that is rejected and later restored has its ID again, and no other class gets it meanwhile.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ontogrow.errors import InputError
from ontogrow.workspace.files import replacing

OBO_BASE = "http://purl.obolibrary.org/obo/"
IDS = "ids.tsv"

_HEADER = "iri\tkey"
_PATTERN = re.compile(r"(?P<start>[^\s{}<>\"]+?)(?:\{\w*(?::(?P<a>\d*)d?)?\}|%(?P<b>\d*)d|(?P<marks>#{2,}))")
_CURIE = re.compile(r"(?P<prefix>[A-Za-z][A-Za-z0-9]*)[:_](?P<rest>[\w.-]*)")
_RANGE = re.compile(r"\s*(\d{1,18})\s*-\s*(\d{1,18})\s*")


@dataclass(frozen=True)
class Identifiers:
    file: Path | None = None
    pattern: str | None = None
    range: str | None = None

    def check(self) -> None:
        """Raises if the pattern or the range is malformed, or if there is a range and no pattern."""
        if self.pattern:
            self._template({})
        if self.range:
            self._numbers()
            if not self.pattern:
                raise InputError("--id-range needs an --id-pattern, such as 'DOID:{:07d}'.")

    def stored(self) -> dict[str, str]:
        """The IRI of each key that has been given one."""
        if not (self.file and self.file.is_file()):
            return {}
        found: dict[str, str] = {}
        owners: dict[str, str] = {}
        for number, line in enumerate(self._lines(), 1):
            iri, _, key = line.partition("\t")
            if line in ("", _HEADER):
                continue
            if not key or not _is_iri(iri):
                raise InputError(
                    f"{self.file}, line {number}, is not an IRI, a tab and a key. Mend the line."
                )
            if owners.setdefault(iri, key) != key:
                raise InputError(
                    f"{self.file} gives {iri} to both {owners[iri]!r} and {key!r}. Delete the line of the "
                    "unpublished one, and give each copy of the project an --id-range of its own."
                )
            found.setdefault(key, iri)
        return found

    def assign(
        self, keys: Sequence[str], taken: Collection[str], prefixes: Mapping[str, str]
    ) -> dict[str, str]:
        """All IDs, after storing one for each of `keys` that lacks it, in order, until the range runs out."""
        stored = self.stored()
        if not (self.file and self.pattern and self.range):
            return stored
        lines = self._lines() if self.file.is_file() else [_HEADER]
        used = {line.partition("\t")[0] for line in lines}
        free = (iri for iri in self._iris(prefixes) if iri not in used and iri not in taken)
        fresh = dict(zip((key for key in keys if key not in stored), free, strict=False))
        if fresh:
            with replacing(self.file) as scratch:
                rows = [*filter(None, lines), *(f"{iri}\t{key}" for key, iri in fresh.items())]
                scratch.write_bytes("".join(f"{row}\n" for row in rows).encode())
        return stored | fresh

    def space(self, prefixes: Mapping[str, str]) -> str:
        """What every minted IRI starts with."""
        return self._template(prefixes)[0]

    def _lines(self) -> list[str]:
        assert self.file
        try:
            return [line.strip() for line in self.file.read_text(encoding="utf-8-sig").split("\n")]
        except UnicodeError:
            raise InputError(f"{self.file} is not UTF-8 text. Save it as UTF-8, or restore it.") from None

    def _iris(self, prefixes: Mapping[str, str]) -> Iterator[str]:
        start, width = self._template(prefixes)
        return (start + str(number).zfill(width) for number in self._numbers())

    def _template(self, prefixes: Mapping[str, str]) -> tuple[str, int]:
        """The start of the IRI and the number of digits. A prefix that the seed does not declare is OBO's."""
        if found := _PATTERN.fullmatch(self.pattern or ""):
            start, width = found["start"], len(found["marks"] or "") or int(found["a"] or found["b"] or 0)
            if curie := _CURIE.fullmatch(start):
                start = prefixes.get(curie["prefix"], f"{OBO_BASE}{curie['prefix']}_") + curie["rest"]
            if _is_iri(f"{start}0") and width < 20:
                return start, width
        raise InputError(
            f"--id-pattern {self.pattern!r} is not a prefix or an IRI followed by the number's place. "
            "Give one like 'DOID:{:07d}' or 'https://example.org/plant/P{:05d}'."
        )

    def _numbers(self) -> Sequence[int]:
        found = _RANGE.fullmatch(self.range or "")
        if not found or int(found[1]) > int(found[2]):
            raise InputError(f"--id-range {self.range!r} is not FIRST-LAST. Give one like 81000-81999.")
        return range(int(found[1]), int(found[2]) + 1)


def _is_iri(text: str) -> bool:
    import pyoxigraph as ox

    try:
        ox.NamedNode(text)
    except ValueError:
        return False
    return True
