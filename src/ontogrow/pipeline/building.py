"""One run through the pipeline, from the documents or from the text that is already parsed."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from threadpoolctl import threadpool_limits

from ontogrow.corpus.reading import Source
from ontogrow.pipeline import inventory, user_inputs
from ontogrow.pipeline.deletions import reject_deleted
from ontogrow.pipeline.finishing import finish
from ontogrow.pipeline.freshness import outside_stamps, setup_stamp
from ontogrow.pipeline.parsing import Shards
from ontogrow.pipeline.progress import Progress
from ontogrow.pipeline.rereading import refuse_less_text
from ontogrow.pipeline.snapshot import Record, Snapshot
from ontogrow.pipeline.stages import run_stages
from ontogrow.settings import Settings
from ontogrow.workspace.cache import Bundle, Cache
from ontogrow.workspace.folder import Folder


@dataclass(frozen=True)
class Run:
    """Nothing outside the cache changes until every stage has succeeded. The caller holds the lock."""

    folder: Folder
    settings: Settings
    progress: Progress
    jobs: int
    last: Record | None

    @property
    def _cache(self) -> Cache:
        return Cache(self.folder.tables)

    def from_documents(
        self, sources: Sequence[Source], corpus: str, scheduler: str | None, *, asked: bool
    ) -> Record:
        """Unless a build was `asked` for, this only restores the cache of a project that is being read."""
        settings, cache, last = self.settings, self._cache, self.last
        with tempfile.TemporaryFile(dir=cache.folder) as spool:
            texts = inventory.Inventory(sources, settings.text_column, spool)
            readings = texts.readings(last.snapshot["readings"] if last else None, self.progress)
            lang = settings.lang or inventory.choose_language(readings, _glossary_text(settings))
            documents = inventory.admit(readings, lang)
            if not asked:
                refuse_less_text(self.folder, settings, documents.drop_nulls("doc"))
            if settings.inputs:
                inventory.require_text(documents)
            # The language is stored, so that later documents in another cannot take the project over.
            run = replace(self, settings=settings.updated({"lang": lang}))
            bundles, stamps = run._gather(lang)  # A bad seed or glossary should not wait for the parser.
            if not self.folder.settings.exists():
                self.folder.write_settings(run.settings.stored(self.folder.path))  # So that we can resume.
            shards, parsed = Shards(cache, lang, settings.models).cover(
                documents.drop_nulls("doc"), texts, self.progress, self.jobs, scheduler
            )
        bundles["readings"] = user_inputs.store_table(cache, "readings", readings)
        bundles["documents"] = user_inputs.store_table(cache, "documents", documents.drop("stamp"))
        return run._run(Snapshot(run.settings, lang, shards, bundles), stamps | {"corpus": corpus}, parsed)

    def from_parsed(self, last: Record) -> Record:
        """Take in a changed seed or glossary. The documents are not opened, and need not be there."""
        before = last.snapshot
        bundles, stamps = self._gather(before.lang)
        bundles.update({name: before.bundles[name] for name in ("readings", "documents")})
        built = Snapshot(self.settings, before.lang, before.shards, bundles)
        return self._run(built, stamps | {"corpus": last.stamps["corpus"]}, 0)

    def _gather(self, lang: str) -> tuple[dict[str, Bundle], dict[str, Any]]:
        """The seed and the glossary, and their stamps."""
        settings, bundles = self.settings, {}
        seed_files: list[Path] = []
        if settings.seed:
            self.progress("Reading the seed", 0, 0)
            bundles["seed"], seed_files = user_inputs.store_seed(
                self._cache, settings.seed, lang, fetch_imports=settings.fetch_imports
            )
        stamps = {"setup": setup_stamp(settings, seed_files), "seed_files": list(map(str, seed_files))}
        return bundles | {"glossary": user_inputs.store_glossary(self._cache, settings, lang)}, stamps

    def _run(self, built: Snapshot, stamps: dict[str, Any], parsed: int) -> Record:
        import numpy  # noqa: F401 (a thread limit holds only for the libraries that are loaded)
        import scipy.linalg  # noqa: F401

        built.threads = self.jobs
        with threadpool_limits(1):  # Sums in another order would give other bytes.
            run_stages(built, self._cache, outside_stamps(self.settings), self.progress)
        built = reject_deleted(built, self._cache)
        return finish(self.folder, built, stamps, self.last, self.progress, parsed=parsed)


def _glossary_text(settings: Settings) -> str:
    from ontogrow.corpus.glossaries import read_glossary

    return "\n".join(read_glossary(settings.glossary)) if settings.glossary and not settings.inputs else ""
