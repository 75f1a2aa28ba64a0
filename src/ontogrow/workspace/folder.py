"""The layout of a project folder, its format version, its build lock and its output files."""

import itertools
import json
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ontogrow.errors import ProjectError
from ontogrow.workspace.files import file_digest, move_durably, replacing

FORMAT = 1
OUTPUTS = ("ontology.owl", "ontology.ttl")
IMPORTED = "imports/merged-for-queries.nt"


class Folder:
    """The files of one project."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.settings = path / "ontogrow.toml"
        self.decisions = path / "decisions.jsonl"
        self.owl, self.turtle = (path / name for name in OUTPUTS)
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

        lock = FileLock(self.path / ".build.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            on_wait()
            lock.acquire()
        try:
            self.tables.mkdir(parents=True, exist_ok=True)
            (self.tables.parent / ".gitignore").write_text("*\n")
            yield
        finally:
            lock.release()

    def output_digests(self) -> list[str]:
        return [file_digest(self.path / name) for name in OUTPUTS]

    def install_outputs(self, source: Path, files: Sequence[str]) -> list[Path]:
        """Move new ontology files into place. One that somebody edited is set aside, and returned."""
        ours: list[str] = []
        with suppress(OSError, ValueError):
            ours = json.loads(self._written.read_bytes())
        old, new = self.output_digests(), [file_digest(source / name) for name in OUTPUTS]
        edited = [name for name, was in zip(OUTPUTS, old, strict=True) if was not in ("", *ours, *new)]
        kept = [self._set_aside(self.path / name) for name in edited]
        with replacing(self._written) as scratch:  # Both, in case we are stopped between the two files.
            scratch.write_text(json.dumps([*(was for was in old if was in ours), *new]))
        if IMPORTED not in files:
            self.imported.unlink(missing_ok=True)
        for name in sorted(files, key=OUTPUTS.__contains__):  # Readers watch the ontology, so it goes last.
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            move_durably(source / name, self.path / name)
        return kept

    @staticmethod
    def _set_aside(path: Path) -> Path:
        names = (path.with_stem(f"{path.stem}-edited-{number}") for number in itertools.count(1))
        copy = next(name for name in names if not name.exists())
        with replacing(copy) as scratch:
            scratch.write_bytes(path.read_bytes())
        return copy
