import pytest

from ontogrow.ontology.export import write_ontology

from .kitchen import accepting, annotations, decisions, kitchen, statements
from .owl_api import owlapi  # noqa: F401


@pytest.fixture(scope="session")
def reviewed():
    content = kitchen(
        annotations=annotations(
            ("onion", "definition", "Vegetables such as onions are cheap.", "proposed"),
            ("rice", "definition", "A grain.", "accepted"),
            ("rice", "synonym", "paddy rice", "proposed"),
        ),
        statements=statements(("water", "boil", "rice"), ("onion", "part of", "food", "universal")),
        decisions=decisions(
            ("relation", "fry", "water", "reject"),
            ("relation", "fry", "rice", "reject"),
            ("relation", "chop", "onion", "accept"),
            ("relation", "peel", "onion", "accept"),
            ("term", "olive oil", "", "accept"),
            ("parent", "rice", "food", "accept"),
        ),
    )
    return accepting(content, "olive oil", links=["rice"])


@pytest.fixture(scope="session")
def folder(reviewed, tmp_path_factory):
    """Holds ontology.owl and ontology.ttl of the reviewed kitchen."""
    folder = tmp_path_factory.mktemp("kitchen")
    write_ontology(reviewed, folder)
    return folder
