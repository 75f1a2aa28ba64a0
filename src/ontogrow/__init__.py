"""Grow domain ontologies from text."""

from typing import TYPE_CHECKING

from ontogrow.errors import OntogrowError

if TYPE_CHECKING:
    from ontogrow.project import Project

__version__ = "0.1.0"
__all__ = ["OntogrowError", "Project"]


def __getattr__(name: str) -> "type[Project]":
    if name != "Project":
        raise AttributeError(name)
    from ontogrow.project import Project

    return Project
