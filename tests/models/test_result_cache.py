import os
import subprocess
import sys

import numpy as np
import pytest

from ontogrow.errors import OntogrowError
from ontogrow.models.result_cache import ResultCache, derived

KEYS = [f"key {number}" for number in range(3000)]


def lengths(keys):
    return np.array([[len(key), 7] for key in keys])


def never(keys):
    raise AssertionError(f"computed again: {keys}")


@pytest.fixture
def store(empty_cache):
    return ResultCache("test", 2, np.int32)


def test_rows_come_in_order_and_are_computed_once(store):
    keys = ["b", "", "a\0b", "a\0", "b", "'; DROP TABLE rows", "1", "01", "é", "\ud800"]
    assert store.rows(keys, lengths).tolist() == lengths(keys).tolist()
    assert store.rows(keys[::-1], never).tolist() == lengths(keys[::-1]).tolist()
    assert store.rows([], never).shape == (0, 2)


def test_what_was_computed_before_a_failure_is_kept(store):
    with pytest.raises(AssertionError):
        store.rows(["a", "b", "c"], lambda keys: never(keys) if "c" in keys else lengths(keys), step=2)
    assert list(store.read(["a", "b", "c"])) == ["a", "b"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"junk" * 1000,
        lambda data: data[: len(data) // 2],
        lambda data: data[:40000] + b"\xff" * (len(data) - 40000),
        lambda data: data.replace(b"\x07\0\0\0", b"\x09\0\0\0"),
    ],
    ids=["replaced", "cut short", "overwritten", "altered"],
)
def test_a_damaged_file_is_mended(store, damage):
    store.rows(KEYS, lengths)
    store.path.write_bytes(damage(store.path.read_bytes()))
    assert store.rows(KEYS, lengths).tolist() == lengths(KEYS).tolist()
    assert store.rows(KEYS, lengths).tolist() == store.rows(KEYS, never).tolist()


def test_processes_share_a_file(store):
    script = """
import sys, numpy as np
from ontogrow.models.result_cache import ResultCache
keys = [f"key {number}" for number in range(int(sys.argv[1]), int(sys.argv[1]) + 1500)]
ResultCache("test", 2, np.int32).rows(keys, lambda some: np.array([[len(key), 7] for key in some]), step=20)
"""
    writers = [subprocess.Popen([sys.executable, "-c", script, str(start)]) for start in (0, 750, 1500)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert store.rows(KEYS, never).tolist() == lengths(KEYS).tolist()


def test_an_unusable_cache_names_the_remedy(store, empty_cache):
    empty_cache.write_text("a file where the folder should be")
    with pytest.raises(OntogrowError, match="ONTOGROW_CACHE"):
        store.rows(["a"], lengths)


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-400] + bytes(400)], ids=["emptied", "zeroed inside"]
)
def test_a_damaged_folder_is_built_again(empty_cache, damage):
    built = []

    def build(target):
        target.mkdir()
        np.save(target / "a.npy", np.arange(100))
        built.append(target)

    def total():
        return np.load(derived("numbers", build) / "a.npy").sum()

    assert (total(), total(), len(built)) == (4950, 4950, 1)
    file = empty_cache / "converted/numbers/a.npy"
    file.write_bytes(damage(file.read_bytes()))
    os.utime(file, (0, 0))  # The clock of a file system is too coarse to tell this write from the last.
    assert (total(), len(built)) == (4950, 2)
