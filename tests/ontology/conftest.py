import pytest

from ontogrow.ontology.export import write_ontology

from .kitchen import decisions, kitchen
from .owl_api import owlapi  # noqa: F401


@pytest.fixture(scope="session")
def reviewed():
    return kitchen(
        decisions=decisions(
            ("relation", "Fry", "Waters", "reject"),
            ("relation", "fry", "rice", "reject"),
            ("relation", "chop", "onions", "accept"),
            ("relation", "peel", "onion", "accept"),
            ("term", "Olive Oil", "", "accept"),
            ("parent", "rice", "food", "accept"),
        )
    )


@pytest.fixture(scope="session")
def folder(reviewed, tmp_path_factory):
    """Holds ontology.owl and ontology.ttl of the reviewed kitchen."""
    folder = tmp_path_factory.mktemp("kitchen")
    write_ontology(reviewed, folder)
    return folder
