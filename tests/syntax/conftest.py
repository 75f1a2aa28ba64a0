import polars as pl
import pytest

from ontogrow.languages.registry import get_language
from ontogrow.syntax.engine.tokens import TOKENS
from ontogrow.syntax.extraction.extract import tabulate
from ontogrow.syntax.pieces import cut
from ontogrow.syntax.scheme import build_tree

# Short names for a token's part of speech, tag and features.
CLASSES = {
    "NN": ("NOUN", "NN", "Number=Sing"),
    "NNS": ("NOUN", "NNS", "Number=Plur"),
    "NNP": ("PROPN", "NNP", ""),
    "JJ": ("ADJ", "JJ", ""),
    "MD": ("AUX", "MD", ""),
    "BE": ("AUX", "VBZ", ""),
    "FEMS": ("NOUN", "", "Gender=Fem|Number=Plur"),
    "ADJFEMS": ("ADJ", "", "Gender=Fem|Number=Plur"),
    "FIN": ("VERB", "", "Person=3|VerbForm=Fin"),
    "PP": ("VERB", "", "Tense=Past|VerbForm=Part"),
    "AUXFIN": ("AUX", "", "Person=3|VerbForm=Fin"),
} | {tag: ("VERB", tag, "") for tag in ("VB", "VBD", "VBG", "VBN", "VBP", "VBZ")}


@pytest.fixture(scope="session")
def parsed():
    """Extracts from a parse written as `word/class/dep/head[/lemma]`, with heads counted from 0."""

    def extract(parse, lang="en"):
        rows, text = [], ""
        for token in parse.split():
            word, kind, dep, head, *lemma = token.split("/")
            classes = CLASSES.get(kind, (kind, "", ""))
            rows.append((0, 0, len(text), word, "".join(lemma) or word.lower(), *classes, dep, int(head)))
            text += word if word.endswith("'") else word + " "
        language, pieces = get_language(lang), cut([(1, text)])
        tree = build_tree(pl.DataFrame(rows, TOKENS, orient="row"), pieces, language)
        return tabulate(tree, pieces, language)

    return extract
