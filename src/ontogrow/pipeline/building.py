"""One run through the pipeline, from the documents or from the text that is already parsed."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from threadpoolctl import threadpool_limits

from ontogrow.corpus.reading import Source
from ontogrow.pipeline import inventory, output, user_inputs
from ontogrow.pipeline.freshness import outside_stamps, stamps
from ontogrow.pipeline.parsing import Shards
from ontogrow.pipeline.progress import Progress
from ontogrow.pipeline.snapshot import Record, Snapshot
from ontogrow.pipeline.stages import run_stages
from ontogrow.settings import Settings
from ontogrow.workspace.cache import Bundle, Cache
from ontogrow.workspace.decisions import DecisionLog
from ontogrow.workspace.folder import Folder


@dataclass(frozen=True)
class Run:
    """Nothing outside the cache changes until every stage has succeeded. The caller holds the lock."""

    folder: Folder
    settings: Settings
    progress: Progress
    jobs: int

    @property
    def _cache(self) -> Cache:
        return Cache(self.folder.tables)

    def from_documents(
        self, sources: Sequence[Source], corpus: str, last: Record | None, scheduler: str | None
    ) -> Record:
        settings, cache = self.settings, self._cache
        with tempfile.TemporaryFile(dir=cache.folder) as spool:
            texts = inventory.Inventory(sources, settings.text_column, spool)
            readings = texts.readings(last.snapshot["readings"] if last else None, self.progress)
            lang = settings.lang or inventory.choose_language(readings, _glossary_text(settings))
            documents = inventory.admit(readings, lang)
            if settings.inputs:
                inventory.require_text(documents)
            inputs = self._gather(lang)  # A bad seed or glossary should not wait for the parser.
            if not self.folder.settings.exists():
                self.folder.write_settings(settings.stored(self.folder.path))  # So that we can resume.
            shards, parsed = Shards(cache, lang, settings.models).cover(
                documents.drop_nulls("doc"), texts, self.progress, self.jobs, scheduler
            )
        inputs.bundles["readings"] = user_inputs.store_table(cache, "readings", readings)
        inputs.bundles["documents"] = user_inputs.store_table(cache, "documents", documents.drop("stamp"))
        return self._finish(inputs, lang, shards, corpus, parsed)

    def from_parsed(self, last: Record) -> Record:
        """Take in new decisions. The documents are not opened, and need not be there."""
        before = last.snapshot
        inputs = self._gather(before.lang)
        inputs.bundles.update({name: before.bundles[name] for name in ("readings", "documents")})
        return self._finish(inputs, before.lang, before.shards, last.stamps["corpus"], 0)

    def _gather(self, lang: str) -> "_Inputs":
        settings, seed = self.settings, {}
        seed_files: list[Path] = []
        if settings.seed:
            self.progress("Reading the seed", 0, 0)
            seed["seed"], seed_files = user_inputs.store_seed(
                self._cache, settings.seed, lang, fetch_imports=settings.fetch_imports
            )
        # Stamped before they are read, so that a decision made meanwhile is never thought to be included.
        stamped = stamps(self.folder, settings, seed_files)
        decisions = DecisionLog(self.folder.decisions).standing()
        return _Inputs(
            user_inputs.store_given(self._cache, settings, lang, decisions) | seed, seed_files, stamped
        )

    def _finish(self, inputs: "_Inputs", lang: str, shards: list[Bundle], corpus: str, parsed: int) -> Record:
        import numpy  # noqa: F401 (a thread limit holds only for the libraries that are loaded)
        import scipy.linalg  # noqa: F401

        from ontogrow.ontology.export import write_ontology

        folder, cache = self.folder, self._cache
        built = Snapshot(self.settings, lang, shards, inputs.bundles, threads=self.jobs)
        with threadpool_limits(1):  # Sums in another order would give other bytes.
            run_stages(built, cache, outside_stamps(self.settings), self.progress)
        self.progress("Writing the ontology", 0, 0)
        staging = cache.scratch()
        written = write_ontology(output.content(built), staging)
        edited = folder.install_outputs(staging, written.files)
        notes = [
            f"Your edits to the ontology are kept in {path}. Give it as --seed to grow it." for path in edited
        ]
        own = {"corpus": corpus, "outputs": folder.output_digests()}
        own["seed_files"] = [str(path) for path in inputs.seed_files]
        record = Record(built, output.summarise(built, parsed, written, notes), inputs.stamps | own)
        record.save(folder)
        cache.keep_only({bundle.name for bundle in (*shards, *built.bundles.values())})
        return record


@dataclass(frozen=True)
class _Inputs:
    bundles: dict[str, Bundle]
    seed_files: list[Path]
    stamps: dict[str, str]


def _glossary_text(settings: Settings) -> str:
    from ontogrow.corpus.spreadsheets import read_glossary

    return "\n".join(read_glossary(settings.glossary)) if settings.glossary and not settings.inputs else ""
