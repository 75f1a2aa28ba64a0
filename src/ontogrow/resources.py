"""Finds the top-level folders that the wheel carries."""

from pathlib import Path
from typing import Literal


def shipped(folder: Literal["queries", "ontologies"]) -> Path:
    """The folder inside an installed wheel, or at the top of a checkout."""
    package = Path(__file__).parent
    packed = package / "shipped" / folder
    return packed if packed.is_dir() else package.parents[1] / folder
