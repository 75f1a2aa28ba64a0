"""Whatever stops a build, the last good ontology and the decisions survive, and the next build resumes."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from ontogrow import Project

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")


def kept(project):
    return {path.name: path.read_bytes() for path in project.path.glob("[!.]*.*")}


def start(*arguments):
    command = [sys.executable, "-m", "ontogrow", *map(str, arguments)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)


def shards(path):
    return set(path.glob("cache/tables/parsed-*"))


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_build_resumes_without_parsing_again(built, batches, stop):
    corpus, expected = batches
    before, old = kept(built), shards(built.path)
    process = start("build", corpus, "-o", built.path, "--jobs", 2, "--replace-inputs")
    wait_for(lambda: shards(built.path) - old)
    os.killpg(process.pid, stop)
    assert "Traceback" not in process.communicate()[1]
    assert process.returncode != 0
    assert kept(built) == before
    assert built.show("documents").height == 3

    summary = built.build(corpus, replace_inputs=True)
    assert summary.parsed < summary.documents
    assert kept(built)["ontology.owl"] == expected


def test_kills_at_random_moments_leave_the_old_ontology_or_the_new(built, documents, tmp_path):
    built.reject("term", "flour")
    before = kept(built)
    (documents / "new.txt").write_text("Shuck the oysters and discard the shells.")
    finished = Project(shutil.copytree(built.path, tmp_path / "finished"))
    began = time.monotonic()
    start("build", "-o", finished.path).communicate()
    after, duration, chance = kept(finished), time.monotonic() - began, random.Random(0)
    for share in sorted(chance.uniform(0.3, 0.9) for _ in range(4)):
        process = start("build", "-o", built.path)
        with suppress(subprocess.TimeoutExpired):
            process.wait(share * duration)
        process.kill()
        process.communicate()
        assert all(data in (before[name], after[name]) for name, data in kept(built).items())
    built.build()
    assert kept(built) == after != before


def test_a_worker_that_is_killed_gives_a_clear_error(built, batches):
    before, old = kept(built), shards(built.path)
    process = start("build", batches[0], "-o", built.path, "--jobs", 2)
    wait_for(lambda: shards(built.path) - old)
    max(psutil.Process(process.pid).children(), key=lambda child: child.memory_info().rss).kill()
    message = process.communicate()[1]
    assert "lack of memory" in message
    assert "Traceback" not in message
    assert kept(built) == before


def test_a_disk_that_takes_no_more_changes_nothing(built, documents, ontogrow):
    import resource

    built.reject("term", "flour")
    before = kept(built)
    (documents / "new.txt").write_text("Shuck the oysters and discard the shells.")
    for size in (1000, len(before["ontology.owl"]) - 1000):
        limit = lambda size=size: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))  # noqa: E731
        done = ontogrow("build", "-o", built.path, check=False, preexec_fn=limit)
        assert done.returncode == 1
        assert "File too large" in done.stderr
        assert kept(built) == before
    assert built.build().documents == 4


def test_damaged_cache_files_are_made_again(built):
    before, terms = kept(built), built.show("terms")
    for pattern in ("tables/parsed-*/mentions.parquet", "tables/terms-*/*.parquet", "build.json"):
        path = next(built.path.glob(f"cache/{pattern}"))
        data = path.read_bytes()
        path.write_bytes(data[:100] + bytes(50) + data[150:])
        assert Project(built.path).show("terms").equals(terms)
        assert kept(built) == before


def test_two_builds_at_once_take_turns(built, documents, tmp_path):
    processes = [start("build", documents, "-o", tmp_path / "both") for _ in range(2)]
    messages = "".join(process.communicate()[1] for process in processes)
    assert [process.returncode for process in processes] == [0, 0]
    assert messages.count("is up to date") == 1
    assert (tmp_path / "both/ontology.owl").read_bytes() == kept(built)["ontology.owl"]


def test_a_failed_download_changes_nothing(built, tmp_path, ontogrow):
    before, closed = kept(built), "http://127.0.0.1:9"
    proxies = dict.fromkeys(("HTTPS_PROXY", "https_proxy", "ALL_PROXY"), closed) | {
        "NO_PROXY": "",
        "no_proxy": "",
    }
    environment = os.environ | proxies | {"ONTOGROW_CACHE": str(tmp_path / "empty")}
    done = ontogrow("build", "-o", built.path, "--no-wordnet", check=False, env=environment)
    assert done.returncode == 1
    assert done.stderr.count("Error:") == 1
    assert "download" in done.stderr.lower()
    assert kept(built) == before
