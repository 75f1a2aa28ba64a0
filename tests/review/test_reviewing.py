import shutil

import polars as pl
import pytest

from ontogrow import Project
from ontogrow.cli.main import app
from ontogrow.errors import InputError

HEADER = "kind\titem\ttarget\tverdict\n"


def edges(project):
    return set(project.show("concepts").select("concept", "parent").rows())


def status(project, term):
    return project.show("terms").filter(term=term)["status"].item()


@pytest.fixture
def quick(project):
    """Records decisions without rebuilding after each."""
    return Project(project.path, update=False)


def proposed(project, count):
    """Some proposed classes that are terms and have no children, commonest first."""
    view = project.view()
    leaves = view["hierarchy/concepts"].join(
        view["hierarchy/edges"], left_on="concept", right_on="parent", how="anti"
    )
    rows = leaves.filter(pl.col("terms").list.contains(pl.col("concept")), status="proposed")
    return rows.sort("count", "concept", descending=True)["concept"].head(count).to_list()


def test_decisions_survive_new_documents_and_a_deleted_cache(project, tmp_path):
    verb, role, term = project.show("induced").row(0)[:3]
    gone, moved = [key for key in proposed(project, 3) if key != term][:2]
    table = pl.DataFrame(
        [
            ("term", gone.title(), "", "reject", ""),
            ("relation", verb, term, "reject", role),
            ("parent", moved, "Root Vegetables", "accept", ""),
        ],
        schema=["kind", "item", "target", "verdict", "role"],
        orient="row",
    )
    assert project.review(table, author="curator").unknown == []
    (tmp_path / "more.txt").write_text(f"Rinse the {gone}. Boil the {gone} in olive oil. Drain the {gone}.")
    shutil.rmtree(project.path / "cache")
    project.build(tmp_path / "more.txt")

    assert status(project, gone) == "rejected"
    assert gone not in project.show("concepts")["concept"]
    assert project.show("induced").filter(verb=verb, role=role, object=term)["status"].item() == "rejected"
    assert {parent for child, parent in edges(project) if child == moved} >= {"root vegetable"}
    made = project.query("SELECT ?who { ?d a og:Decision; dcterms:creator ?who; dcterms:created ?when }")
    assert made["who"].to_list() == ["curator"] * 3


def test_a_review_says_what_changed_and_undo_gives_back_the_same_ontology(project):
    before, (term,) = project.ontology_file().read_bytes(), proposed(project, 1)
    done = project.reject("term", term)
    assert project.ontology_file().read_bytes() != before
    assert project.show("changes").equals(done.changes)
    assert done.changes.filter(pl.col("change").str.starts_with("class"))["item"].to_list() == [term]
    project.undo("term", term.title())
    assert project.ontology_file().read_bytes() == before


def test_the_queue_of_terms_learns_early_verdicts_at_once_and_later_ones_a_few_at_a_time(quick):
    def reject(count):
        """Whether rejecting the first terms of the queue left the others in their order."""
        before = quick.queue(kind="term").filter(why="a candidate term")["item"].to_list()
        quick.review([{"kind": "term", "item": term, "verdict": "reject"} for term in before[:count]])
        after = quick.queue(kind="term").filter(why="a candidate term")["item"].to_list()
        assert set(after) == set(before[count:])
        return after == before[count:]

    assert [reject(count) for count in (1, 19, 4, 1)] == [False, False, True, False]


def test_learning_reranks_at_once_but_changes_the_ontology_only_when_applied(quick):
    def classes():
        return set(quick.show("concepts")["concept"])

    before, scores, rejected = classes(), quick.show("terms"), proposed(quick, 25)
    quick.review([{"kind": "term", "item": term, "verdict": "reject"} for term in rejected])
    assert classes() == before - set(rejected)
    rescored = quick.show("terms").join(scores, on="term").filter(status="candidate")
    assert (rescored["score"] != rescored["score_right"]).any()

    offered = quick.learned().changes
    dropped = set(offered.filter(change="class removed")["item"])
    assert dropped
    assert classes() == before - set(rejected)
    assert quick.learned(apply=True).changes.equals(offered)
    assert not classes() & dropped
    assert {status(quick, term) for term in dropped} == {"candidate"}  # Nobody has reviewed them.
    assert quick.learned().changes.is_empty()
    quick.undo()
    assert classes() == before - set(rejected)


def test_the_terms_agree_with_the_ontology(kitchen):
    view = kitchen.view()
    named = set(view["hierarchy/concepts"]["terms"].explode().drop_nulls())
    assert set(view["terms"].filter(pl.col("status") != "candidate")["term"]) == named


def test_a_table_saved_from_a_spreadsheet_reads_like_a_clean_one(quick, tmp_path):
    saved = "My review;;;\r\nKind;Item;Target;Verdict\r\nTerm; gruyère ;;Accept\r\n;;;\r\nterm;leek;;\r\n"
    (tmp_path / "saved.csv").write_bytes(saved.encode("cp1252"))
    done = quick.review(tmp_path / "saved.csv")
    assert [(d.kind, d.item.lower(), d.verdict) for d in done.decisions] == [("term", "gruyère", "accept")]
    assert done.undecided == 1


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("term\tleek\t\tmaybe", "verdict is 'maybe'"),
        ("word\tleek\t\taccept", "kind is 'word'"),
        ("relation\tchop\t\taccept", "needs a target"),
        ("term\t\t\taccept", "item is empty"),
        ("term\tonions\t\treject", "says otherwise"),
        ("parent\tleek\tleeks\taccept", "the same class"),
        ("parent\tvegetable\tonion\taccept", "cycle"),
        ("parent\tonion\tvegetable\treject", "never changes the seed"),
        ("parent\tonion\tkitchen equipment\taccept", "disjoint"),
    ],
)
def test_a_bad_row_refuses_the_table(quick, tmp_path, row, message):
    (tmp_path / "bad.tsv").write_text(f"{HEADER}term\tonion\t\taccept\n{row}\n")
    with pytest.raises(InputError, match=f"line 3: .*{message}"):
        quick.review(tmp_path / "bad.tsv")
    assert quick.decisions() == []


def test_the_command_line_has_every_action(project, capsys):
    def review(*words):
        app(["review", str(project.path), *words], standalone_mode=False)
        return capsys.readouterr().err

    first, second, third = proposed(project, 3)
    iri = 'SELECT ?c {{ ?c a owl:Class; rdfs:label "{}"@en }}'
    before = project.query(iri.format(first))
    assert "1 class renamed" in review("rename", first, "dal")
    assert project.query(iri.format("dal")).equals(before)
    assert "1 class added" in review("add", "staple", "food", "--definition", "What is always at hand.")
    assert "1 class moved" in review("move", "dal", "staples")
    assert "Already decided" in review("move", "dal", "staple")
    assert "1 class merged" in review("merge", second, "dal")
    assert "1 class added, 1 class moved" in review("split", "staple", "dry staple", "dal")
    assert "This overrides" in review("define", "staple", "What keeps.")
    assert "statement" in review("accept", "statement", "dal", "go with", third, "--universal")
    assert "1 class moved" in review("move", "dal", "--top")
    assert "Undid: move" in review("undo")
    assert "2 classes removed" in review("remove", "dry staple", "--branch")
    assert "rankers" in review("learned")
    with pytest.raises(InputError, match="takes CLASS INTO"):
        review("merge", "dal")
    with pytest.raises(InputError, match="--branch goes only with"):
        review("reject", "term", "dal", "--branch")
