"""The English nouns or verbs that GPT-2 can say in one token, so that one forward pass scores them all."""

import math
import zlib
from functools import cached_property
from pathlib import Path
from typing import Literal

import numpy as np
import polars as pl

from ontogrow.models.result_cache import derived
from ontogrow.models.transformer import Transformer
from ontogrow.numeric.vectors import Floats, Products

PartOfSpeech = Literal["n", "v"]


class Vocabulary:
    """Lemmas of one part of speech, commonest first, with the tokens of their inflected forms."""

    def __init__(self, transformer: Transformer, pos: PartOfSpeech) -> None:
        self.pos, self.transformer = pos, transformer
        folder = derived(f"{transformer.name}-{pos}", self._build)
        table = pl.read_parquet(folder / "words.parquet", glob=False)
        self.words: list[str] = table["word"].to_list()
        self.index = {word: row for row, word in enumerate(self.words)}
        self.log_frequencies: Floats = table["log_frequency"].to_numpy()
        # What is cached by position in this list carries the list's checksum.
        self.name = f"{transformer.name}-{pos}-{zlib.crc32(' '.join(self.words).encode()):08x}"
        self._tokens: list[list[int]] = table["tokens"].to_list()

    def __len__(self) -> int:
        return len(self.words)

    def log_probabilities(self, states: Floats) -> Floats:
        """After each prompt's last state, log P(next is a form of the lemma | next is in the vocabulary)."""
        products, ranks = self._head
        logits = products(states)
        logits -= logits.max(axis=1, keepdims=True)
        weights = np.exp(logits, out=logits)
        lemmas = weights[:, : len(self)] + np.float32(1e-30)
        start = len(self)
        for owners in ranks[1:]:
            lemmas[:, owners] += weights[:, start : start + len(owners)]
            start += len(owners)
        lemmas /= lemmas.sum(axis=1, keepdims=True)
        result: Floats = np.log(lemmas, out=lemmas)
        return result

    def vectors(self) -> Floats:
        """The embedding of each lemma's first form."""
        return self.transformer.embeddings([tokens[0] for tokens in self._tokens])

    @cached_property
    def _head(self) -> tuple[Products, list[list[int]]]:
        """The output layer, with all first forms, then all second forms..., and the lemmas that have them."""
        depth = max(map(len, self._tokens))
        ranks = [
            [row for row, tokens in enumerate(self._tokens) if rank < len(tokens)] for rank in range(depth)
        ]
        rows = [self._tokens[row][rank] for rank, owners in enumerate(ranks) for row in owners]
        embeddings = self.transformer.embeddings(rows)
        embeddings -= embeddings.mean(axis=0)
        return Products(embeddings), ranks

    def _build(self, target: Path) -> None:
        from ontogrow.languages.inflection import load_inflector
        from ontogrow.lexicon.frequencies import log_frequency
        from ontogrow.lexicon.wordnet import load_wordnet

        tokens = self.transformer.tokenizer.get_vocab()
        ids = {
            token[1:]: index for token, index in tokens.items() if token.startswith("Ġ")
        }  # A leading space.
        lemmas = load_wordnet("en").lemmas.filter(pl.col("word").str.contains("^[a-z]{3,}$"), pos=self.pos)
        stems = {word[:size] for word in ids for size in range(len(word) - 4, len(word) + 1)}
        rows, english = [], load_inflector("en")
        for word in lemmas["word"].unique().sort():
            if word[:-1] in stems:
                forms = english.verb_forms(word) if self.pos == "v" else [word, english.plural(word)]
                if single := [ids[form] for form in forms if form in ids]:
                    frequency = log_frequency(word, "en", self.pos)
                    # Most nouns are listed as verbs too. A real verb has common participles.
                    participles = english.gerund(word), english.pasts(word)[-1]
                    use = min(map(english.frequency, participles)) if self.pos == "v" else math.exp(frequency)
                    rows.append((word, frequency, single, use))
        schema = {
            "word": pl.String,
            "log_frequency": pl.Float32,
            "tokens": pl.List(pl.Int32),
            "use": pl.Float64,
        }
        table = pl.DataFrame(rows, schema, orient="row")  # type: ignore[arg-type]
        target.mkdir()
        table.filter(pl.col("use") > 0).sort("use", "word", descending=[True, False]).write_parquet(
            target / "words.parquet"
        )
