import shutil

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ontogrow import Project
from ontogrow.errors import InputError

SENTENCES = [
    "Chop the onion and dice the carrots.",
    "Dice the leeks. Fry the onion in olive oil.",
    "Nuts such as pecans burn easily, so toast the pecans gently.",
    "A sauce is a dressing. A dressing is a sauce.",
    'Whisk <script>eggs</script> with "} DROP ALL \x0c and =1+1 cream.',
    "•",
]


def outputs(project):
    return [(project.path / name).read_bytes() for name in ("ontology.owl", "ontology.ttl", "evidence.ttl")]


def test_two_builds_give_the_same_bytes_wherever_they_are(built, documents, tmp_path):
    other = Project(tmp_path / "elsewhere" / "other")
    other.build(shutil.copytree(documents, tmp_path / "copy"))
    assert outputs(other) == outputs(built)


def test_two_workers_give_the_bytes_of_one(batches, tmp_path):
    corpus, expected = batches
    Project(tmp_path / "two").build(corpus, jobs=2)
    assert (tmp_path / "two/ontology.owl").read_bytes() == expected


def test_only_new_and_changed_documents_are_parsed(built, documents):
    assert not built.build().changed
    first, second, _ = sorted(documents.iterdir())
    first.rename(documents / "renamed.md")
    second.write_text(second.read_text(encoding="utf-8") + "\n\nZest the yuzu.\n", encoding="utf-8")
    (documents / "new.txt").write_text("Shuck the oysters and discard the shells.")
    assert built.build().parsed == 2
    assert built.explain("shuck", "oysters").tables["sentences"]["document"].to_list() == ["new.txt"]


def test_a_removed_document_takes_its_evidence_along(built, documents):
    before = outputs(built)
    (documents / "secret.txt").write_text("Chop the salsify. Boil the salsify. Peel the salsify.")
    built.build()
    assert b"salsify" in outputs(built)[2]
    (documents / "secret.txt").unlink()
    assert built.build().parsed == 0
    assert outputs(built) == before
    assert "salsify" not in "".join(built.snapshot().scan("sentences").collect()["text"])


@settings(max_examples=4, suppress_health_check=list(HealthCheck))
@given(st.lists(st.lists(st.sampled_from(SENTENCES), max_size=4), min_size=2, max_size=2))
def test_an_incremental_build_equals_a_fresh_one(tmp_path_factory, states):
    folder = tmp_path_factory.mktemp("growing")
    growing, fresh = Project(folder / "growing"), Project(folder / "fresh")
    for texts in states:
        shutil.rmtree(folder / "texts", ignore_errors=True)
        (folder / "texts").mkdir()
        for number, text in enumerate(["Boil the rice.", *texts]):
            (folder / "texts" / f"{number}.txt").write_text(text, encoding="utf-8")
        growing.build(folder / "texts")
    fresh.build(folder / "texts")
    assert outputs(growing) == outputs(fresh)


def test_what_cannot_be_used_is_named_and_the_rest_is_built(built, documents):
    relations = built.show("relations")
    shutil.copy(min(documents.iterdir()), documents / "twice.md")
    (documents / "empty.txt").touch()
    (documents / "corrupt.docx").write_bytes(b"PK not really")
    (documents / "french.txt").write_text(
        "Épluchez les carottes et les pommes de terre, puis coupez-les en dés pour une soupe très épaisse.",
        encoding="utf-8",
    )
    skipped = dict(built.build().skipped)
    assert sorted(skipped) == ["corrupt.docx", "empty.txt", "french.txt", "twice.md"]
    assert skipped["french.txt"] == "language is fr, not en"
    assert skipped["twice.md"].startswith("duplicate of")
    assert built.show("documents").filter(document="empty.txt")["status"].item() == "skipped: empty file"
    assert built.show("relations").equals(relations)


@pytest.mark.parametrize(
    ("lang", "text", "relation"),
    [
        (
            "fr",
            "Le gouvernement poursuit la réforme et les députés ont voté une loi pour les écoles.",
            "voter loi",
        ),
        (
            "it",
            "Il debitore paga il prezzo della cosa che è nel contratto, anche dei frutti.",
            "pagare prezzo",
        ),
    ],
)
def test_the_language_is_detected_and_tags_the_labels(tmp_path, lang, text, relation):
    (tmp_path / "text.txt").write_text(text, encoding="utf-8")
    project = Project(tmp_path / "project")
    assert project.build(tmp_path / "text.txt").lang == lang
    assert project.explain(*relation.split()).facts["status"] == "attested"
    assert f'"{relation}"@{lang}' in (project.path / "evidence.ttl").read_text(encoding="utf-8")


def test_a_glossary_needs_no_corpus(tmp_path):
    (tmp_path / "terms.txt").write_text("Nut\npecan\nwalnut\noil\nolive oil\n")
    project = Project(tmp_path / "project")
    project.build(glossary=tmp_path / "terms.txt", glossary_only=True)
    edges = project.show("concepts").select("concept", "parent").rows()
    assert {concept for concept, _ in edges} == {"Nut", "pecan", "walnut", "oil", "olive oil"}
    assert {("walnut", "Nut"), ("olive oil", "oil"), ("Nut", None), ("oil", None)} <= set(edges)


def test_an_ontology_edited_in_place_is_set_aside_and_cannot_be_the_seed(built):
    edited = outputs(built)[0] + b"<!-- my work -->"
    (built.path / "ontology.owl").write_bytes(edited)
    with pytest.raises(InputError, match="cannot be the seed"):
        built.build(seed=built.path / "ontology.owl")
    assert "ontology-edited-1.owl" in built.build().notes[0]
    assert (built.path / "ontology-edited-1.owl").read_bytes() == edited
    assert built.build(title="Another").notes == []
