"""Counts phrases in a corpus of the user's.

nb(v, o) is the number of places where a form of the verb, a link (nothing, a determiner, or the role's
preposition with either) and the singular or plural of the object stand in a row. For a subject the order is
reversed, and the link is nothing or an auxiliary. nb(v) and nb(o) count all forms.

The corpus is read and split into words once. Each call then goes through it a shard at a time.
"""

import logging
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

import polars as pl

from ontogrow.corpus.reading import Skipped, Source, list_files, read
from ontogrow.errors import InputError
from ontogrow.models.language_model.pairs import complete
from ontogrow.models.result_cache import derived
from ontogrow.relations.sources.base import COUNTS
from ontogrow.relations.sources.phrases import links, noun_forms, verb_forms
from ontogrow.user_cache import cache_dir
from ontogrow.workspace.files import digest

_SHARD = 8_000_000  # Characters.


class ReferenceCounts:
    """A file or folder in any format that a build reads."""

    def __init__(self, path: Path, lang: str) -> None:
        self._path, self._lang = path, lang

    def counts(self, pairs: pl.DataFrame) -> pl.DataFrame:
        sources = list_files([self._path])
        files = [(source, source.path.stat()) for source in sources if source.path.is_file()]
        stamp = digest(*((source.name, status.st_size, status.st_mtime_ns) for source, status in files))
        corpus = f"corpus-{digest(str(self._path.resolve()))}"
        pairs = complete(pairs, self._lang)
        folder = derived(f"{corpus}-{stamp}", lambda target: self._index(sources, target, replacing=corpus))
        return self._count(pairs, folder)

    def _index(self, sources: list[Source], target: Path, *, replacing: str) -> None:
        target.mkdir()
        shards = 0
        for shards, texts in enumerate(_shards(sources), 1):
            words = _words(pl.col("word") + "\n").explode()
            pl.DataFrame({"word": texts}).select(words).write_parquet(target / f"{shards}.parquet")
        if not shards:
            raise InputError(f"The reference corpus {self._path} has no readable text. Name another.")
        (target / "shards").write_text(str(shards))
        for outdated in (cache_dir() / "converted").glob(f"{replacing}-*"):
            shutil.rmtree(outdated, ignore_errors=True)

    def _count(self, pairs: pl.DataFrame, folder: Path) -> pl.DataFrame:
        lang = self._lang
        verbs = _patterns("verb", [(v, form) for v in pairs["verb"].unique() for form in verb_forms(v, lang)])
        roles = _patterns("role", [(r, link) for r in pairs["role"].unique() for link in links(r, lang)])
        terms = pairs.select("object", "head").unique().rows()
        objects = _patterns("object", [(o, form) for o, head in terms for form in noun_forms(o, head, lang)])
        keys = pairs.select("verb", "role", "object")
        totals = pl.DataFrame({name: pl.zeros(len(pairs), eager=True) for name in COUNTS})
        for shard in range(1, int((folder / "shards").read_text()) + 1):
            words = pl.read_parquet(folder / f"{shard}.parquet", glob=False)["word"]
            found_verbs, found_objects = _find(words, verbs), _find(words, objects)
            found = (_relations(words, found_verbs, roles, found_objects), found_verbs, found_objects)
            totals += pl.DataFrame(
                [_tally(keys, each).alias(name) for name, each in zip(COUNTS, found, strict=True)]
            )
        return totals


def _shards(sources: list[Source]) -> Iterator[list[str]]:
    """The distinct texts, in batches."""
    seen: set[str] = set()
    texts: list[str] = []
    size = 0
    for source in sources:
        for document in read(source):
            if isinstance(document, Skipped):
                logging.getLogger(__name__).warning(
                    "Left out of the reference corpus: %s (%s)", document.name, document.cause
                )
            elif (key := digest(document.text)) not in seen:
                seen.add(key)
                texts.append(document.text)
                size += len(document.text)
            if size > _SHARD:
                yield texts
                texts, size = [], 0
    if texts:
        yield texts


def _words(text: pl.Expr) -> pl.Expr:
    """Punctuation and line breaks count as words, so that no phrase runs across them."""
    plain = text.str.to_lowercase().str.replace_all("’", "'", literal=True)
    return plain.str.extract_all(r"\w+(?:-\w+)*|\S|\n")


def _patterns(key: str, rows: Sequence[tuple[str, str]]) -> pl.DataFrame:
    table = pl.DataFrame(rows, {key: pl.String, "words": pl.String}, orient="row")
    return table.with_columns(_words(pl.col("words"))).unique()


def _find(words: pl.Series, patterns: pl.DataFrame) -> pl.DataFrame:
    """The key, start and end of each match. Candidates grow a word at a time while they begin a pattern."""
    sizes = patterns["words"].list.len()
    first = words.is_in(patterns["words"].list.first().drop_nulls().implode()).arg_true()
    spans = pl.DataFrame({"start": first, "end": first + 1, "words": words.gather(first)})
    found = []
    for size in range(1, max(sizes, default=0) + 2):
        prefixes = patterns.with_columns(pl.col("words").list.head(size).list.join(" "))
        found.append(spans.join(prefixes.filter(sizes == size), on="words").drop("words"))
        spans = spans.join(prefixes.filter(sizes > size), on="words", how="semi").filter(
            pl.col("end") < len(words)
        )
        spans = spans.with_columns(
            end=spans["end"] + 1, words=spans["words"] + " " + words.gather(spans["end"])
        )
    return pl.concat(found)


def _relations(
    words: pl.Series, verbs: pl.DataFrame, roles: pl.DataFrame, objects: pl.DataFrame
) -> pl.DataFrame:
    """A row for each place where a verb, a role's link and an object are in a row."""
    between, bare = _find(words, roles), roles.filter(pl.col("words").list.len() == 0).select("role")
    subject = pl.col("role") == "subject"
    found = []
    for left, right, wanted in ((verbs, objects, ~subject), (objects, verbs, subject)):
        left = left.drop("start").rename({"end": "start"})
        linked = left.join(between.filter(wanted), on="start").drop("start").rename({"end": "start"})
        both = pl.concat([linked, left.join(bare.filter(wanted), how="cross")], how="diagonal")
        found.append(both.join(right, on="start").select("verb", "role", "object"))
    return pl.concat(found)


def _tally(keys: pl.DataFrame, found: pl.DataFrame) -> pl.Series:
    on = [name for name in keys.columns if name in found.columns]
    return keys.join(found.group_by(on).len(), on=on, how="left", maintain_order="left")["len"].fill_null(0)
