"""Which documents the inputs hold, in which language, and which are left out and why.

A file that has not changed since the last build is not opened.
"""

import pickle
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import IO, Any

import polars as pl
import xxhash

from ontogrow.corpus.files import NO_CONVERTER
from ontogrow.corpus.language import detect_language, likeliest_supported, unload_identifier
from ontogrow.corpus.marks import Mark
from ontogrow.corpus.reading import Document, Source, read
from ontogrow.errors import InputError
from ontogrow.languages.registry import LANGUAGES
from ontogrow.pipeline.progress import Progress
from ontogrow.pipeline.stamps import code_stamp, file_stamp
from ontogrow.tables import DOCUMENTS
from ontogrow.workspace.files import digest

# `doc` is a hash of the text and its marks, and `text` of the text alone.
# `language` is null where it is unsure; `guess` is then the likeliest that we support.
READINGS = pl.Schema(
    {"stamp": pl.String, "document": pl.String, "cause": pl.String, "doc": pl.UInt64, "text": pl.UInt64}
    | {
        "words": pl.UInt32,
        "pages": pl.List(pl.UInt32),
        "language": pl.String,
        "guess": pl.String,
        "loss": pl.String,
    }
)
_CAUSES_SHOWN = 5

Content = tuple[str, tuple[Mark, ...]]


class Inventory:
    """Reads sources once, keeping their text in `spool` until the parser asks for it."""

    def __init__(self, sources: Sequence[Source], text_column: str | None, spool: IO[bytes]) -> None:
        self._text_column, self._spool = text_column, spool
        self._sources = {
            code_stamp("corpus") + digest(file_stamp(source.path), source.name, text_column): source
            for source in sources
        }
        self._spooled: dict[int, tuple[int, int]] = {}
        self._languages: dict[int, tuple[str | None, str]] = {}

    def readings(self, earlier: pl.DataFrame | None, progress: Progress) -> pl.DataFrame:
        """One row for each document or skipped file, in the order of the sources."""
        if earlier is None or earlier.schema != READINGS:
            earlier = READINGS.to_frame()
        told = earlier.filter(pl.col("stamp").str.starts_with(code_stamp("corpus"))).drop_nulls("doc")
        told = told.select("doc", "language", "guess")
        self._languages = {doc: (language, guess) for doc, language, guess in told.iter_rows()}
        # A file that was skipped for want of its converter is tried again.
        kept = earlier.filter(
            pl.col("stamp").is_in(list(self._sources)),
            ~pl.col("cause").str.starts_with(NO_CONVERTER).any().over("stamp"),
        )
        unchanged = set(kept["stamp"])
        stale = [stamp for stamp in self._sources if stamp not in unchanged]
        rows: list[tuple[Any, ...]] = []
        for done, stamp in enumerate(stale):
            progress("Reading", done, len(stale))
            rows += self._rows(stamp)
        unload_identifier()
        order = pl.DataFrame({"stamp": list(self._sources)}, schema={"stamp": pl.String})
        everything = pl.concat([kept, pl.DataFrame(rows, schema=READINGS, orient="row")])
        return order.join(everything, on="stamp", maintain_order="left_right")

    def texts(self, wanted: pl.DataFrame) -> Iterator[tuple[int, Content]]:
        """The text and marks of each of these rows of `readings`."""
        for stamp, doc in wanted.select("stamp", "doc").iter_rows():
            if doc not in self._spooled:
                self._rows(stamp)
            if doc not in self._spooled:
                raise InputError(f"{self._sources[stamp].path} changed during the build. Build again.")
            start, size = self._spooled[doc]
            self._spool.seek(start)
            yield doc, pickle.loads(self._spool.read(size))

    def _rows(self, stamp: str) -> list[tuple[Any, ...]]:
        return [
            (stamp, item.name, None, *self._describe(item))
            if isinstance(item, Document)
            else (stamp, item.name, item.cause, None, None, 0, [], None, None, None)
            for item in read(self._sources[stamp], text_column=self._text_column)
        ]

    def _describe(self, document: Document) -> tuple[Any, ...]:
        text = document.text
        marks = "".join(f"\0{start} {end} {kind} {level}" for start, end, kind, level in document.marks)
        doc = xxhash.xxh3_64_intdigest((text + marks).encode())
        if doc not in self._spooled:
            data = pickle.dumps((text, document.marks))
            self._spooled[doc] = self._spool.seek(0, 2), self._spool.write(data)
        if doc not in self._languages:
            language = detect_language(text)
            self._languages[doc] = language, language or likeliest_supported(text)
        words = text.count(" ") + text.count("\n") + 1
        return (
            doc,
            xxhash.xxh3_64_intdigest(text.encode()),
            words,
            list(document.pages),
            *self._languages[doc],
            document.loss,
        )


def choose_language(readings: pl.DataFrame, glossary: str) -> str:
    """The supported language with the most words; without documents, that of the glossary."""
    words: Counter[str] = Counter()
    for guess, count in readings.drop_nulls("doc").sort("guess").select("guess", "words").iter_rows():
        words[guess] += count
    ranked = [lang for lang, _ in words.most_common()]
    if supported := [lang for lang in ranked if lang in LANGUAGES]:
        return supported[0]
    if ranked:
        raise InputError(
            f"The documents are in a language that ontogrow cannot parse ({ranked[0]}). "
            f"It reads {', '.join(LANGUAGES)}."
        )
    return likeliest_supported(glossary)


def admit(readings: pl.DataFrame, lang: str) -> pl.DataFrame:
    """`readings` with the columns of DOCUMENTS: other languages and repeated texts are skipped."""
    cause = pl.coalesce(
        "cause",
        pl.when(pl.col("language") != lang).then(
            pl.format("language is {}, not {}", "language", pl.lit(lang))
        ),
        pl.when(~pl.col("text").is_first_distinct()).then(
            "duplicate of " + pl.col("document").first().over("text")
        ),
    )
    return readings.with_columns(
        status=pl.coalesce("skipped: " + cause, "read, but " + pl.col("loss"), pl.lit("read")),
        doc=pl.when(cause.is_null()).then("doc"),
    ).select("stamp", *DOCUMENTS)


def require_text(documents: pl.DataFrame) -> None:
    if documents["doc"].is_not_null().any():
        return
    shown = documents.select("document", "status").head(_CAUSES_SHOWN).iter_rows()
    causes = "".join(f"\n  {name}: {status.removeprefix('skipped: ')}" for name, status in shown)
    if documents.height > _CAUSES_SHOWN:
        causes += f"\n  and {documents.height - _CAUSES_SHOWN} more"
    raise InputError(f"The inputs hold no readable text{':' + causes if causes else ': there are no files.'}")
