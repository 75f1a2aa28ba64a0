import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from ontogrow import Project

ROOT = Path(__file__).parents[1]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def shared():
    """The folder of third-party corpora and gold standards, which is not distributed."""
    folder = Path(os.environ.get("ONTOGROW_SHARED", ROOT.parent / "shared"))
    if not (folder / "data").is_dir():
        pytest.skip("the evaluation data is absent: set ONTOGROW_SHARED")
    return folder


@pytest.fixture(scope="session")
def kitchen(tmp_path_factory):
    """The sample corpus, built on the sample seed. Tests only read it."""
    built = Project(tmp_path_factory.mktemp("sample") / "kitchen")
    built.build(ROOT / "data/kitchen", seed=ROOT / "ontologies/kitchen.ttl")
    return built


@pytest.fixture
def project(kitchen, tmp_path):
    """A copy of `kitchen` that a test may change."""
    return Project(shutil.copytree(kitchen.path, tmp_path / "kitchen"))


@pytest.fixture(scope="session")
def ontogrow():
    """Runs the command line in a process of its own, and by default insists that it succeeds."""

    def run(*arguments, check=True, **options):
        command = [sys.executable, "-m", "ontogrow", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)
        assert "Traceback" not in done.stderr, done.stderr
        assert not check or done.returncode == 0, done.stderr
        return done

    return run
