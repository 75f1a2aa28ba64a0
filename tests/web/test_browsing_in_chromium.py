import re

import pytest
from playwright.sync_api import expect

from ontogrow import Project

from .chromium import answer, button

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"

# What sticks out of the window, other than inside something that scrolls; and text too small to read.
UNREADABLE = """() => [...document.querySelectorAll("body *")].filter((one) => {
  const box = one.getBoundingClientRect();
  if (!box.width || one.closest(".graph > *, .table > *, .results > *, .CodeMirror")) return false;
  return box.left < 0 || box.right > innerWidth + 1 || parseFloat(getComputedStyle(one).fontSize) < 11;
}).map((one) => one.outerHTML.slice(0, 100))"""


def branch(page, label):
    return page.get_by_role("treeitem").filter(has=page.get_by_text(label, exact=True))


def test_editing_the_tree(page, manual):
    page.goto(f"{manual.url}/#/classes")
    title, trail = page.locator(".title h1"), page.locator(".title .trail")
    button(page, "Add a class at the top").click()
    page.keyboard.type("gadget")
    page.keyboard.press("Tab")
    page.keyboard.type("A small machine.\n")
    expect(page.locator(".part").first).to_contain_text("A small machine.")
    for label in ("widget", "gizmo"):
        answer(page, "n", label)
        expect(title).to_contain_text(label)
    trail.get_by_text("widget").click()
    expect(title).to_contain_text("widget")

    answer(page, "m", "gizmos")
    expect(page.locator(".complaint")).to_contain_text("“gizmo” is under “widget”")
    page.keyboard.press("Escape")
    answer(page, "g", "")
    expect(page.get_by_role("option")).to_have_count(0)
    page.keyboard.press("Escape")
    assert manual.actions() == 3

    answer(page, "p", "doodad")
    expect(page.locator(".complaint")).to_have_text("Choose at least one child.")
    page.locator("dialog").get_by_label("gizmo").check()
    button(page.locator("dialog"), "Split").click()
    expect(title).to_contain_text("doodad")
    button(page, "Remove").click()
    button(page.locator("dialog"), "Remove").click()
    expect(title).to_contain_text("gadget")
    assert manual.parents()["gizmo"] == ["gadget"]

    expect(branch(page, "doodad")).to_have_count(0)
    branch(page, "gizmo").drag_to(branch(page, "widget"))
    expect(trail).to_have_text("gadgetwidget")
    page.keyboard.press("m")
    page.get_by_role("option", name="the top of the tree").click()
    expect(trail).to_have_count(0)
    page.keyboard.press("u")
    expect(trail).to_have_text("gadgetwidget")


def test_a_match_opens_and_the_walk_passes_a_class_with_two_parents(page, manual):
    key = manual.plant(gadget=None, doodad="gadget", gizmo="doodad", trinket="gadget", widget="gadget")
    manual.decide("accept", {"kind": "parent", "item": key["gizmo"], "target": key["trinket"]})
    page.goto(f"{manual.url}/#/classes")
    page.get_by_label("Find a class").fill("Gadgets")
    expect(page.get_by_role("treeitem")).to_have_count(1)
    page.keyboard.press("Enter")
    for label in ("gadget", "doodad", "gizmo", "trinket", "gizmo", "widget"):
        expect(page.locator(".title h1")).to_contain_text(label)
        page.keyboard.press("ArrowRight")
        page.keyboard.press("j")


def test_from_a_statement_to_its_sentence_its_class_and_its_neighbours(page, manual):
    one = manual.read("statements", status="standing")["rows"][0]
    page.goto(f"{manual.url}/#/statements")
    for name, column in (("Subject", "item_label"), ("Predicate", "role"), ("Object", "target_label")):
        page.get_by_label(name, exact=True).fill(one[column])
    row = page.locator("tbody tr").first
    expect(row).to_contain_text(f"{one['item_label']} {one['role']} {one['target_label']}")
    button(row, "True of all").click()
    expect(button(row, "True of all")).to_have_attribute("aria-pressed", "true")
    button(row, "×").click()
    sentence = page.locator("dialog .sentences p").first.inner_text().strip("…")
    page.locator("dialog cite a").first.click()
    expect(page.locator(".text [aria-current]")).to_contain_text(sentence)
    expect(page.locator(".text [aria-current]")).to_be_in_viewport()
    page.locator(".text [aria-current] mark").first.click()
    expect(page.locator(".node.centre")).to_be_visible()

    parent = manual.read("overview")["tops"][0]
    key = manual.act("classes", edit="add", label="gadget", target=parent["name"])["concept"]
    page.goto(f"{manual.url}/#/classes?name={key}")
    expect(page.locator(".node a")).to_have_text([parent["label"]])
    button(page, "Expand").click()
    expect(page.locator(".graph")).to_contain_text("← kind of")


