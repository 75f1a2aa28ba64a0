import json
import shutil

import pytest

from ontogrow import Project


@pytest.fixture
def documents(root, tmp_path):
    """Three of the sample's files, which a test may change."""
    folder = tmp_path / "documents"
    folder.mkdir()
    for path in sorted((root / "data/kitchen").iterdir())[:3]:
        shutil.copy(path, folder)
    return folder


@pytest.fixture
def built(documents, tmp_path):
    project = Project(tmp_path / "project")
    project.build(documents)
    return project


@pytest.fixture(scope="session")
def batches(root, tmp_path_factory):
    """A corpus large enough for several batches and two workers, with the ontology of one process."""
    folder = tmp_path_factory.mktemp("batches")
    texts = [path.read_text(encoding="utf-8") for path in sorted((root / "data/kitchen").glob("*.txt"))]
    copies = 520_000 // sum(len(text.split()) for text in texts) + 1
    records = (
        {"id": f"{n}-{m}", "text": f"Menu {n}.\n\n{text}"}
        for n in range(copies)
        for m, text in enumerate(texts)
    )
    corpus = folder / "corpus.jsonl"
    corpus.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    Project(folder / "project").build(corpus, jobs=1)
    return corpus, (folder / "project/ontology.owl").read_bytes()
