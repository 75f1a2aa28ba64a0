import json
import random
import subprocess
import sys
import time

import pytest

from ontogrow.errors import InputError, ProjectError
from ontogrow.workspace.decisions import Choice, DecisionLog

WRITER = """
import sys
from pathlib import Path
from ontogrow.workspace.decisions import Choice, DecisionLog
log = DecisionLog(Path(sys.argv[1]))
for n in range(int(sys.argv[3])):
    log.record([Choice("term", f"{sys.argv[2]} {n} {half}") for half in "ab"])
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


def test_a_later_decision_overrides_and_undo_restores_the_earlier(log):
    log.record([Choice("term", "onion"), Choice("term", "leek")])
    log.record([Choice("term", "onion", verdict="reject")])
    assert verdicts(log) == [("leek", "accept"), ("onion", "reject")]
    log.undo()
    assert verdicts(log) == [("onion", "accept"), ("leek", "accept")]
    assert len(log.undo()) == 2
    with pytest.raises(InputError, match="no decision to undo"):
        log.undo()


def test_lines_are_only_added_and_read_well_in_a_diff(log):
    log.record([Choice("relation", "sauté", "échalote", role="object")], author="curator")
    before = log.path.read_bytes()
    log.undo()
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
    log.record([Choice("term", "onion")])
    whole = log.path.read_bytes()
    log.path.write_bytes(whole + whole[:30])
    log.record([Choice("term", "leek")])
    assert verdicts(log) == [("onion", "accept"), ("leek", "accept")]

    log.path.write_bytes(b"<<<<<<< HEAD\n" + whole)
    with pytest.raises(ProjectError, match="line 1"):
        log.record([Choice("term", "leek")])
    assert log.path.read_bytes().endswith(whole)


def test_a_log_saved_by_a_windows_editor_reads_the_same(log):
    log.record([Choice("term", "onion"), Choice("term", "leek")])
    log.path.write_bytes(b"\xef\xbb\xbf" + log.path.read_bytes().replace(b"\n", b"\r\n").rstrip())
    assert verdicts(log) == [("onion", "accept"), ("leek", "accept")]
