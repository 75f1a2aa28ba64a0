"""Random actions and undos, against a small model of the tree in which each class has one parent at most."""

import random
from copy import deepcopy
from dataclasses import dataclass, field

import networkx as nx
import polars as pl
import pytest

from ontogrow.errors import InputError
from ontogrow.workspace.decisions import Choice, draft

NAMES = ("wok", "pan", "pot", "nut", "vessel", "kernel", "tool", "drupe", "basket")
ACTIONS = (
    "add",
    "move",
    "move",
    "rename",
    "rename",
    "merge",
    "split",
    "remove",
    "prune",
    "define",
    "undo",
    "undo",
)


@dataclass
class Class:
    label: str
    parent: str | None
    count: int = 10
    definition: str = ""
    at_top: bool = False  # Somebody has said that it has no parent.


@dataclass
class Model:
    """Classes by their keys. An action returns False if it must be refused."""

    classes: dict[str, Class]
    used: set[str] = field(default_factory=set)  # Every name that any class has had.

    def above(self, key):
        return [] if key is None else [key, *self.above(self.classes[key].parent)]

    def children(self, key):
        return [child for child, one in self.classes.items() if one.parent == key]

    def add(self, label, parent):
        self.classes[label] = Class(label, parent, count=0, at_top=parent is None)

    def move(self, key, parent):
        if key in self.above(parent):
            return False
        self.classes[key].parent, self.classes[key].at_top = parent, parent is None
        return True

    def rename(self, key, label):
        if any(one.label == label for other, one in self.classes.items() if other != key):
            return False
        self.classes[key].label = label
        return True

    def split(self, key, label, members):
        self.add(label, self.classes[key].parent)
        for member in members:
            self.move(member, label)

    def remove(self, key):
        for child in self.children(key):
            self.classes[child].parent = self.classes[key].parent
        del self.classes[key]

    def prune(self, key):
        for child in self.children(key):
            self.prune(child)
        del self.classes[key]

    def merge(self, key, into):
        if key == into or key in self.above(into)[2:] or into in self.above(key)[2:]:
            return False
        gone, kept = self.classes.pop(key), self.classes[into]
        if kept.parent in (key, None) and not kept.at_top:
            kept.parent = None if gone.parent == into else gone.parent
        for child in self.children(key):
            self.classes[child].parent = into
        kept.count += gone.count
        return True

    def seen(self):
        return {key: (one.label, one.parent, one.count) for key, one in self.classes.items()}


def seen(project):
    view = project.view()
    edges = view["hierarchy/edges"].select("concept", "parent").rows()
    parents = dict(edges)
    assert len(parents) == len(edges)
    rows = view["hierarchy/concepts"].select("concept", "label", "count").rows()
    return {key: (label, parents.get(key), count) for key, label, count in rows}


def act(action, model, project, chance):
    """Changes the model. Returns whether the action is allowed, and the call that asks the project for it."""
    key, other = (chance.choice(sorted(model.classes)) for _ in range(2))
    parent = chance.choice([other, other, other, None])
    spell = chance.choice([str, str, str.title, "{}s".format])
    name, other_name = (spell(model.classes[one].label) for one in (key, other))
    parent_name = parent and other_name
    fresh = f"{chance.choice(NAMES)} type{len(model.used)}"
    model.used.add(fresh)
    if action == "add":
        model.add(fresh, parent)
        return True, lambda: project.add(fresh, parent_name)
    if action == "move":
        return model.move(key, parent), lambda: project.move(name, parent_name)
    if action == "rename":
        # A label that another class has, a new one, or one that is now another class's key.
        freed = [one for one in sorted(model.classes) if model.classes[one].label != one]
        label = chance.choice([model.classes[other].label, fresh, *freed[:1]])
        return model.rename(key, label), lambda: project.rename(name, label)
    if action == "merge":
        return model.merge(key, other), lambda: project.merge(name, other_name)
    if action == "split":
        members = model.children(key)[:2]
        labels = [model.classes[member].label for member in members]
        if members:
            model.split(key, fresh, members)
        return bool(members), lambda: project.split(name, fresh, labels)
    if action == "define":
        return True, lambda: project.define(name, f"It is a {fresh}.")
    getattr(model, action)(key)
    return True, lambda: project.remove(name, branch=action == "prune")


