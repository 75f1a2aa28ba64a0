"""Marks on their way from a file to the parsed tables."""

from ontogrow.corpus.reading import list_files
from ontogrow.pipeline.inventory import Inventory, admit
from ontogrow.pipeline.parsing import Shards
from ontogrow.workspace.cache import Cache


def test_marks_are_parsed_with_their_document_and_change_its_hash(save, tmp_path):
    files = [save("a.md", "A\xad  *ﬁlter* cleans oil."), save("b.md", "A filter cleans *oil*.")]
    (tmp_path / "cache").mkdir()
    with (tmp_path / "spool").open("w+b") as spool:
        inventory = Inventory(list_files(files), None, spool)
        readings = inventory.readings(None, lambda *_: None)
        documents = admit(readings, "en")
        shards = Shards(Cache(tmp_path / "cache"), "en", None)
        (shard,), _ = shards.cover(documents.drop_nulls("doc"), inventory, lambda *_: None, 1, None)
    assert readings["doc"].n_unique() == 2
    assert documents["status"].to_list() == ["read", "skipped: duplicate of a.md"]
    assert shard.read("marks").rows() == [(readings["doc"][0], 2, 8, "emphasis", 0, "filter")]
