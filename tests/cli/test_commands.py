import csv
import io
import json

import networkx as nx
import pytest
import rdflib
from typer.testing import CliRunner

from ontogrow.cli.main import app

COLUMNS = {
    "documents": "document words status",
    "mentions": "document verb role object head negated sentence",
    "relations": "verb role object count",
    "induced": "verb role object score source_verb status",
    "verbs": "cluster verb",
    "terms": "term variants count score status",
    "concepts": "concept parent score origin",
    "classes": "class iri origin synonyms definition source",
    "placements": "concept rank parent parent_iri score",
    "queue": "kind item target",
    "lifted": "verb role concept score",
}


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def rows(text):
    return list(csv.DictReader(io.StringIO(text), delimiter="\t"))


@pytest.mark.parametrize("table", COLUMNS)
def test_show_prints_the_public_columns_in_every_format(kitchen, table):
    found, names = rows(run("show", kitchen.path, table, "--format", "tsv")), COLUMNS[table].split()
    assert list(found[0])[: len(names)] == names
    assert len(found) == kitchen.show(table).height
    assert len(json.loads(run("show", kitchen.path, table, "--format", "json", "--limit", 2))) == 2
    assert run("show", kitchen.path, table).split()[0] == names[0]


def test_explain_never_presents_an_induced_relation_as_attested(kitchen):
    best = kitchen.show("induced").filter(role="object").row(0, named=True)
    text = run("explain", kitchen.path, best["verb"], best["object"])
    assert "no document states it" in text
    assert f"{best['source_verb']} {best['object']}" in text
    assert all(part in text for part in ("verb cluster", "Parts of the score", "Sentences of the source"))


def test_evidence_marks_the_words_in_their_sentence(kitchen):
    for row in kitchen.explain("chop", "Onions").tables["sentences"].iter_rows(named=True):
        assert row["sentence"][row["start"] : row["end"]].endswith(("onion", "onions"))
        assert row["sentence"][row["verb_start"] : row["verb_end"]].lower().startswith("chop")
    assert "knife-skills.md" in run("explain", kitchen.path, "onion")
    assert "Similar verbs" in run("explain", kitchen.path, "chop")


@pytest.mark.parametrize("method", ["learned", "vectors", "counts", "weighted", "adaptive"])
def test_score_keeps_the_rows_their_order_and_their_other_columns(kitchen, tmp_path, method):
    pairs = ["peel,=1+1,saucepan,chop", "fry,b,leek,admire", "peel,c,saucepan,chop", "chop,d,onion,dice"]
    (tmp_path / "pairs.csv").write_text("\n".join(["Verb,note,Object,source_verb", *pairs]))
    scored = rows(run("score", kitchen.path, tmp_path / "pairs.csv", "--method", method, "--format", "tsv"))
    assert [row["note"] for row in scored] == ["'=1+1", "b", "c", "d"]
    assert len({row["score"] for row in scored}) > 1


def test_query_takes_a_name_a_file_or_text_and_a_project_or_a_file(kitchen, tmp_path):
    text = "SELECT ?label { <https://example.org/kitchen#Onion> rdfs:subClassOf/rdfs:label ?label }"
    (tmp_path / "mine.rq").write_text(text, encoding="utf-16")
    assert run("query", kitchen.path, text, "--format", "csv") == "label\nvegetable\n"
    answer = json.loads(run("query", kitchen.path / "ontology.owl", tmp_path / "mine.rq", "--format", "json"))
    assert answer["results"]["bindings"][0]["label"]["xml:lang"] == "en"
    assert len(rows(run("query", kitchen.path, "--format", "tsv"))) >= 10


def test_a_class_may_be_named_in_the_plural_or_without_quotes(kitchen, ontogrow):
    kinds = kitchen.query("kinds", "vegetable")
    assert "onion" in kinds["kind"]
    assert kitchen.query("kinds", "Vegetables").equals(kinds)
    assert len(rows(run("query", kitchen.path, "kinds", "vegetables", "--format", "tsv"))) == kinds.height
    assert "Onion" in run("query", kitchen.path, "kinds", "vegetables", "--format", "json")
    assert "try: ontogrow explain" in ontogrow("query", kitchen.path, "kinds", "spaceship").stderr
    assert run("explain", kitchen.path, "olive", "oil") == run("explain", kitchen.path, "olive oil")


