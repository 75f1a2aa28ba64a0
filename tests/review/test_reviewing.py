import shutil

import polars as pl
import pytest

from ontogrow import Project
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


def test_decisions_survive_new_documents_and_a_deleted_cache(project, root, tmp_path):
    verb, role, term = project.show("induced").filter(status="validated").row(0)[:3]
    table = pl.DataFrame(
        [
            ("term", "Lentils", "", "reject", ""),
            ("relation", verb, term, "reject", role),
            ("parent", "shallots", "Root Vegetable", "accept", ""),
            ("parent", "olive oil", "oil", "reject", ""),
        ],
        schema=["kind", "item", "target", "verdict", "role"],
        orient="row",
    )
    assert project.review(table, author="curator").unknown == []
    (tmp_path / "more.txt").write_text("Rinse the lentils. Boil the lentils in olive oil. Drain the lentils.")
    shutil.rmtree(project.path / "cache")
    project.build(root / "data/kitchen", tmp_path / "more.txt")

    assert status(project, "lentil") == "rejected"
    assert "lentil" not in project.show("concepts")["concept"]
    assert project.show("induced").filter(verb=verb, role=role, object=term)["status"].item() == "rejected"
    assert ("shallot", "root vegetable") in edges(project)
    assert ("olive oil", "oil") not in edges(project)
    made = project.query(
        "SELECT ?who ?when { ?d a og:Decision; dcterms:creator ?who; dcterms:created ?when }"
    )
    assert made["who"].to_list() == ["curator"] * 4


def test_undo_gives_back_the_same_ontology(project):
    before = project.ontology_file().read_bytes()
    project.reject("term", "lentil")
    assert project.ontology_file().read_bytes() != before
    project.undo("term", "lentils")
    assert project.ontology_file().read_bytes() == before


def test_the_queue_drops_what_is_decided_before_any_rebuild(quick):
    first = quick.queue().unique("kind", keep="first", maintain_order=True)
    assert set(first["kind"]) == {"term", "relation", "parent"}
    quick.review(first.with_columns(verdict=pl.lit("accept")))
    assert quick.queue().join(first, on=["kind", "item", "target", "role"]).is_empty()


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


def test_edits_of_the_tree_are_decisions(quick):
    iri = 'SELECT ?c {{ ?c a owl:Class; rdfs:label "{}"@en }}'
    before = quick.query(iri.format("lentil"))
    quick.accept("rename", "lentil", "dal")
    quick.accept("merge", "parsnip", "turnip")
    quick.move("tomato", "fruit")
    quick.split("herb", "woody herb", ["thyme", "rosemary"])
    quick.update()
    tree = edges(quick)
    assert quick.query(iri.format("dal")).equals(before)
    assert "parsnip" not in {concept for concept, _ in tree}
    assert {parent for concept, parent in tree if concept == "tomato"} == {"fruit"}
    assert {("thyme", "woody herb"), ("woody herb", "seasoning")} <= tree
    assert ("thyme", "herb") not in tree
    quick.undo()
    quick.update()
    assert ("thyme", "herb") in edges(quick)
