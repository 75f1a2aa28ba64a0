import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from ontogrow import Project

MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if program is None:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def page(browser):
    """Fails the test on a script error, a breach of the content policy, or a request to another host."""
    context = browser.new_context(reduced_motion="reduce")
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda line: "Failed to load" in line.text or faults.append(line.text))
    page.on("request", lambda request: "://127.0.0.1:" in request.url or faults.append(request.url))
    yield page
    context.close()
    assert not faults


def settled(page):
    expect(page.locator("#status")).to_have_text(re.compile("Saved|Up to date"))


def test_reviewing_by_keyboard(page, server):
    page.goto(server.url)
    headline = page.locator(".stage h1")
    expect(page.locator(".details mark").first).to_be_visible()
    page.keyboard.press("2")
    expect(page.locator(".upcoming .dot.parent")).to_have_count(0)
    seen = []
    for key in "ars":
        seen.append(headline.inner_text())
        page.keyboard.press(key)
    settled(page)
    assert [(d.item, d.verdict) for d in server.project.decisions()] == [
        (seen[0], "accept"),
        (seen[1], "reject"),
    ]
    expect(page.locator(".tally")).to_have_text("1 accepted1 rejected1 skipped")
    for back in reversed(seen):
        page.keyboard.press("u")
        expect(headline).to_have_text(back)
    assert not server.project.decisions()

    page.keyboard.type("xxx")
    expect(headline).to_have_text("3 proposals selected")
    page.keyboard.press("r")
    settled(page)
    assert sorted(d.item for d in server.project.decisions()) == sorted(seen)
    page.get_by_role("link", name="Decisions").click()
    page.get_by_role("row").get_by_role("button", name="Undo").first.click()
    expect(page.locator("tbody tr")).to_have_count(2)


def test_quick_keys_lose_nothing_and_every_kind_gets_its_turn(page, server):
    page.goto(server.url)
    expect(page.locator(".stage h1")).to_be_visible()
    for _ in range(6):
        page.keyboard.press("a")
        settled(page)
    assert {decision.kind for decision in server.project.decisions()} == {"term", "relation", "parent"}
    page.keyboard.type("a" * 10)
    page.keyboard.down("r")
    page.keyboard.down("r")  # A held key repeats.
    settled(page)
    assert len(server.project.decisions()) == 17


def test_editing_the_tree(page, server):
    page.goto(f"{server.url}/#/classes")
    title, trail = page.locator(".title h1"), page.locator(".title .trail")
    expect(page.locator(".branch.seed").first).to_be_visible()
    page.get_by_label("Find a class").fill("LEEK")
    page.keyboard.press("Enter")
    expect(title).to_contain_text("leekNew")

    def answer(key, text):
        page.keyboard.press(key)
        page.locator("dialog input[type=text]").fill(text)
        page.keyboard.press("Enter")

    answer("e", "green stick")
    expect(title).to_contain_text("green stick")
    answer("m", "legume")
    expect(trail).to_contain_text("legume")
    trail.get_by_text("legume").click()
    expect(title).to_contain_text("legumeFrom the seed")
    answer("p", "stalk crop")
    expect(page.locator(".complaint")).to_have_text("Choose at least one child.")
    page.get_by_label("green stick", exact=True).check()
    page.locator("dialog").get_by_role("button", name="Split").click()
    expect(title).to_contain_text("stalk cropNew, made by you")
    answer("g", "fruit")
    expect(title).to_contain_text("fruitFrom the seed")
    expect(page.locator(".graph")).to_be_visible()

    page.get_by_label("Find a class").fill("green stick")
    branch = page.get_by_role("treeitem")
    branch.filter(has_text="green stick").drag_to(branch.filter(has_text="ingredient"))
    expect(trail.locator("a").last).to_have_text("ingredient")


def test_verbs_and_their_figure(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("chop")
    page.get_by_role("option").filter(has_text=re.compile("^chopverb$")).click()
    expect(page.locator(".graph")).to_contain_text("onion")
    accept = page.get_by_label("Accept “chop onion”")
    for pressed in ("true", "false"):
        accept.click()
        expect(accept).to_have_attribute("aria-pressed", pressed)
    page.keyboard.press("c")
    page.keyboard.type("slice\n")
    expect(page.locator(".region.common")).to_contain_text("onion")


def test_queries_and_downloads(page, server):
    page.goto(f"{server.url}/#/sparql")
    page.get_by_role("button", name="attested").first.click()
    expect(page.locator(".results")).to_contain_text("chop")
    page.locator(".CodeMirror").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("SELECT nonsense")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".results")).to_contain_text("not a valid SPARQL")
    page.get_by_role("link", name="Export").click()
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("button", name="terms.csv").click()
    assert download.value.path().read_text(encoding="utf-8-sig").startswith("term,")


def test_empty_and_error_states(page, server):
    page.goto(f"{server.url}/#/classes?name=spaceship")
    expect(page.locator(".pane")).to_contain_text("no class or term 'spaceship'")
    page.get_by_role("link", name="Review").click()
    page.get_by_label("Filter the queue").fill("zzzz")
    expect(page.locator(".stage")).to_contain_text("No proposal matches")
    page.get_by_label("Filter the queue").fill("")
    first = page.locator(".stage h1").inner_text()
    page.context.set_offline(True)
    page.get_by_role("button", name="Accept").click()
    expect(page.locator("#toast")).to_contain_text("Not saved")
    expect(page.locator("#problem")).to_contain_text("does not answer")
    expect(page.locator(".stage h1")).to_have_text(first)


def test_a_document_is_only_ever_text(page, serving, tmp_path):
    document = tmp_path / "notes.jsonl"
    document.write_text(
        f'{{"id": "<b>notes</b>", "text": "Then 🍳 we chop the onion, as {MARKUP} says."}}', "utf-8"
    )
    project = Project(tmp_path / "tiny")
    project.build(document, lang="en")
    with serving(project.path) as client:
        page.goto(f"{client.url}/#/classes?name=onion")
        expect(page.locator(".sentences")).to_contain_text(f"{MARKUP} says.<b>notes</b>")
        expect(page.locator(".sentences mark")).to_have_text(["chop", "onion"])
        expect(page.locator("main img, main script, main cite b")).to_have_count(0)
