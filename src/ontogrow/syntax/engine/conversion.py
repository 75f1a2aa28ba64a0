"""Reads the weights and rules out of a spaCy pipeline, if it is of the architecture that the engine runs."""

import re
from collections import defaultdict
from itertools import accumulate
from typing import Any

import numpy as np
from spacy.attrs import NORM, ORTH  # type: ignore[import-not-found]
from spacy.lang.norm_exceptions import BASE_NORMS
from spacy.parts_of_speech import NAMES as POS_NAMES  # type: ignore[import-not-found]
from spacy.strings import get_string_id
from spacy.symbols import IDS as SYMBOLS  # type: ignore[import-not-found]
from spacy.tokens import Doc, MorphAnalysis

from ontogrow.syntax.engine import network_graphs
from ontogrow.syntax.engine.architecture import LEMMATISERS, Pipeline
from ontogrow.syntax.engine.model import Model, Override, Rules, SuffixRules, Table, TokeniserRules

_LONG_CLASS = re.compile(r"\[[^\]]{200}")


def convert(nlp: Pipeline) -> Model:
    tok2vec, parser, lemmatiser = (nlp.get_pipe(name) for name in ("tok2vec", "parser", "lemmatizer"))
    embed, encode = tok2vec.model.get_ref("embed"), tok2vec.model.get_ref("encode")
    tables = network_graphs.layers(embed, "hashembed")
    kind = LEMMATISERS[type(lemmatiser).__name__]
    labels, overrides = _labels(nlp), _overrides(nlp)
    classifiers = [*labels, "lemmatizer"] if kind == "trees" else list(labels)
    norms = {get_string_id(word): norm for word, norm in BASE_NORMS.items()}
    norms |= nlp.vocab.lookups.get_table("lexeme_norm", {})
    rules = Rules(
        tokeniser=_tokeniser(nlp.tokenizer),
        symbols={name: int(number) for name, number in SYMBOLS.items()},
        norms={str(key): norm for key, norm in norms.items()},
        seeds=[table.attrs["seed"] for table in tables],
        table_sizes=[table.get_dim("nV") for table in tables],
        depth=len(network_graphs.layers(encode, "maxout")),
        labels=labels,
        moves=list(parser.move_names),
        overrides=overrides,
        lemmatiser=kind,
        suffixes=SuffixRules(rules={}, index={}, exceptions={}, base_forms={}),
        trees=[],
        tree_labels=[],
    )
    lookup = {}
    if kind == "trees":
        rules["trees"], rules["tree_labels"] = _trees(nlp), list(lemmatiser.labels)
    else:
        settings = [override["attrs"] for override in overrides]
        settings += [attrs for classes in labels.values() for attrs in classes]
        rules["suffixes"] = _suffixes(nlp, {"", *(attrs.get("MORPH", "") for attrs in settings)})
        lookup = lemmatiser.lookups.get_table("lemma_lookup", {})
    lemmas = [f"{lemma if isinstance(lemma, str) else lemma[0]}\n".encode() for lemma in lookup.values()]
    return Model(
        rules=rules,
        graphs={
            "embedder": network_graphs.embedder(embed, nlp.vocab.vectors.data),
            "encoder": network_graphs.encoder(
                encode, parser.model, {n: nlp.get_pipe(n).model for n in classifiers}
            ),
            "scorer": network_graphs.scorer(parser.model),
        },
        vector_rows=_table(nlp.vocab.vectors.key2row),
        lemma_offsets=_table(dict(zip(lookup, accumulate(map(len, lemmas), initial=0), strict=False))),
        lemmas=b"".join(lemmas),
    )


def _table(values: dict[int, int]) -> Table:
    keys = np.fromiter(values, np.uint64)
    order = keys.argsort()
    return Table(keys[order], np.fromiter(values.values(), np.int32)[order])


