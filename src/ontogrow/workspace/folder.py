"""The layout of a project folder, its format version, its build lock and its output files."""

import itertools
import json
import shutil
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from ontogrow.errors import ProjectError
from ontogrow.workspace.files import file_digest, move_durably, replacing

FORMAT = 1
OUTPUTS = ("ontology.owl", "ontology.ttl")
EVIDENCE = "evidence.ttl"
IMPORTED = "imports/merged-for-queries.nt"
_GUARDED = (*OUTPUTS, EVIDENCE)
_CATALOG = "catalog-v001.xml"
_BUILD_LOCK = ".build.lock"


class Provenance(NamedTuple):
    """Which ontology files ontogrow wrote, and from what."""

    digests: list[str]
    decisions: str | None = ""  # The digest of the log.
    documents: int = 0
    words: int = 0


class Folder:
    """The files of one project."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings = path / "ontogrow.toml"
        self.decisions = path / "decisions.jsonl"
        self.owl, self.turtle = (path / name for name in OUTPUTS)
        self.evidence = path / EVIDENCE
        self.imported = path / IMPORTED
        self.tables = path / "cache" / "tables"
        self.last_build = path / "cache" / "build.json"
        self._written = path / ".written.json"  # Outside the cache, which may be deleted.

    def require(self) -> None:
        """Refuse what is no project, or one that this version cannot read."""
        if not self.settings.is_file():
            raise ProjectError(
                f"{self.path} is not a project: it has no {self.settings.name}. "
                f"Make one with `ontogrow build DOCUMENTS -o {self.path}`."
            )
        self.read_settings()

    def read_settings(self) -> dict[str, Any]:
        if not self.settings.is_file():
            return {}
        try:
            values = tomllib.loads(self.settings.read_text(encoding="utf-8-sig"))
        except ValueError as error:
            raise ProjectError(f"{self.settings} is not valid UTF-8 TOML: {error}.") from None
        version = values.pop("format", FORMAT)
        if version != FORMAT:
            raise ProjectError(
                f"{self.settings} has format version {version!r}, and this ontogrow reads version {FORMAT}. "
                "Upgrade to a newer ontogrow to open it."
            )
        return values

    def write_settings(self, values: Mapping[str, Any]) -> None:
        """Store exactly these settings, keeping the user's comments."""
        import tomlkit

        if self.settings.is_file():
            if self.read_settings() == values:
                return
            document = tomlkit.parse(self.settings.read_text(encoding="utf-8-sig"))
        else:
            document = tomlkit.parse("# Paths are relative to this folder.\n")
        wanted = {"format": FORMAT, **values}
        for key in [key for key in document if key not in wanted]:
            del document[key]
        document.update({key: value for key, value in wanted.items() if document.get(key) != value})
        with replacing(self.settings) as scratch:
            scratch.write_text(tomlkit.dumps(document), encoding="utf-8")

    @contextmanager
    def building(self, on_wait: Callable[[], None]) -> Iterator[None]:
        """Hold the build lock. The system frees it when its process ends, so it is never stale."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.path / _BUILD_LOCK)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            on_wait()
            lock.acquire()
        try:
            self.tables.mkdir(parents=True, exist_ok=True)
            if not (ignored := self.tables.parent / ".gitignore").exists():
                ignored.write_text("*\n")
            yield
        finally:
            lock.release()

    def refuse_foreign_cache(self) -> None:
        """A build fills and empties cache/, so it takes over none that another program made."""
        cache = self.tables.parent
        ours = self.settings.exists() or (self.path / _BUILD_LOCK).exists()
        if not ours and cache.exists() and (not cache.is_dir() or any(cache.iterdir())):
            raise ProjectError(
                f"{cache} is not ontogrow's, and a build would write into it. Give -o a folder of its own."
            )

    def output_digests(self) -> list[str]:
        return [file_digest(self.path / name) for name in _GUARDED]

    def written(self) -> Provenance:
        with suppress(OSError, ValueError, TypeError):
            stored = json.loads(self._written.read_bytes())
            found = self._as_first_written(stored) if isinstance(stored, list) else Provenance(**stored)
            return Provenance(list(found.digests), found.decisions, int(found.documents), int(found.words))
        return Provenance([])

    def _as_first_written(self, digests: list[str]) -> Provenance:
        """Version 0.1.0 kept only the digests here, and the rest in its cache."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            last = json.loads(self.last_build.read_bytes())
            return Provenance(digests, last["stamps"]["decisions"], last["summary"]["documents"])
        return Provenance(digests)

    def holds_all_decisions(self) -> bool:
        """Whether the ontology files are ours, and were written from the log as it is now."""
        written = self.written()
        return (
            written.decisions == file_digest(self.decisions) and file_digest(self.turtle) in written.digests
        )

    def stage_companions(self, staging: Path) -> None:
        """Copy the catalog and imports/ to where the ontology is written, so that the writer adds to them."""
        if (self.path / _CATALOG).is_file():
            shutil.copyfile(self.path / _CATALOG, staging / _CATALOG)
        if self.imported.parent.is_dir():
            ours = shutil.ignore_patterns(self.imported.name)
            copy = staging / self.imported.parent.name
            shutil.copytree(self.imported.parent, copy, ignore=ours, ignore_dangling_symlinks=True)

    def install_outputs(self, source: Path, files: Sequence[str], made_from: Provenance) -> list[Path]:
        """Move new ontology files into place. One that somebody edited is set aside, and returned."""
        before = self.written()
        old, new = self.output_digests(), [file_digest(source / name) for name in _GUARDED]
        known = ("", *before.digests, *new)
        edited = [name for name, was in zip(_GUARDED, old, strict=True) if was not in known and name in files]
        kept = [self._set_aside(self.path / name) for name in edited]
        # Both sets are ours, and neither is current, in case we are stopped between two files.
        ours = [was for was in old if was in before.digests]
        self._note(before._replace(digests=[*ours, *filter(None, new)], decisions=None))
        if IMPORTED not in files:
            self.imported.unlink(missing_ok=True)
        for name in sorted(files, key=OUTPUTS.__contains__):  # Readers watch the ontology, so it goes last.
            if name in _GUARDED or file_digest(source / name) != file_digest(self.path / name):
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                move_durably(source / name, self.path / name)
        self._note(made_from._replace(digests=list(filter(None, new))))
        return kept

    def _note(self, provenance: Provenance) -> None:
        with replacing(self._written) as scratch:
            scratch.write_text(json.dumps(provenance._asdict()))

    @staticmethod
    def _set_aside(path: Path) -> Path:
        names = (path.with_stem(f"{path.stem}-edited-{number}") for number in itertools.count(1))
        copy = next(name for name in names if not name.exists())
        with replacing(copy) as scratch:
            scratch.write_bytes(path.read_bytes())
        return copy
