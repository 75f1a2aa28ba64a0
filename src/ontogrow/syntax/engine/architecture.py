"""Tells whether the engine would compute the same thing as a given spaCy pipeline."""

from itertools import islice
from typing import Any, TypeAlias

from spacy.strings import get_string_id

from ontogrow.syntax.engine.model import FEATURES

Pipeline: TypeAlias = Any  # A spacy.Language, whose components are typed as bare callables.

LEMMATISERS = {"EnglishLemmatizer": "english", "FrenchLemmatizer": "french", "EditTreeLemmatizer": "trees"}

_LISTENER = {"tok2vec": {"@architectures": "spacy.Tok2VecListener.v1"}}
_CLASSIFIER = {"@architectures": "spacy.Tagger.v2", **_LISTENER}
_COMPONENTS: dict[str, dict[str, Any]] = {
    "tok2vec": {
        "model": {
            "@architectures": "spacy.Tok2Vec.v2",
            "embed": {
                "@architectures": "spacy.MultiHashEmbed.v2",
                "attrs": FEATURES,
                "include_static_vectors": True,
            },
            "encode": {"@architectures": "spacy.MaxoutWindowEncoder.v2", "window_size": 1},
        }
    },
    "tagger": {"model": _CLASSIFIER},
    "morphologizer": {"model": _CLASSIFIER},
    "parser": {
        "learn_tokens": False,
        "model": {
            "@architectures": "spacy.TransitionBasedParser.v2",
            "extra_state_tokens": False,
            "use_upper": True,
            **_LISTENER,
        },
    },
    "attribute_ruler": {},
}
_RULE_LEMMATISER = {"mode": "rule", "overwrite": False}
_TREE_LEMMATISER = {"backoff": "orth", "top_k": 1, "overwrite": False, "model": _CLASSIFIER}


def is_supported(nlp: Pipeline) -> bool:
    return _components_fit(nlp) and _overrides_fit(nlp) and _words_fit(nlp)


def _components_fit(nlp: Pipeline) -> bool:
    names = list(nlp.pipe_names)
    if not {"tok2vec", "parser", "attribute_ruler", "lemmatizer"} <= set(names):
        return False
    kind = LEMMATISERS.get(type(nlp.get_pipe("lemmatizer")).__name__)
    expected = _COMPONENTS | {"lemmatizer": _TREE_LEMMATISER if kind == "trees" else _RULE_LEMMATISER}
    ending = ["attribute_ruler"] if kind == "trees" else ["attribute_ruler", "lemmatizer"]
    return (
        kind is not None
        and names[-len(ending) :] == ending
        and all(name in expected and _contains(nlp.get_pipe_config(name), expected[name]) for name in names)
        and not nlp.get_pipe("parser").model.attrs["unseen_classes"]
    )


def _contains(config: Any, expected: Any) -> bool:
    if not isinstance(expected, dict):
        return bool(config == expected)
    return all(key in config and _contains(config[key], value) for key, value in expected.items())


def _overrides_fit(nlp: Pipeline) -> bool:
    rules = nlp.get_pipe("attribute_ruler").patterns
    tests = [test for rule in rules for tokens in rule["patterns"] for t in tokens for test in t.items()]
    return (
        all(set(rule["attrs"]) <= {"LEMMA", "POS", "TAG", "MORPH", "DEP"} for rule in rules)
        and all(attr in {"LOWER", "IS_SPACE", "POS", "TAG", "DEP"} for attr, _ in tests)
        and all(set(test) <= {"IN", "NOT_IN", "REGEX"} for _, test in tests if isinstance(test, dict))
    )


def _words_fit(nlp: Pipeline) -> bool:
    """Whether words have the usual features and vectors, and a run of letters is never split."""
    tokenizer, vectors = nlp.tokenizer, nlp.vocab.vectors
    if type(tokenizer).__module__ != "spacy.tokenizer":
        return False
    if vectors.mode != "default" or vectors.attr != get_string_id("ORTH"):
        return False
    if any(get_string_id(attr) in nlp.Defaults.lex_attr_getters for attr in ("LOWER", *FEATURES)):
        return False
    splitters = [find for find in (tokenizer.prefix_search, tokenizer.suffix_search) if find]
    words = islice((word for word in nlp.vocab.strings if word.isalpha()), 0, 100_000, 50)
    return not any(tokenizer.find_infix(word) or any(find(word) for find in splitters) for word in words)