def _tokeniser(tokenizer: Any) -> TokeniserRules:
    def pattern(method: Any) -> str:
        return str(method.__self__.pattern) if method else "(?!)"

    return TokeniserRules(
        prefix=pattern(tokenizer.prefix_search),
        suffix=pattern(tokenizer.suffix_search),
        infix=pattern(tokenizer.infix_finditer),
        whole=_share_endings(pattern(tokenizer.token_match)),
        url=pattern(tokenizer.url_match),
        special={
            chunk: [(token[ORTH], token.get(NORM, "")) for token in tokens]
            for chunk, tokens in tokenizer.rules.items()
        },
    )


def _share_endings(pattern: str) -> str:
    """Rewrites (?:^aX)|(?:^bX) as (?:a|b)X, where X starts at a long character class.

    French repeats the class of all letters some hundreds of times, which takes seconds to compile.
    """
    flags, opening, body = pattern.partition("(?:^")
    if not opening or not re.fullmatch(r"\(\?\w+\)", flags):
        return pattern
    beginnings = defaultdict(list)
    for choice in body.removesuffix(")").split(")|(?:^"):
        cut = found.start() if (found := _LONG_CLASS.search(choice)) else len(choice)
        if re.search(r"[()|]", re.sub(r"\([^()]*\)", "", choice[:cut])):
            return pattern  # The cut would fall inside a group or an alternative.
        beginnings[choice[cut:]].append(choice[:cut])
    return flags + "|".join(f"(?:{'|'.join(starts)}){ending}" for ending, starts in beginnings.items())


def _morph(nlp: Pipeline, features: str) -> str:
    """The features as spaCy prints them: sorted, and empty for none."""
    return str(MorphAnalysis(nlp.vocab, features))


def _labels(nlp: Pipeline) -> dict[str, list[dict[str, str]]]:
    labels = {}
    if nlp.has_pipe("tagger"):
        labels["tagger"] = [{"TAG": tag} for tag in nlp.get_pipe("tagger").labels]
    if nlp.has_pipe("morphologizer"):
        config = nlp.get_pipe("morphologizer").cfg
        labels["morphologizer"] = [
            {"POS": POS_NAMES[config["labels_pos"].get(label, 0)], "MORPH": _morph(nlp, features)}
            for label, features in config["labels_morph"].items()
        ]
    return labels


def _overrides(nlp: Pipeline) -> list[Override]:
    overrides = []
    for rule in nlp.get_pipe("attribute_ruler").patterns:
        attrs = {key: _morph(nlp, value) if key == "MORPH" else value for key, value in rule["attrs"].items()}
        for pattern in rule["patterns"]:
            overrides.append(Override(pattern=pattern, index=rule["index"] % len(pattern), attrs=attrs))
    return overrides


def _suffixes(nlp: Pipeline, morphs: set[str]) -> SuffixRules:
    lemmatiser = nlp.get_pipe("lemmatizer")
    tags = sorted(filter(None, POS_NAMES.values()))

    def by_pos(name: str) -> dict[str, Any]:
        table = lemmatiser.lookups.get_table(name)
        return {pos: table[pos.lower()] for pos in tags if table.get(pos.lower())}

    def base_forms(pos: str) -> list[str]:
        probe = Doc(nlp.vocab, words=["x"] * len(morphs), morphs=sorted(morphs))
        for token in probe:
            token.pos_ = pos
        return [str(token.morph) for token in probe if lemmatiser.is_base_form(token)]

    return SuffixRules(
        rules=by_pos("lemma_rules"),
        index=by_pos("lemma_index"),
        exceptions=by_pos("lemma_exc"),
        base_forms={pos: base_forms(pos) for pos in tags},
    )


def _trees(nlp: Pipeline) -> list[dict[str, Any]]:
    trees = nlp.get_pipe("lemmatizer").trees
    nodes = [trees[i] for i in range(len(trees))]
    return [{k: nlp.vocab.strings[v] for k, v in node.items()} if "orig" in node else node for node in nodes]
