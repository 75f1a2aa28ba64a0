"""The pretrained models that each language uses."""

from dataclasses import dataclass

from ontogrow.languages.registry import get_language


@dataclass(frozen=True)
class HubModel:
    """A model on the Hugging Face hub."""

    repository: str
    megabytes: int
    licence: str

    @property
    def name(self) -> str:
        """Its folder's name inside a `models` folder."""
        return self.repository.partition("/")[2]


@dataclass(frozen=True)
class Models:
    """All that one language needs."""

    parser: str
    embedder: HubModel
    language_model: HubModel


MINILM = HubModel("sentence-transformers/all-MiniLM-L6-v2", 91, "Apache-2.0")
MULTILINGUAL_MINILM = HubModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", 480, "Apache-2.0"
)
GPT2 = HubModel("openai-community/gpt2", 549, "MIT")
EMBEDDERS = {model.name: model for model in (MINILM, MULTILINGUAL_MINILM)}


def models_for(lang: str) -> Models:
    """The models of a language, given by its ISO 639-1 code."""
    language = get_language(lang)
    return Models(language.parser, EMBEDDERS[language.embedder], GPT2)
