"""Keeps a set of parsed shards that holds each wanted document exactly once, and no other.

A shard is stored as soon as its batch is parsed, so an interrupted build loses only the batches under way.
"""

import gc
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import polars as pl

from ontogrow.errors import InputError
from ontogrow.memory import release_memory
from ontogrow.models.catalogue import models_for
from ontogrow.models.downloads import parser_revision, spacy_model
from ontogrow.pipeline.inventory import Content, Inventory
from ontogrow.pipeline.progress import Progress
from ontogrow.pipeline.stamps import code_stamp
from ontogrow.pipeline.workers import run_batches
from ontogrow.tables import MARKS
from ontogrow.workspace.cache import Bundle, Cache
from ontogrow.workspace.files import digest

_GRAMMAR = ("syntax", "languages")  # The packages whose code decides what is parsed.
_BATCH_CHARACTERS = 300_000
_WORDS_FOR_A_WORKER = 250_000  # For fewer, starting a process costs more than it saves.

Batch = list[tuple[int, Content]]


@dataclass(frozen=True)
class Shards:
    """The parsed text of a project, for one language and one version of the grammar."""

    cache: Cache
    lang: str
    models: Path | None

    @property
    def prefix(self) -> str:
        return f"parsed-{digest(self.lang, code_stamp(*_GRAMMAR), self._parser)[:8]}-"

    def cover(
        self, wanted: pl.DataFrame, inventory: Inventory, progress: Progress, jobs: int, scheduler: str | None
    ) -> tuple[list[Bundle], int]:
        """Shards for these documents, and the number of documents that had to be parsed."""
        shards, missing = self._reuse(set(wanted["doc"]))
        todo = wanted.filter(pl.col("doc").is_in(pl.Series(list(missing), dtype=pl.UInt64).implode()))
        if missing or not shards:
            words = dict(todo.select("doc", "words").iter_rows())
            done, total = 0, sum(words.values())
            if not scheduler:
                self._fetch_model()
            progress("Parsing", done, total)
            work = partial(parse_batch, self.lang, self.models, code_stamp(*_GRAMMAR), parser=self._parser)
            jobs = max(1, min(jobs, total // _WORDS_FOR_A_WORKER))
            batches = _batches(inventory.texts(todo))
            # Closed here, so that Ctrl-C ends the workers now and not in the garbage collector.
            with closing(run_batches(work, batches, jobs=jobs, scheduler=scheduler)) as parsed:
                for batch, tables in parsed:
                    docs = [doc for doc, _ in batch]
                    shards.append(self._store(docs, tables))
                    done += sum(words[doc] for doc in docs)
                    progress("Parsing", done, total)
            _unload_parser()
        return sorted(shards, key=lambda shard: shard.name), len(missing)

    @cached_property
    def _parser(self) -> str:
        return parser_revision(models_for(self.lang).parser, self.models)

    def _fetch_model(self) -> None:
        """Once, and where the user sees it, rather than in each worker."""
        spacy_model(models_for(self.lang).parser, self.models)

    def _reuse(self, wanted: set[int]) -> tuple[list[Bundle], set[int]]:
        found = filter(None, map(self.cache.get, self.cache.names(self.prefix)))
        holdings = [(shard, set(shard.read("docs")["doc"])) for shard in found]
        shards, missing = [], set(wanted)
        for shard, held in sorted(holdings, key=lambda pair: not pair[1] <= wanted):
            useful = held & missing
            if useful == held:
                shards.append(shard)
            elif useful:
                kept = pl.col("doc").is_in(pl.Series(list(useful), dtype=pl.UInt64).implode())
                shards.append(self._store(useful, {k: v.filter(kept) for k, v in shard.read_all().items()}))
            missing -= held
        return shards, missing

    def _store(self, docs: Iterable[int], tables: dict[str, pl.DataFrame]) -> Bundle:
        docs = sorted(docs)
        listing = pl.DataFrame({"doc": docs}, schema={"doc": pl.UInt64})
        return self.cache.put(self.prefix + digest(docs), tables | {"docs": listing})


def parse_batch(
    lang: str, models: Path | None, grammar: str, batch: Batch, parser: str | None = None
) -> dict[str, pl.DataFrame]:
    """A worker's whole job. It reads and writes no file of the project."""
    from ontogrow.syntax.extraction.extract import extract

    if models and not models.is_dir():  # On another machine, which then uses its own cache.
        models = None
    if grammar != code_stamp(*_GRAMMAR) or parser not in (
        None,
        parser_revision(models_for(lang).parser, models),
    ):
        raise InputError(
            "A worker has another version of ontogrow or of the parser. "
            "Install the same ones on every machine."
        )
    rows = [(doc, *mark, text[mark.start : mark.end]) for doc, (text, marks) in batch for mark in marks]
    texts = [(doc, text) for doc, (text, _) in batch]
    return extract(texts, lang, models, pl.DataFrame(rows, schema=MARKS, orient="row"))


def _unload_parser() -> None:
    """If this process did the parsing, the stages that follow need the room."""
    from ontogrow.syntax.parser import load_parser

    load_parser.cache_clear()
    gc.collect()
    release_memory()


def _batches(texts: Iterable[tuple[int, Content]]) -> Iterator[Batch]:
    batch: Batch = []
    size = 0
    for doc, (text, marks) in texts:
        batch.append((doc, (text, marks)))
        size += len(text)
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch  # Even if empty: a project with only a glossary takes its empty tables from it.
