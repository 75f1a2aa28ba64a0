import json
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from distributed import Client, LocalCluster

from ontogrow import Project
from ontogrow.errors import InputError, ProjectError
from ontogrow.pipeline import workers


@pytest.fixture
def cluster(tmp_path):
    """A scheduler and two worker processes on loopback, each in a folder of its own."""

    def dask(name, *arguments):
        (tmp_path / name).mkdir()
        command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
        return subprocess.Popen([*command, "--dashboard-address", "127.0.0.1:0"], cwd=tmp_path / name)

    found = tmp_path / "scheduler.json"
    processes = [dask("scheduler", "scheduler", "--port", "0", "--scheduler-file", found)]
    try:
        deadline = time.monotonic() + 60
        while not (found.exists() and found.read_text().rstrip().endswith("}")):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        address = json.loads(found.read_text())["address"]
        processes += [
            dask(name, "worker", address, "--nthreads", "1", "--no-nanny") for name in ("one", "two")
        ]
        with Client(address) as client:
            client.wait_for_workers(2, timeout=60)
        yield address, processes[1:], processes[0]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_that_loses_a_worker_gives_the_bytes_of_a_local_build(cluster, batches, tmp_path):
    (address, processes, _), (corpus, expected) = cluster, batches

    def kill_one_midway(step, done, total):
        if step == "Parsing" and 0 < done < total:
            processes[0].kill()

    Project(tmp_path / "project", progress=kill_one_midway).build(corpus, scheduler=address)
    assert processes[0].poll() is not None
    assert (tmp_path / "project/ontology.owl").read_bytes() == expected


def test_an_address_that_is_none_is_explained(documents, tmp_path):
    with pytest.raises(InputError, match="No Dask scheduler"):
        Project(tmp_path / "project").build(documents, scheduler="nonsense://127.0.0.1")


def test_a_lost_scheduler_is_explained(cluster, monkeypatch):
    address, _, scheduler = cluster
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 2)
    with pytest.raises(ProjectError, match="was lost"):
        for _ in workers.run_batches(time.sleep, [0.05] * 100, jobs=1, scheduler=address):
            scheduler.kill()


def test_workers_end_when_the_build_is_killed():
    script = """
import time
from ontogrow.pipeline.workers import run_batches
for _ in run_batches(time.sleep, [0, 0, 600, 600], jobs=2, scheduler=None):
    print(flush=True)
"""
    with psutil.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as build:
        build.stdout.readline()
        children = build.children()
        build.kill()
    assert len(children) >= 2
    deadline = time.monotonic() + 60
    while any(map(is_alive, children)):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


def test_workers_that_join_later_are_given_batches():
    taken, waiting = [], []
    batches = (taken.append(number) or number for number in range(20))
    options = {"processes": False, "protocol": "tcp", "host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=1, **options) as cluster:
        for done, _ in enumerate(
            workers.run_batches(abs, batches, jobs=1, scheduler=cluster.scheduler_address)
        ):
            waiting.append(len(taken) - done)
            cluster.scale(3)
            cluster.wait_for_workers(3)
    assert (waiting[0], max(waiting), len(waiting)) == (2, 6, 20)
