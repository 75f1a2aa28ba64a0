"""How long the workbench's requests and the named queries take, through the real server.

Usage: python benchmarks/workbench.py DATA [--work FOLDER] [--corpora textbooks/anatomy.jsonl.gz]

"Decision to next card" is the three requests that follow a key, one after another: the decision, the new
queue and the card that now heads it. The page itself waits for none of them, since it has fetched that card
ahead.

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
from contextlib import contextmanager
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

    @contextmanager
    def timing(self, label):
        cpu, start = sum(self.process.cpu_times()[:2]), time.perf_counter()
        yield
        self.times[label].append((time.perf_counter() - start, sum(self.process.cpu_times()[:2]) - cpu))

    def fetch(self, route, body=None, **parameters):
        reply = self.client.request("POST" if body else "GET", route, json=body, params=parameters)
        assert reply.is_success, reply.text
        return reply.json()

    def ask(self, label, route, body=None, **parameters):
        with self.timing(label):
            return self.fetch(route, body, **parameters)

    def report(self):
        print(f"{'request':40}{'n':>5}{'median ms':>11}{'worst ms':>10}{'server CPU ms':>15}")
        for label, times in self.times.items():
            wall, cpu = ([1000 * value for value in column] for column in zip(*times, strict=True))
            figures = f"{statistics.median(wall):11.0f}{max(wall):10.0f}{statistics.mean(cpu):15.0f}"
            print(f"{label:40}{len(wall):5}{figures}")


def review(watch, tab, decisions):
    """Accepts two cards in three as shown, and rejects the third."""

    def next_card():
        for row in watch.fetch("/api/queue", kind=tab)["rows"][:1]:
            item = {name: row[name] for name in ("kind", "item", "target", "role")}
            return row, watch.fetch("/api/card", **item)
        return None, None

    row, card = next_card()
    for turn in range(decisions):
        if row is None:  # The tab is empty, as that of unplaced classes is with a seed.
            return
        verdict = "accept" if turn % 3 else "reject"
        parts = card.get("shown", row["accept"]) if verdict == "accept" else row["reject"]
        with watch.timing(f"decision to next card: {tab}"):
            watch.fetch("/api/decisions", {"proposals": [part | {"verdict": verdict} for part in parts]})
            row, card = next_card()


def browse(watch):
    classes = watch.fetch("/api/queue", limit=101)["rows"]
    verbs = [row["verb"] for row in watch.ask("list of verbs", "/api/verbs")["verbs"]]
    for place in (0, 10, 100):
        concept, label = classes[place]["item"], classes[place]["item_label"]
        watch.ask("overview", "/api/overview")
        watch.ask("class page", "/api/concept", name=concept)
        sentence = watch.ask("sentences", "/api/sentences", kind="term", item=concept)["rows"][0]
        watch.ask("document", "/api/document", name=sentence["document"], at=sentence["offset"])
        watch.ask("statements", "/api/statements", subject=label)
        watch.ask("verb page", "/api/verb", name=verbs[place])
        watch.ask("two verbs", "/api/comparison", first=verbs[place], second=verbs[place + 1])
        watch.ask("search", "/api/search", text=label[:3])
        watch.ask("rename", "/api/classes", {"edit": "rename", "concept": concept, "label": f"{label} 2"})
        watch.ask("tree", "/api/tree")
    watch.ask("what was learned", "/api/learned")


def plain_queries():
    """The named queries that need no argument."""
    return [query for query in named_queries().values() if '{ "" }' not in query.text]


def time_server(project, decisions):
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(project.path, Path(scratch, "project"))
        with psutil.Popen(
            [*COMMAND, "serve", copy, "--port", "0"], stderr=subprocess.PIPE, text=True
        ) as server:
            try:
                watch = Stopwatch(re.search(r"http://\S+", server.stderr.readline())[0], server)
                for query in plain_queries():
                    watch.ask("named query at /sparql", "/sparql", query=query.text)
                review(watch, "classes", decisions)
                for tab in ("unplaced", "candidates", "statements", "relations"):
                    review(watch, tab, decisions // 10)
                browse(watch)
                watch.ask("query that waits for the update", "/sparql", query="ASK {}")
            finally:
                server.terminate()
    watch.report()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build/benchmarks"))
    parser.add_argument(
        "--corpora", nargs="+", default=["textbooks/anatomy.jsonl.gz"], help="paths under DATA"
    )
    parser.add_argument("--decisions", type=int, default=200)
    options = parser.parse_args()
    for corpus in options.corpora:
        project = Project(options.work / Path(corpus).name.partition(".")[0])
        project.build(options.data / corpus)
        print(f"\n{corpus}")
        time_server(project, options.decisions)


if __name__ == "__main__":
    main()
