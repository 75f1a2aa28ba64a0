"""Parses with a converted pipeline: tokenise, encode, parse, apply the rules, lemmatise."""

from array import array
from collections.abc import Iterator, Sequence
from functools import partial
from threading import Lock

import numpy as np
import polars as pl

from ontogrow.syntax.engine.attributes import Analysis, Ruler
from ontogrow.syntax.engine.finishing import Relations, number_sentences
from ontogrow.syntax.engine.lemmas import Lemmatiser
from ontogrow.syntax.engine.model import Flags, Ints, Model
from ontogrow.syntax.engine.network import Network
from ontogrow.syntax.engine.ragged import distinct
from ontogrow.syntax.engine.tokeniser import Tokeniser
from ontogrow.syntax.engine.tokens import TOKENS
from ontogrow.syntax.engine.transitions import ArcEager
from ontogrow.syntax.engine.vocabulary import Vocabulary

BATCH_CHARACTERS = 500_000
VOCABULARY_SIZE = 150_000  # Past this, the vocabulary starts afresh: the common words are soon back.


class FastParser:
    def __init__(self, model: Model) -> None:
        self._tokeniser = Tokeniser(model.rules["tokeniser"])
        self._network = Network(model)
        self._system = ArcEager(model.rules["moves"])
        self._relations = Relations(self._system.labels)
        self._ruler = Ruler(model.rules, self._relations.names)
        self._lemmatiser = Lemmatiser(model)
        self._lock = Lock()
        self._forget()

    def parse(self, texts: Sequence[str]) -> pl.DataFrame:
        tables = [TOKENS.to_frame()]
        rows = sentences = 0
        for batch in _batches(texts):
            table = self._parse_batch(texts[batch]).with_columns(
                pl.col("piece") + batch.start, pl.col("sentence") + sentences, pl.col("head") + rows
            )
            tables.append(table)
            rows, sentences = rows + len(table), table["sentence"][-1] + 1
        return pl.concat(tables, rechunk=True)

    def _forget(self) -> None:
        self._vocabulary = Vocabulary(self._tokeniser, self._network)
        self._word_classes = array("q")
        self._stops, self._capitals = array("b"), array("b")

    def _parse_batch(self, texts: Sequence[str]) -> pl.DataFrame:
        with self._lock:
            if len(self._vocabulary) > VOCABULARY_SIZE:
                self._forget()
            try:
                return self._run_stages(texts)
            except BaseException:  # Ctrl-C in a notebook could leave a word half learned.
                self._forget()
                raise

    def _run_stages(self, texts: Sequence[str]) -> pl.DataFrame:
        types, pieces, starts = self._vocabulary.read(texts)
        words = self._vocabulary.texts
        fresh = words[len(self._word_classes) :]
        self._word_classes.extend(map(self._ruler.word_class, fresh))
        self._stops.extend([word in (".", "!", "?") for word in fresh])
        self._capitals.extend([word[0].isupper() for word in fresh])

        hidden, rows, choices = self._network.encode(self._vocabulary.embeddings, types, pieces)
        choose = partial(self._network.choose, hidden)
        heads, moves = self._system.parse(choose, rows, pieces, self._guess_sentence_starts(types))
        sentences = number_sentences(heads)
        heads, labels = self._relations.restore(heads, moves, lambda token: words[types[token]].isspace())
        classes = np.frombuffer(self._word_classes, np.int64)[types]
        analyses, places = self._ruler.apply(classes, labels, choices, pieces)

        numbers = pl.DataFrame({"piece": pieces, "sentence": sentences, "start": starts, "head": heads})
        labelled = pl.DataFrame(dict(zip(Analysis._fields, zip(*analyses, strict=True), strict=True)))[places]
        text, lemma = self._spell(types, analyses, places, choices)
        return labelled.with_columns(*numbers.cast(pl.UInt32), text=text, lemma=lemma).select(TOKENS.names())

    def _guess_sentence_starts(self, types: Ints) -> Flags:
        after_stop = np.roll(np.frombuffer(self._stops, np.bool_)[types], 1)
        return after_stop & np.frombuffer(self._capitals, np.bool_)[types]

    def _spell(
        self, types: Ints, analyses: list[Analysis], places: Ints, choices: dict[str, Ints]
    ) -> tuple[pl.Series, pl.Series]:
        """Each token's text and lemma."""
        readings = [(a.lemma, self._lemmatiser.paradigm(a.pos, a.morph)) for a in analyses]
        firsts: dict[tuple[str, str], int] = {}
        reading = np.array([firsts.setdefault(key, place) for place, key in enumerate(readings)])[places]
        trees = choices.get("lemmatizer", np.zeros_like(types))
        examples, spellings = distinct(types, reading, trees)
        words, lemma = self._vocabulary.texts, self._lemmatiser.lemma
        texts = [words[number] for number in types[examples].tolist()]
        cases = zip(texts, reading[examples].tolist(), trees[examples].tolist(), strict=True)
        lemmas = [readings[n][0] or lemma(text, readings[n][1], tree) for text, n, tree in cases]
        return pl.Series(texts).gather(spellings), pl.Series(lemmas).gather(spellings)


def _batches(texts: Sequence[str]) -> Iterator[slice]:
    """Runs of texts of about BATCH_CHARACTERS, none of them all empty."""
    start = size = 0
    for end, text in enumerate(texts, 1):
        size += len(text)
        if size >= BATCH_CHARACTERS or (size and end == len(texts)):
            yield slice(start, end)
            start, size = end, 0