def test_verbs_and_their_figure(page, server):
    page.goto(server.url)
    button(page, "Search").click()
    page.keyboard.type("add")
    page.get_by_role("option").filter(has_text=re.compile("^addverb$")).click()
    expect(page.locator(".pane")).to_contain_text(re.compile("Likeness is .* Asium is"))
    attested = server.read("verb", name="add")["attested"]
    button(page, "Show more of attested relations").click()
    accept = page.get_by_label(f"Accept “add {attested[-1]['object']}”", exact=True)
    for pressed in ("true", "false"):
        accept.click()
        expect(accept).to_have_attribute("aria-pressed", pressed)
    answer(page, "c", "chop")
    figure = server.read("comparison", first="add", second="chop")
    expect(page.locator(".region.common")).to_contain_text(f"{len(figure['common'])} common")
    for more in reversed(button(page.locator(".venn"), "Show more").all()):
        more.click()
    expect(page.locator(".venn .chip")).to_have_count(
        sum(len(figure[part]) for part in ("first", "common", "second"))
    )


def test_queries(page, server):
    page.goto(f"{server.url}/#/sparql")
    results = page.locator(".results")
    page.locator(".query").first.click()
    expect(results.locator("tbody tr").first).to_be_visible()

    def run(query):
        page.keyboard.press("ControlOrMeta+a")  # The editor has the focus, so no letter is a shortcut.
        page.keyboard.insert_text(query)
        button(page, "Run").click()

    run("SELECT * {\n ?a prov:wasDerivedFrom '🍳' FILTR (?a) }")
    expect(results).to_contain_text("Did you mean FILTER?")
    expect(page.locator(".mistake")).to_have_text("FILTR")
    run(
        "PREFIX x: <urn:x:> SELECT * {"
        "VALUES ?a { 'é'@fr owl:Class x:a <urn:y> 1 '2020'^^xsd:gYear } BIND(BNODE() AS ?b) }"
    )
    expect(results.locator("td:first-child")).to_have_text(
        ['"é"@fr', "owl:Class", "x:a", "<urn:y>", "1", '"2020"^^xsd:gYear']
    )
    expect(results.locator("td").last).to_contain_text("_:")
    with page.expect_download() as download:
        button(page, "CSV").click()
    assert download.value.path().read_text(encoding="utf-8-sig").startswith("a,b\né,")


def test_export_tells_what_a_file_will_hold_and_gives_it(page, server):
    page.goto(f"{server.url}/#/export")
    expect(page.locator(".lines")).to_contain_text("parent links")
    expect(page.locator(".lines")).not_to_contain_text("sentences")
    button(page, "terms.csv").click()
    page.get_by_label("Additions only").check()
    terms = server.read("contents/terms.csv", option="additions_only")["holds"]["terms"]
    expect(page.locator(".lines")).to_contain_text(f"terms{terms}")
    with page.expect_download(timeout=120_000) as download:
        button(page, "Download").click()
    assert download.value.suggested_filename == "terms.csv"
    assert len(download.value.path().read_text(encoding="utf-8-sig").splitlines()) == 1 + terms


@pytest.mark.parametrize("width", [760, 390])
def test_every_page_fits_a_narrow_window(page, manual, width):
    page.set_viewport_size({"width": width, "height": 800})
    name = manual.read("queue")["rows"][0]["item"]
    first, second = (row["verb"] for row in manual.read("verbs")["verbs"][:2])
    for address, last in {
        "overview": ".figures",
        "review": ".part",
        f"classes?name={name}": ".graph",
        "statements": "td",
        f"verbs?name={first}": ".graph",
        f"verbs?name={first}&with={second}": ".venn",
        "documents?name=1-pumps.md": ".text",
        "decisions": ".quiet",
        "sparql": ".query",
        "export": ".tile",
    }.items():
        page.goto(f"{manual.url}/#/{address}")
        expect(page.locator(last).first).to_be_visible()
        assert page.evaluate(UNREADABLE) == [], address


def test_the_overview_shows_what_a_review_changed_once_it_is_written(page, manual):
    page.goto(manual.url)
    expect(page.locator("#status")).to_have_text("Up to date")
    manual.plant(gadget=None)
    expect(page.locator("tr", has_text="gadget")).to_contain_text("class added")


def test_a_document_is_only_ever_text(page, serving, tmp_path):
    document = tmp_path / "notes.jsonl"
    document.write_text(
        f'{{"id": "<b>notes</b>", "text": "Then 🍳 we chop the onion, as {MARKUP} says."}}\n'
        '{"id": "listing", "text": "Peel it.\\n```\\nwhile hungry: peel(another_onion)\\n```"}',
        "utf-8",
    )
    project = Project(tmp_path / "tiny")
    project.build(document, lang="en")
    with serving(project.path) as client:
        page.goto(f"{client.url}/#/classes?name=spaceship")
        expect(page.locator(".pane")).to_contain_text("no class or term 'spaceship'")
        page.goto(f"{client.url}/#/verbs?name=chop")
        expect(page.locator(".sentences")).to_contain_text(f"{MARKUP} says.<b>notes</b>")
        expect(page.locator(".sentences mark")).to_have_text(["chop", "onion"])
        page.locator("cite a").click()
        expect(page.locator(".text")).to_contain_text(MARKUP)
        expect(page.locator("main img, main script, main h1 b")).to_have_count(0)

        # A document that was read in part is not counted among the skipped.
        expect(page.locator(".entry", has_text="listing")).to_contain_text("in part")
        page.goto(client.url)
        expect(page.locator(".definition")).to_contain_text(re.compile("Read 2 documents .* skipped none"))
