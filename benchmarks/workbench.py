"""How long the workbench's requests and the named queries take, through the real server and command line.

Usage: python benchmarks/workbench.py DATA [--work FOLDER] [--corpora recipes news_en]

Decisions are made in a copy of each project. Times are on the wall clock, as a client sees them; the
server's own CPU time is beside them, since that depends less on what else the machine is doing.
"""

import argparse
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import httpx
import psutil

from ontogrow import Project
from ontogrow.sparql.library import named_queries

COMMAND = [sys.executable, "-m", "ontogrow"]


class Stopwatch:
    def __init__(self, url, process):
        self.client, self.process = httpx.Client(base_url=url, timeout=600), process
        self.times = defaultdict(list)

    def ask(self, label, route, body=None, **parameters):
        cpu, start = sum(self.process.cpu_times()[:2]), time.perf_counter()
        reply = self.client.request("POST" if body else "GET", route, json=body, params=parameters)
        self.times[label].append((time.perf_counter() - start, sum(self.process.cpu_times()[:2]) - cpu))
        return reply.raise_for_status().json()

    def report(self):
        print(f"{'request':34}{'n':>5}{'median ms':>11}{'worst ms':>10}{'server CPU ms':>15}")
        for label, times in self.times.items():
            wall, cpu = ([1000 * value for value in column] for column in zip(*times, strict=True))
            figures = f"{statistics.median(wall):11.0f}{max(wall):10.0f}{statistics.mean(cpu):15.0f}"
            print(f"{label:34}{len(wall):5}{figures}")


def review(watch, decisions):
    rows = watch.ask("queue", "/api/queue")["rows"]
    for turn in range(decisions):
        kind = ("term", "term", "term", "relation", "parent")[turn % 5]
        row = next(row for row in rows if row["kind"] == kind)
        proposal = {name: row[name] for name in ("kind", "item", "target", "role")}
        watch.ask(f"card: {kind}", "/api/card", **proposal)
        asked = {"proposals": [proposal], "verdict": "accept" if turn % 3 else "reject", "window": {}}
        rows = watch.ask(f"decision to new queue: {kind}", "/api/decisions", asked)["queue"]["rows"]


def browse(watch):
    classes = sorted(watch.ask("tree", "/api/tree"), key=lambda row: -(row["count"] or 0))
    verbs = [row["verb"] for row in watch.ask("list of verbs", "/api/verbs")["verbs"]]
    for place in (0, 10, 100):
        concept, label = classes[place]["concept"], classes[place]["label"]
        watch.ask("concept page", "/api/concept", name=concept)
        watch.ask("verb page", "/api/verb", name=verbs[place])
        watch.ask("two verbs", "/api/comparison", first=verbs[place], second=verbs[place + 1])
        watch.ask("search", "/api/search", text=label[:3])
        watch.ask("rename", "/api/classes", {"edit": "rename", "concept": concept, "target": f"{label} 2"})
        watch.ask("tree", "/api/tree")


def time_server(project, decisions):
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(project.path, Path(scratch, "project"))
        with psutil.Popen(
            [*COMMAND, "serve", copy, "--port", "0"], stderr=subprocess.PIPE, text=True
        ) as server:
            try:
                watch = Stopwatch(re.search(r"http://\S+", server.stderr.readline())[0], server)
                for query in named_queries().values():
                    watch.ask("named query at /sparql", "/sparql", query=query.text)
                review(watch, decisions)
                browse(watch)
                watch.ask("query that waits for the update", "/sparql", query="ASK {}")
            finally:
                server.terminate()
    watch.report()


def time_queries(project):
    print(f"{'ontogrow query':34}seconds, run after run")
    for name in named_queries():
        times = []
        for _ in range(3):
            start = time.perf_counter()
            subprocess.run([*COMMAND, "query", project.path, name], check=True, capture_output=True)
            times.append(time.perf_counter() - start)
        print(f"{name:34}" + "".join(f"{seconds:<7.2f}" for seconds in times))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    parser.add_argument("--corpora", nargs="+", default=["recipes", "news_en"])
    parser.add_argument("--decisions", type=int, default=200)
    options = parser.parse_args()
    for corpus in options.corpora:
        project = Project(options.work / corpus)
        project.build(options.data / "corpora" / f"{corpus}.jsonl.gz")
        print(f"\n{corpus}")
        time_server(project, options.decisions)
        time_queries(project)


if __name__ == "__main__":
    main()
