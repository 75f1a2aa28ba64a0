"""What is known of a language apart from the corpus."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ontogrow.languages.registry import get_language
from ontogrow.memory import release_memory
from ontogrow.models.catalogue import models_for

if TYPE_CHECKING:
    from ontogrow.lexicon.wordnet import Wordnet
    from ontogrow.models.embedder import Embedder
    from ontogrow.models.language_model.plausibility import LanguageModel
    from ontogrow.models.transformer import Transformer
    from ontogrow.models.word_vectors import WordVectors


class Lexicon:
    """The embedder, language model and wordnet of one language, each loaded when first used."""

    def __init__(
        self, lang: str, models: Path | None = None, *, wordnet: bool = True, threads: int = 1
    ) -> None:
        self.lang, self.models, self.threads = lang, models, threads
        self._catalogue = models_for(lang)
        self._with_wordnet = wordnet

    def prepare(self) -> None:
        """Converts the models and caches what every build needs, so that the first build is quicker."""
        self.embedder.embed([""])
        self.language_model.prepare()

    def release(self) -> None:
        """Unloads the models. One that another thread is using goes when that thread has finished."""
        for name in ("embedder", "word_vectors", "language_model", "_gpt2"):
            vars(self).pop(name, None)
        release_memory()

    def fetch_language_model(self) -> None:
        self._gpt2.fetch()

    @cached_property
    def embedder(self) -> "Embedder":
        from ontogrow.models.embedder import Embedder
        from ontogrow.models.transformer import Transformer

        return Embedder(Transformer(self._catalogue.embedder, self.models, threads=self.threads))

    @cached_property
    def word_vectors(self) -> "WordVectors":
        from ontogrow.models.word_vectors import PipelineVectors, TokenVectors

        if get_language(self.lang).translation is None:
            return TokenVectors(self._gpt2)
        return PipelineVectors(self._catalogue.parser, self.models)

    @cached_property
    def language_model(self) -> "LanguageModel":
        from ontogrow.models.language_model.plausibility import LanguageModel
        from ontogrow.models.word_vectors import PipelineVectors

        return LanguageModel(self.lang, self._gpt2, PipelineVectors(self._catalogue.parser, self.models))

    @cached_property
    def wordnet(self) -> "Wordnet | None":
        """None when the user has turned it off."""
        if not self._with_wordnet:
            return None
        from ontogrow.lexicon.wordnet import load_wordnet

        return load_wordnet(self.lang)

    @cached_property
    def _gpt2(self) -> "Transformer":
        from ontogrow.models.transformer import Transformer

        return Transformer(self._catalogue.language_model, self.models, threads=self.threads)
