import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from ontogrow import Project


@contextmanager
def _serving(path, *, environment=None):
    command = [sys.executable, "-m", "ontogrow", "serve", str(path), "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            announcement = process.stderr.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+", announcement)
            assert url, announcement + process.stderr.read()
            with httpx.Client(base_url=url[0], timeout=120) as client:
                client.url, client.project = url[0], Project(path, update=False)
                yield client
        finally:
            process.send_signal(signal.SIGINT)
            complaints = process.communicate(timeout=120)[1]
    assert (process.returncode, "Traceback" in complaints) == (0, False), complaints


@pytest.fixture(scope="session")
def serving():
    """`with serving(path) as client` runs the real command, and insists that it stops cleanly."""
    return _serving


@pytest.fixture(scope="session")
def running(kitchen, tmp_path_factory):
    with _serving(shutil.copytree(kitchen.path, tmp_path_factory.mktemp("served") / "kitchen")) as client:
        yield client


@pytest.fixture
def server(running):
    """A client of one shared server, whose decisions are undone after each test."""
    yield running
    while running.project.decisions():
        running.post("/api/undo", json={}).raise_for_status()
