"""The manual's commands, snippets and queries run, and its links lead somewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ontogrow.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE
    )


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.fixture
def checkout(project, tmp_path):
    """A folder with the samples, and with their project already built as `kitchen`."""
    for folder in ("data", "ontologies"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def run(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", pages_with("sh"))
def test_commands_run(page, checkout):
    run(["bash", "-e", "-o", "pipefail", "-c", "".join(blocks(page, "sh"))], checkout)


@pytest.mark.parametrize("page", pages_with("python"))
def test_snippets_run(page, checkout):
    run([sys.executable, "-c", "".join(blocks(page, "python"))], checkout)


@pytest.mark.parametrize("page", pages_with("sparql"))
def test_queries_find_something(page, kitchen):
    for query in blocks(page, "sparql"):
        assert kitchen.query(query).height, query


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_every_setting_is_documented():
    section = (ROOT / "docs/commands.md").read_text(encoding="utf-8").split("## Settings")[1].split("## ")[0]
    assert set(re.findall(r"^\| `(\w+)`", section, re.MULTILINE)) == set(Settings.model_fields)