def test_a_build_counts_the_pictures_that_it_skips_and_names_other_files(project, tmp_path):
    (more := tmp_path / "more").mkdir()
    for name in ("a.png", "b.png", "c.svg", "d.jpg", "notes.pages"):
        (more / name).write_text("x")
    said = CliRunner().invoke(app, ["build", str(more), "-o", str(project.path)]).stderr
    skipped = [line.split(maxsplit=1)[1] for line in said.splitlines() if "Skipped" in line]
    assert [line.partition(":")[0] for line in skipped] == ["4 inputs", "notes.pages"]


def test_terms_export_as_a_table_and_as_skos(kitchen, tmp_path):
    run("export", kitchen.path, "-o", tmp_path / "terms.csv")
    run("export", kitchen.path, "-o", tmp_path / "terms.ttl", "--terms")
    term = kitchen.show("terms").filter(status="proposed")["term"][0]
    assert f"\n{term}," in (tmp_path / "terms.csv").read_text(encoding="utf-8-sig")
    labels = rdflib.Graph().parse(tmp_path / "terms.ttl").objects(predicate=rdflib.SKOS.prefLabel)
    assert term in map(str, labels)


def test_the_api_hands_the_ontology_to_other_libraries(kitchen):
    graph = kitchen.to_networkx()
    assert nx.is_directed_acyclic_graph(graph)
    assert nx.has_path(graph, "onion", "food")
    assert (rdflib.URIRef("https://example.org/kitchen#Onion"), None, None) in kitchen.to_rdflib()
    assert "Onion" in [found.name for found in kitchen.to_owlready().classes()]


def test_evaluate_writes_the_tables_and_the_plots(project, root, tmp_path):
    second = tmp_path / "second.txt"
    verbs, nouns = ("add", "make", "take", "use", "cut"), project.show("relations")["object"].unique().sort()
    second.write_text(" ".join(f"We {verb} the {noun}." for verb in verbs for noun in nouns[::2]))
    assert "frequency" in run("evaluate", "relations", project.path, second)
    (tmp_path / "gold.txt").write_text("onion\ncarrot\nleek\nbutter\nolive oil\nsaucepan\noven\n")
    assert "refuse everything" in run("evaluate", "terms", project.path, tmp_path / "gold.txt")
    plots = sorted(path.name for path in project.path.glob("evaluation/*.png"))
    assert plots == ["lift.png", "negatives.png", "roc.png"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("build absent -o kitchen", "absent: no such file"),
        ("build empty -o kitchen --replace-inputs", "no readable text"),
        ("build bad.jsonl -o kitchen", "line 2"),
        ("build -o kitchen --seed bad.jsonl", "bad.jsonl"),
        ("build -o kitchen --lang de", "de"),
        ("build -o kitchen --glossary-only", "needs a --glossary"),
        ("build bad.jsonl -o new", "line 2"),
        ("query kitchen SELECT{", "not a valid SPARQL"),
        ("query kitchen nonesuch", "No query is named"),
        ("show empty terms", "not a project"),
        ("explain kitchen onoin", "Did you mean 'onion'"),
        ("export kitchen -o kitchen/ontology.owl", "own files"),
        ("review kitchen undo", "no decision"),
    ],
)
def test_a_mistake_gets_one_message_and_changes_nothing(project, ontogrow, tmp_path, arguments, message):
    (tmp_path / "empty").mkdir()
    (tmp_path / "bad.jsonl").write_text('{"text": "Chop the onion."}\n{"text": \n{"text": "Peel it."}\n')
    before = {path: path.read_bytes() for path in project.path.glob("[!.]*.*")}
    done = ontogrow(*arguments.split(), check=False, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("Error:")) == (1, "", 1)
    assert message in done.stderr
    assert {path: path.read_bytes() for path in project.path.glob("[!.]*.*")} == before
    assert not (tmp_path / "new").exists()
