"""Grow domain ontologies from text."""

from typing import TYPE_CHECKING

from ontogrow.errors import OntogrowError
from ontogrow.version import __version__

if TYPE_CHECKING:
    from ontogrow.project import Project

__all__ = ["OntogrowError", "Project", "__version__"]


def __getattr__(name: str) -> "type[Project]":
    if name != "Project":
        raise AttributeError(name)
    from ontogrow.project import Project

    return Project