@pytest.mark.parametrize("seed", range(12))
def test_an_action_changes_what_it_names_and_undo_takes_it_back(laid_out, tmp_path, seed):
    chance, proposed = random.Random(seed), laid_out.seed | laid_out.proposed
    project = laid_out(tmp_path / "project", proposed, {})
    model = Model({key: Class(key, parent, 20 if key == "wok" else 10) for key, parent in proposed.items()})
    history = []
    for _ in range(20):
        action = chance.choice(ACTIONS)
        if history and (action == "undo" or len(model.classes) < 4):
            model, ident = history.pop()
            assert project.undo(chance.choice([None, ident])).action == ident
        elif action != "undo":
            before = deepcopy(model)
            allowed, ask = act(action, model, project, chance)
            if not allowed:
                model, stored = before, project.decisions()
                with pytest.raises(InputError):
                    ask()
                assert project.decisions() == stored
            elif (done := ask()).decisions:
                history.append((before, done.action))
                assert set(done.changes.filter(change="class removed")["item"]) <= {
                    before.classes[key].label for key in before.classes.keys() - model.classes.keys()
                }
        assert seen(project) == model.seen()
        assert project.contradictions().is_empty()

    assert seen(laid_out(project.path, proposed, {})) == model.seen()  # As after a deleted cache.
    # Whatever a decision touches stays under its key and label, even when every document has gone.
    accepted = project.view()["hierarchy/concepts"].filter(status="accepted")
    emptied = seen(laid_out(project.path, {"salt": None}, {}))
    assert all(emptied[key][0] == label for key, label in accepted.select("concept", "label").rows())


@pytest.mark.parametrize("seed", range(4))
def test_any_log_leaves_the_seed_whole_and_the_ontology_sound(laid_out, tmp_path, seed):
    """A log may hold anything: it may be joined from several, and outlive its proposals."""
    chance, project = random.Random(seed), laid_out(tmp_path / "project")
    names = [*laid_out.seed, *laid_out.proposed, "kadai", "acorn", "grill pan", "Woks", "drupe"]
    kinds = ["parent"] * 5 + ["term", "term", "merge", "merge", "rename", "statement", "synonym", "relation"]
    for _ in range(8):
        decisions = []
        for kind in chance.choices(kinds, k=25):
            verdict = "accept" if kind in ("merge", "rename") or chance.random() < 0.6 else "reject"
            target = "" if kind == "term" else chance.choice(names)
            decisions += draft(
                [Choice(kind, chance.choice(names), target, verdict, "hold" * (kind == "statement"))]
            )
        view = project.reviewer().state(decisions).view
        concepts, edges = (
            view["hierarchy/concepts"],
            view["hierarchy/edges"].select("concept", "parent").rows(),
        )
        links = nx.DiGraph(edges)
        assert nx.is_directed_acyclic_graph(links)
        assert len(edges) == len(links.edges)
        assert set(links) <= set(concepts["concept"]) >= set(laid_out.seed)
        assert all(links.has_edge(key, parent) for key, parent in laid_out.seed.items() if parent)
        links.add_nodes_from(["food", "equipment"])
        assert not ({"food"} | nx.ancestors(links, "food")) & (
            {"equipment"} | nx.ancestors(links, "equipment")
        )
        assert concepts["label"].str.to_lowercase().str.strip_suffix("s").is_unique().all()
        terms = concepts["terms"].explode(empty_as_null=False)
        assert terms.is_unique().all()
        assert set(terms) == set(
            view["terms"].filter(pl.col("status").is_in(["proposed", "accepted"]))["term"]
        )
        stated = view["statements"].filter(status="accepted")
        assert {*stated["subject"], *stated["object"]} <= set(concepts["concept"])
