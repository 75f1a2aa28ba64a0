"""The pretrained models that each language uses, each pinned to one published version."""

from dataclasses import dataclass

from ontogrow.languages.registry import get_language


@dataclass(frozen=True)
class HubModel:
    """A model on the Hugging Face hub."""

    repository: str
    megabytes: int
    licence: str
    revision: str  # A commit of the repository.
    sha256: str  # Of the files that we use, one after another.

    @property
    def name(self) -> str:
        """Its folder's name inside a `models` folder."""
        return self.repository.partition("/")[2]

    @property
    def pinned(self) -> str:
        """Its repository and revision, for provenance."""
        return f"{self.repository}@{self.revision}"


@dataclass(frozen=True)
class Models:
    """All that one language needs."""

    parser: str
    embedder: HubModel
    language_model: HubModel


MINILM = HubModel(
    "sentence-transformers/all-MiniLM-L6-v2",
    91,
    "Apache-2.0",
    "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "ad404e0d5b244ee2e391705619f5989deee738e156a5a2528f51f079585a0559",
)
MULTILINGUAL_MINILM = HubModel(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    480,
    "Apache-2.0",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    "b5db46d2bdeadc4a661c769ab90fe1576d96e65f43f1e250eadacd27118c2f08",
)
GPT2 = HubModel(
    "openai-community/gpt2",
    549,
    "MIT",
    "607a30d783dfa663caf39e06633721c8d4cfcd7e",
    "673174d6f4dd118992c70b6ced6a4b69dcb922a9710446e26345ac0f29e0f3a8",
)
EMBEDDERS = {model.name: model for model in (MINILM, MULTILINGUAL_MINILM)}

PARSER_VERSION = "3.8.0"
# The SHA-256 of each pipeline's weights and word vectors.
PARSER_HASHES = {
    "en_core_web_md": "82dec3b6590793f80205ed8300c13f13e8b2834bcb52cd95c240451e88c1124e",
    "fr_core_news_md": "6ff87bb6ccb36ff317465ca2ae6b87d6105671cfa7b2f0fa5da6e71e202ca25b",
    "it_core_news_md": "f1b39178d68134b73c5c7e0fabe9e276dadef59adeab73ff4914ab525cda95f7",
}


def models_for(lang: str) -> Models:
    """The models of a language, given by its ISO 639-1 code."""
    language = get_language(lang)
    return Models(language.parser, EMBEDDERS[language.embedder], GPT2)
