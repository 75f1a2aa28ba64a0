"""Keeps a project from losing text that nobody asked it to lose."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ontogrow.errors import InputError, ProjectError
from ontogrow.settings import Settings
from ontogrow.workspace.folder import Folder

if TYPE_CHECKING:
    import polars as pl


def joined_inputs(stored: Sequence[Path], given: Sequence[Path]) -> list[Path]:
    """The remembered inputs and then the new ones, without any that lies in another."""
    inputs = list(dict.fromkeys([*stored, *given]))
    for path in inputs:
        if path not in given and not path.exists():
            raise InputError(
                f"{path}, an input of this project, is gone. Put it back, or give --replace-inputs "
                "to read only what you name now."
            )
    new = [path for path in inputs if path not in stored]
    covered = [path for path in new if path.exists() and any(old in path.parents for old in stored)]
    covered += [old for old in stored if any(path in old.parents for path in new)]
    return [path for path in inputs if path not in covered]


def refuse_less_text(folder: Folder, settings: Settings, documents: "pl.DataFrame") -> None:
    """A command that only reads may rebuild the cache, but not from less text than the ontology holds."""
    from ontogrow.corpus.reading import list_files

    ontology = next((path for path in (folder.turtle, folder.owl) if path.exists()), None)
    if ontology is None:
        return
    documents_before, words_before = _corpus_size(folder, ontology)
    if len(documents) < documents_before or sum(documents["words"].to_list()) < words_before:
        loss = f"its inputs now hold {len(documents):,} documents, with less text than the ontology has"
    elif not words_before and (empty := [path for path in settings.inputs if not list_files([path])]):
        loss = f"its input {empty[0]} is empty"
    else:
        return
    raise ProjectError(
        f"{folder.path} has no usable cache, and {loss}. Put the documents back, "
        f"or run `ontogrow build -o {folder.path}` to go on without them."
    )


def _corpus_size(folder: Folder, ontology: Path) -> tuple[int, int]:
    """The documents and words behind the ontology. A clone may lack the folder's own note of them."""
    from ontogrow.ontology.reading.earlier import corpus_size
    from ontogrow.ontology.reading.syntaxes import read_document

    noted = folder.written()
    return (noted.documents, noted.words) if noted.documents else corpus_size(read_document(ontology).triples)
