import json
import random
import subprocess
import sys
import time

import pytest

from ontogrow.errors import ProjectError
from ontogrow.workspace.decisions import Choice, DecisionLog, draft

WRITER = """
import sys
from pathlib import Path
from ontogrow.workspace.decisions import Choice, DecisionLog, draft
log = DecisionLog(Path(sys.argv[1]))
for n in range(int(sys.argv[3])):
    log.add(draft([Choice("term", f"{sys.argv[2]} {n} {half}") for half in "ab"]))
    print(n, flush=True)
"""


@pytest.fixture
def log(tmp_path):
    return DecisionLog(tmp_path / "decisions.jsonl")


def writer(log, name, actions):
    command = [sys.executable, "-c", WRITER, log.path, name, str(actions)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def verdicts(log):
    return [(decision.item, decision.verdict) for decision in log.standing()]


def record(log, choices, **options):
    log.add(made := draft(choices, **options))
    return made


def test_a_later_decision_overrides_and_undo_restores_the_earlier(log):
    record(log, [Choice("term", "onion"), Choice("term", "leek")])
    later = record(log, [Choice("term", "onion", verdict="reject")])
    assert verdicts(log) == [("leek", "accept"), ("onion", "reject")]
    log.retract(later)
    assert verdicts(log) == [("onion", "accept"), ("leek", "accept")]


def test_logs_joined_end_to_end_keep_what_either_undid(log):
    shared = record(log, [Choice("term", "onion"), Choice("term", "leek")])
    theirs = log.path.read_bytes()
    log.retract(shared[:1])
    log.path.write_bytes(log.path.read_bytes() + theirs)
    assert verdicts(log) == [("leek", "accept")]


def test_lines_are_only_added_and_read_well_in_a_diff(log):
    made = record(log, [Choice("relation", "sauté", "échalote", role="object")], author="curator")
    before = log.path.read_bytes()
    log.retract(made)
    assert log.path.read_bytes().startswith(before)
    assert '"item":"sauté","target":"échalote"' in before.decode()
    assert json.loads(before)["author"] == "curator"


def test_two_writers_lose_nothing(log):
    for process in [writer(log, name, 25) for name in ("one", "other")]:
        process.communicate()
    assert len(log.standing()) == 100


def test_a_killed_writer_leaves_every_acknowledged_action_whole(log):
    chance = random.Random(0)
    for name in ("one", "two", "three", "four"):
        with writer(log, name, 10_000) as process:
            acknowledged = [process.stdout.readline()]
            time.sleep(chance.uniform(0, 0.05))
            process.kill()
            acknowledged += process.stdout.readlines()
        items = {decision.item for decision in log.standing()}
        assert {f"{name} {int(n)} b" for n in acknowledged} <= items
        assert len(items) % 2 == 0


def test_a_line_cut_short_is_dropped_but_a_damaged_one_is_named(log):
    record(log, [Choice("term", "onion")])
    whole = log.path.read_bytes()
    log.path.write_bytes(whole + whole[:30])
    record(log, [Choice("term", "leek")])
    assert verdicts(log) == [("onion", "accept"), ("leek", "accept")]

    log.path.write_bytes(b"<<<<<<< HEAD\n" + whole)
    with pytest.raises(ProjectError, match="line 1"):
        record(log, [Choice("term", "leek")])
    assert log.path.read_bytes().endswith(whole)


def test_a_log_saved_by_a_windows_editor_reads_the_same(log):
    record(log, [Choice("term", "onion"), Choice("term", "leek")])
    log.path.write_bytes(b"\xef\xbb\xbf" + log.path.read_bytes().replace(b"\n", b"\r\n").rstrip())
    assert verdicts(log) == [("onion", "accept"), ("leek", "accept")]
