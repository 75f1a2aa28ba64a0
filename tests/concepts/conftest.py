import polars as pl
import pytest

from ontogrow import tables
from ontogrow.concepts.evidence.nodes import Sources
from ontogrow.concepts.hierarchy import Verbs, build_hierarchy
from ontogrow.languages.heads import head_word
from ontogrow.models.lexicon import Lexicon


def table(schema, rows, **defaults):
    return pl.DataFrame([defaults | row for row in rows], schema=schema)


@pytest.fixture(scope="session")
def english():
    return Lexicon("en")


@pytest.fixture(scope="session")
def grow(english):
    """Builds a hierarchy from small tables.

    `takes` is {verb: objects}, `clusters` lists of verbs, `defined` {term: kind}, and `listed` and `parts`
    are pairs. A glossary entry is a label or a dictionary. `nested` terms occur only inside longer ones.
    `poor` terms are candidates with a low score.
    """
    lexicons = {("en", True): english}

    def build(
        terms=(), takes=None, clusters=(), induced=(), *, defined=None, listed=(), parts=(), candidates=(),
        individuals=(), glossary=(), lang="en", wordnet=True, shuffle=None, max_classes=1000, nested=(),
        poor=(), **options,
    ):  # fmt: skip
        rows = [
            {
                "term": term,
                "variants": [term],
                "head": head_word(term, lang),
                "status": "candidate" if term in (*candidates, *poor) else "proposed",
                "individual": term in individuals,
                "score": 0.05 if term in poor else 0.9 - place / 1000,
                "count": 10 + (term not in nested) * sum(term in other for other in terms if other != term),
            }
            for place, term in enumerate([*terms, *individuals, *candidates, *poor])
        ]
        definitions = [
            {"term": term, "kind": kind, "text": f"A {term} is a {kind}.", "sentence": number}
            for number, (term, kind) in enumerate((defined or {}).items())
        ]
        said = [{"child": child, "parent": parent, "sentence": n} for n, (child, parent) in enumerate(listed)]
        uses = [{"verb": verb, "object": noun} for verb, nouns in (takes or {}).items() for noun in nouns]
        guesses = [dict(zip(("verb", "object", "status"), row, strict=True)) for row in induced]
        inputs = [
            table(tables.TERMS, rows, nominal=True, synonyms=[]),
            table(tables.DEFINITIONS, definitions, score=0.9, doc=3),
            table(tables.HYPONYMS, said, doc=7, pattern="such as"),
            table(tables.ASSERTIONS, [{"subject": part, "object": whole} for part, whole in parts]),
            table(tables.GLOSSARY, [{"term": e} if isinstance(e, str) else e for e in glossary]),
            table(tables.RELATIONS, uses, role="object", count=5),
            table(tables.CLUSTERS, [{"cluster": ", ".join(verbs), "verbs": verbs} for verbs in clusters]),
            table(tables.INDUCED, guesses, role="object"),
        ]
        if shuffle is not None:
            inputs = [each.sample(fraction=1, shuffle=True, seed=shuffle) for each in inputs]
        lexicon = lexicons.setdefault((lang, wordnet), Lexicon(lang, wordnet=wordnet))
        sources, verbs = Sources(*inputs[:5]), Verbs(*inputs[5:])
        return build_hierarchy(sources, verbs, lexicon, max_classes=max_classes, **options)

    return build
