import io
import re
import zipfile

import pytest

from ontogrow import Project

SEED = """@prefix owl: <http://www.w3.org/2002/07/owl#> .
<https://example.org/plant> a owl:Ontology ; owl:imports <https://example.org/kitchen> .
"""
CATALOG = """<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">
<uri name="https://example.org/kitchen" uri="kitchen.ttl"/></catalog>"""
FOR_OWL_API = (".owl", ".ttl", ".nt", ".jsonld", ".obo")


def download(server, file, folder, *options):
    """The file, with its companions unpacked beside it."""
    reply = server.get(f"/api/export/{file}", params={"option": options})
    assert reply.is_success, reply.text
    name = re.search(r'filename="(.+)"', reply.headers["content-disposition"])[1]
    folder.mkdir()
    if name == f"{file}.zip":
        zipfile.ZipFile(io.BytesIO(reply.content)).extractall(folder)
    else:
        (folder / name).write_bytes(reply.content)
    return folder / file


def test_every_download_opens_and_each_ontology_loads_in_owl_api(server, owlapi, tmp_path):
    parent = next(row for row in server.read("tree") if row["status"] == "seed")
    server.act("classes", edit="add", label="gadget", target=parent["concept"])
    for one in server.read("formats"):
        path = download(server, one["file"], tmp_path / one["file"])
        assert path.stat().st_size, one
        if path.suffix in FOR_OWL_API:
            assert any('"gadget"' in axiom for axiom in owlapi.load(path).axioms()), one
        if path.name.startswith("ontology."):
            assert owlapi.violations() == [], one


def test_an_imported_seed_comes_in_the_bundle(root, serving, owlapi, tmp_path):
    (tmp_path / "seed").mkdir()
    for name, text in (
        ("plant.ttl", SEED),
        ("catalog-v001.xml", CATALOG),
        ("kitchen.ttl", (root / "ontologies/kitchen.ttl").read_text("utf-8")),
    ):
        (tmp_path / "seed" / name).write_text(text, "utf-8")
    project = Project(tmp_path / "project")
    project.build(min((root / "data/kitchen").glob("*.md")), seed=tmp_path / "seed/plant.ttl")
    imported = {
        axiom
        for axiom in owlapi.load(root / "ontologies/kitchen.ttl").axioms()
        if axiom.startswith("SubClassOf")
    }
    with serving(project.path) as client:
        files = [one["file"] for one in client.read("formats") if one["file"].startswith("ontology.")]
        paths = [download(client, file, tmp_path / file) for file in files]
    (tmp_path / "seed").rename(tmp_path / "gone")
    project.path.rename(tmp_path / "gone too")
    assert imported
    for path in paths:
        assert imported <= owlapi.load(path).axioms(), path.name


@pytest.mark.parametrize("file", ["terms.csv", "terms.ttl"])
def test_additions_only_leaves_the_seeds_terms_out(server, tmp_path, file):
    whole, added = (
        download(server, file, tmp_path / str(len(options)), *options).read_text("utf-8-sig")
        for options in ((), ("additions_only",))
    )
    named = re.compile(r'^vegetable,|"vegetable"@en', re.MULTILINE)
    assert (bool(named.search(whole)), bool(named.search(added))) == (True, False)


def test_what_a_file_will_hold_is_what_it_holds(manual, owlapi, tmp_path):
    manual.plant(gadget=None, widget="gadget")
    told = manual.read("contents/ontology.ttl", option="accepted_only")["holds"]["classes"]
    axioms = owlapi.load(download(manual, "ontology.ttl", tmp_path / "out", "accepted_only")).axioms()
    assert (
        told == 2 == sum(axiom.startswith("Declaration(Class(") and "vocab#" not in axiom for axiom in axioms)
    )
    assert manual.get("/api/export/ontology.ttl", params={"option": "path"}).status_code == 400
