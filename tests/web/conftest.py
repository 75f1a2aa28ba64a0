import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from ontogrow import Project

from ..ontology.owl_api import owlapi  # noqa: F401
from .chromium import browser, page  # noqa: F401


class Client(httpx.Client):
    """Of a running server. `project` is its folder, as another program would open it."""

    def __init__(self, url, path, process):
        super().__init__(base_url=url, timeout=120)
        self.url, self.project, self.process = url, Project(path, update=False), process

    def read(self, route, **parameters):
        return _json(self.get(f"/api/{route}", params=parameters))

    def act(self, route, **body):
        return _json(self.post(f"/api/{route}", json=body))

    def decide(self, verdict, *proposals):
        return self.act("decisions", proposals=[one | {"verdict": verdict} for one in proposals])

    def plant(self, **parents):
        """Add classes, each under the one named, so that a test need not know what a sample proposes."""
        keys = {None: ""}
        for label, parent in parents.items():
            keys[label] = self.act("classes", edit="add", label=label, target=keys[parent])["concept"]
        return keys

    def parents(self):
        """The labels of each class's parents, by its label."""
        rows = self.read("tree")
        labels = {row["concept"]: row["label"] for row in rows}
        return {row["label"]: [labels[key] for key in row["parents"]] for row in rows}

    def actions(self):
        return self.read("decisions")["total"]


def _json(reply):
    assert reply.is_success, reply.text
    return reply.json()


@contextmanager
def _serving(path, *, environment=None, returncode=0):
    command = [sys.executable, "-m", "ontogrow", "serve", str(path), "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            announcement = process.stderr.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+", announcement)
            assert url, announcement + process.stderr.read()
            with Client(url[0], path, process) as client:
                yield client
        finally:
            process.send_signal(signal.SIGINT)
            complaints = process.communicate(timeout=120)[1]
    assert (process.returncode, "Traceback" in complaints) == (returncode, False), complaints


@pytest.fixture(scope="session")
def serving():
    """`with serving(path) as client` runs the real command, and insists that it stops cleanly."""
    return _serving


@pytest.fixture(scope="session")
def running(kitchen, tmp_path_factory):
    with _serving(shutil.copytree(kitchen.path, tmp_path_factory.mktemp("served") / "kitchen")) as client:
        yield client


@pytest.fixture(scope="session")
def running_manual(root, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("served") / "pumps")
    project.build(root / "data/pumps")
    with _serving(project.path) as client:
        yield client


def _undone_afterwards(client):
    yield client
    while client.project.decisions():
        client.act("undo")


@pytest.fixture
def server(running):
    """The recipes on their seed, which are rich in verbs. Decisions are undone after each test."""
    yield from _undone_afterwards(running)


@pytest.fixture
def manual(running_manual):
    """The pump manual with no seed, which is rich in definitions and statements."""
    yield from _undone_afterwards(running_manual)
