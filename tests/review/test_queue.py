import pytest

from ontogrow.errors import InputError


@pytest.fixture
def seedless(laid_out, tmp_path):
    return laid_out(tmp_path / "seedless", laid_out.seed | laid_out.proposed, {})


def test_the_queue_has_every_kind_and_drops_what_is_decided(small):
    first = small.queue().unique("kind", keep="first", maintain_order=True)
    assert set(first["kind"]) == {"term", "relation", "parent", "statement", "definition", "synonym"}
    first = first.filter(first["kind"].is_in(["parent", "statement", "definition", "synonym"]))
    small.review([row | {"verdict": "accept"} for row in first.to_dicts()])
    assert small.queue().join(first, on=["kind", "item", "target", "role"]).is_empty()
    with pytest.raises(InputError, match="no kind 'verb'"):
        small.queue(kind="verb")


def test_it_starts_with_the_weightiest_class_and_says_when_little_is_left(seedless):
    assert seedless.queue()["item"][0] == "pan"
    assert seedless.coverage() == (18, 0, 0, False)
    while not seedless.coverage().little_left:
        seedless.accept("term", seedless.queue(kind="class")["item"][0])
    assert seedless.coverage().reviewed < 0.8 * 18


def test_with_a_seed_it_opens_on_new_classes_and_then_on_the_seed_s_new_names(small, laid_out):
    rows = small.queue().select("kind", "item").rows()
    assert {item for _, item in rows[:14]} == set(laid_out.proposed)
    assert rows[14] == ("synonym", "fruit")
    assert not set(small.queue(kind="term")["item"]) & {"kadai", *laid_out.seed}


def test_the_next_best_parent_is_offered_and_not_put_in(small, tree):
    for rejected, offered in (("fruit", "nut"), ("nut", "fish")):
        small.reject("parent", "lemon", rejected)
        assert tree(small)["lemon"] == set()
        assert small.queue(kind="parent").select("item", "target").row(0) == ("lemon", offered)


def test_an_unplaced_class_is_offered_a_parent_until_it_is_put_at_the_top(small):
    assert small.queue(kind="parent").filter(item="tin")["target"].item() == "pot"
    small.move("tin", None)
    assert small.queue(kind="parent").filter(item="tin").is_empty()


def test_the_queue_names_a_class_as_a_decision_must(small, tree):
    small.rename("pot", "cooking pot")
    small.rename("stockpot", "pot")
    link = small.queue(kind="parent").filter(item="pot").row(0, named=True)
    assert link["target"] == "cooking pot"
    small.review([link | {"verdict": "reject"}])
    assert tree(small)["pot"] == set()
