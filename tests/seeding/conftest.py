import polars as pl
import pytest

from ontogrow.models.lexicon import Lexicon
from ontogrow.tables import SEED_DISJOINT, SEED_EDGES, SEED_ENTITIES, Seed


@pytest.fixture(scope="session")
def lexicon():
    return Lexicon("en")


@pytest.fixture(scope="session")
def make_seed():
    """A seed from each class's children."""

    def make(tree, disjoint=()):
        labels = sorted({*tree, *(child for children in tree.values() for child in children)})
        own = {"kind": "class", "synonyms": [], "deprecated": False, "origin": "seed"}
        edges = [
            {"child": f"x:{child}", "parent": f"x:{parent}", "origin": "seed"}
            for parent, children in tree.items()
            for child in children
        ]
        return Seed(
            pl.DataFrame([own | {"iri": f"x:{label}", "label": label} for label in labels], SEED_ENTITIES),
            pl.DataFrame(edges, SEED_EDGES),
            pl.DataFrame([(0, f"x:{label}") for label in disjoint], SEED_DISJOINT, orient="row"),
        )

    return make
