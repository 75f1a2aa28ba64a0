import os

import pytest

from ontogrow.corpus.reading import Skipped, list_files, read
from ontogrow.errors import InputError


def names(*inputs):
    return [source.name for source in list_files(inputs)]


def test_nested_folders_without_litter_projects_or_loops(tmp_path, save):
    for name in ("b.txt", "a/c.md", ".git/d.txt", "~$e.docx", "out/ontogrow.toml", "out/ontology.ttl"):
        save(name, "Chop.")
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    assert names(tmp_path, tmp_path / "b.txt") == ["a/c.md", "b.txt"]


def test_names_grow_only_as_far_as_they_must(tmp_path, save):
    for name in ("x/docs/a.txt", "y/docs/a.txt", "y/docs/b.txt"):
        save(name, "Chop.")
    assert names(tmp_path / "y/docs", tmp_path / "x/docs") == ["b.txt", "x/docs/a.txt", "y/docs/a.txt"]


def test_a_missing_path_is_an_error(tmp_path):
    with pytest.raises(InputError, match="nowhere: no such file"):
        list_files([tmp_path / "nowhere"])


def test_broken_links_and_pipes_are_skipped(tmp_path):
    (tmp_path / "link.txt").symlink_to(tmp_path / "gone")
    os.mkfifo(tmp_path / "pipe.txt")
    assert [type(result) for source in list_files([tmp_path]) for result in read(source)] == [Skipped] * 2
