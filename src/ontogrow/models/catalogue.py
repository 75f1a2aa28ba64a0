"""The pretrained models that each language uses."""

from dataclasses import dataclass

from ontogrow.errors import InputError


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

MODELS = {
    "en": Models("en_core_web_md", MINILM, GPT2),
    "fr": Models("fr_core_news_md", MULTILINGUAL_MINILM, GPT2),
    "it": Models("it_core_news_md", MULTILINGUAL_MINILM, GPT2),
}

PARSER_LICENCES = {
    "en_core_web_md": "MIT",
    "fr_core_news_md": "LGPL-LR",
    "it_core_news_md": "CC BY-NC-SA 3.0, which forbids commercial use",
}


def models_for(lang: str) -> Models:
    """The models of a language, given by its ISO 639-1 code."""
    if lang not in MODELS:
        raise InputError(f"There are no models for the language {lang!r}. Choose from {', '.join(MODELS)}.")
    return MODELS[lang]
