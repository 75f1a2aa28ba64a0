import re

import pytest
from playwright.sync_api import expect

from .chromium import answer, button, settled


def review(page, server, kind="classes"):
    """Gives the card's headline, once the card is there."""
    page.goto(f"{server.url}/#/review?kind={kind}")
    expect(page.locator(".details .part").first).to_be_visible()
    return page.locator(".stage h1")


def verdicts(server):
    return [
        (row["rows"][0]["item_label"], row["rows"][0]["verdict"])
        for row in reversed(server.read("decisions")["rows"])
    ]


def test_from_the_overview_through_cards_by_keyboard_and_back_by_undo(page, manual):
    page.goto(manual.url)
    expect(page.locator(".definition")).to_contain_text("Read 3 documents")
    page.get_by_role("link", name="Review classes").click()
    headline, seen = page.locator(".stage h1"), []
    for key in "ars":
        seen.append(headline.inner_text())
        page.keyboard.press(key)
    settled(page)
    assert verdicts(manual) == [(seen[0], "accept"), (seen[1], "reject")]
    expect(page.locator(".tally")).not_to_contain_text(re.compile("^0 classes"))
    for back in reversed(seen):
        page.keyboard.press("u")
        expect(headline).to_have_text(back)
    assert not manual.actions()

    page.keyboard.type("xxx")
    expect(headline).to_have_text("3 proposals selected")
    page.keyboard.press("r")
    settled(page)
    page.get_by_role("link", name="Decisions").click()
    expect(page.locator("tbody tr")).to_contain_text("and 2 others")
    button(page.locator("tbody"), "Undo").dblclick()
    expect(page.locator(".panel")).to_contain_text("No decisions yet")
    expect(page.locator("#failures")).to_be_empty()


def test_quick_keys_lose_nothing_and_a_held_key_or_a_double_click_acts_once(page, manual):
    review(page, manual)
    page.keyboard.type("a" * 8)
    page.keyboard.down("r")
    page.keyboard.down("r")
    page.keyboard.up("r")
    button(page.locator(".card > .actions"), "Accept").dblclick()
    settled(page)
    assert manual.actions() == 10
    button(page.locator("#toast"), "Undo").dblclick()
    expect(page.locator("#toast")).to_contain_text("Undone")
    assert manual.actions() == 9


def test_each_part_of_a_card_is_changed_in_place(page, manual):
    manual.plant(gadget=None)
    headline, card = review(page, manual), page.locator(".stage")
    subjects = {row["item"] for row in manual.read("statements", status="proposed")["rows"]}
    page.keyboard.type("j" * [row["item"] in subjects for row in manual.read("queue")["rows"]].index(True))
    answer(page, "e", "widget")
    expect(headline).to_have_text("widget")
    answer(page, "d", "A small thing.")
    answer(page, "y", "doodad")
    answer(page, "m", "gadget")
    expect(card.locator(".trail")).to_have_text("gadget")
    expect(card).to_contain_text(re.compile("A small thing.*doodad"))
    reject = card.locator("tbody .reject").first
    reject.dblclick()
    expect(reject).to_have_attribute("aria-pressed", "true")
    expect(reject).to_be_focused()
    page.keyboard.press("a")
    expect(headline).not_to_have_text("widget")
    settled(page)
    done = manual.read("card", kind="term", item=manual.project.find("widget"))
    assert (done["status"], done["definition"], done["shown"]) == ("accepted", "A small thing.", [])
    assert [row["status"] for row in done["statements"]].count("rejected") == 1


def test_a_card_decided_in_another_tab_is_dropped_or_says_who_decided(page, manual):
    other = page.context.new_page()
    headline, theirs = review(page, manual, "statements"), review(other, manual, "statements")
    first = headline.inner_text()
    page.keyboard.press("a")
    expect(theirs).not_to_have_text(first)

    other.route("**/api/status*", lambda route: route.abort())  # So that it learns of nothing.
    expect(headline).to_have_text(theirs.inner_text())
    page.keyboard.press("a")
    settled(page)
    other.keyboard.press("r")
    expect(other.locator("#failures")).to_contain_text(re.compile("accepted .* overrides"))
    page.keyboard.press("u")
    expect(page.locator("#failures")).to_contain_text("a later one stands")
    assert [verdict for _, verdict in verdicts(manual)] == ["accept", "reject"]


def test_failures_stay_and_an_undo_that_failed_is_the_next_to_undo(page, manual):
    headline, failures = review(page, manual), page.locator("#failures")
    page.keyboard.type("aa")
    settled(page)
    decided, third = verdicts(manual), headline.inner_text()
    page.context.set_offline(True)
    page.keyboard.press("r")
    expect(failures).to_contain_text("Not saved")
    expect(headline).to_have_text(third)
    page.keyboard.press("u")
    expect(failures).to_contain_text("Not undone")
    expect(page.locator("#problem")).to_contain_text("does not answer")
    page.context.set_offline(False)
    page.keyboard.press("u")
    expect(headline).to_have_text(decided[1][0])
    assert verdicts(manual) == decided[:1]
    expect(failures.locator("p")).to_have_count(1)
    button(failures, "Close").click()
    expect(failures).to_be_empty()


def test_other_parent_says_why_it_failed(page, manual):
    review(page, manual)
    page.route("**/api/classes", lambda route: route.abort())
    button(page, "Other parent").click()
    page.get_by_role("option", name="the top of the tree").click()
    expect(page.locator(".complaint")).to_contain_text("does not answer")


@pytest.mark.parametrize(
    ("address", "route", "loaded"), [("review", "card", ".details .part"), ("verbs", "verbs", ".entry")]
)
def test_trying_again_asks_again(page, manual, address, route, loaded):
    page.route(f"**/api/{route}?*", lambda route: route.abort())
    page.goto(f"{manual.url}/#/{address}")
    expect(button(page, "Try again")).to_be_visible()
    page.unroute(f"**/api/{route}?*")
    button(page, "Try again").click()
    expect(page.locator(loaded).first).to_be_visible()


def test_the_queue_is_filtered_and_read_to_its_end(page, server):
    review(page, server, "relations")
    rows, total = page.locator(".upcoming li"), server.read("queue", kind="relations")["total"]
    page.get_by_label("Filter the queue").fill("zzzz")
    expect(page.locator(".stage")).to_contain_text("No proposal matches")
    page.keyboard.press("Escape")
    expect(rows).to_have_count(shown := 50)
    while shown < total:
        button(page.locator(".upcoming"), "Show more").press("Enter")
        expect(rows).to_have_count(shown := min(total, 2 * shown))
    expect(page.locator(".upcoming button")).to_have_count(0)


def test_a_branch_is_reviewed_as_a_checklist(page, manual):
    top = manual.read("overview")["tops"][0]
    under = manual.read("branch", name=top["name"])
    page.goto(f"{manual.url}/#/classes?name={top['name']}")
    button(page, "Checklist").click()
    button(page, "The whole branch").click()
    page.locator("dialog .boxes input").last.uncheck()
    page.locator("dialog select").select_option(label="removed")
    button(page, "Save").click()
    expect(page.locator("#toast")).to_contain_text(f"Reviewed {len(under)} classes")
    statuses = {row["label"]: row["status"] for row in manual.read("tree")}
    assert [statuses.get(row["label"]) for row in under] == ["accepted"] * (len(under) - 1) + [None]
    assert manual.actions() == 1


def test_what_was_learned_is_previewed_applied_and_undone(page, manual):
    rows = manual.read("queue", limit=1000)["rows"]
    manual.decide("reject", *(part for row in rows[::2] for part in row["reject"]))
    before, offered = manual.parents(), manual.read("learned")
    page.goto(manual.url)
    button(page, "Preview").click()
    expect(page.locator("dialog tbody tr").first).to_contain_text(offered[0]["item"])
    assert manual.parents() == before
    button(page, "Apply").click()
    expect(page.locator("#toast")).to_contain_text("Applied")
    assert manual.parents() != before
    page.keyboard.press("u")
    expect(page.locator("#toast")).to_contain_text("Undone")
    assert manual.parents() == before


def test_accepting_a_child_just_after_rejecting_its_parent_does_not_bring_the_parent_back(page, manual):
    rows = manual.read("queue")["rows"]
    places = {row["item"]: at for at, row in enumerate(rows)}
    child = next(row for at, row in enumerate(rows) if places.get(row["parent"], at) < at)
    parent, headline = rows[places[child["parent"]]], review(page, manual)
    page.keyboard.type("j" * places[parent["item"]])
    held = []
    page.route("**/api/decisions", lambda route: route.continue_() if held else held.append(route))
    page.keyboard.type("r" + "j" * (places[child["item"]] - places[parent["item"]] - 1))
    expect(headline).to_have_text(child["item_label"])
    expect(page.locator(".stage .trail")).to_contain_text(parent["item_label"])
    page.keyboard.press("a")
    held[0].continue_()
    settled(page)
    assert verdicts(manual) == [(parent["item"], "reject"), (child["item_label"], "accept")]
    assert parent["item_label"] not in manual.parents()


def test_an_unplaced_class_waits_in_the_tree_and_the_queue_until_it_is_placed(page, manual):
    row = next(
        row
        for row in manual.read("tree")
        if len(row["parents"]) == 1 and not manual.read("card", kind="term", item=row["concept"])["children"]
    )
    manual.decide("reject", {"kind": "parent", "item": row["concept"], "target": row["parents"][0]})
    page.goto(f"{manual.url}/#/classes?name={row['concept']}")
    expect(page.locator(".branch.heading[aria-expanded=true]")).to_contain_text("Unplaced classes")
    review(page, manual, "unplaced")
    page.locator(".upcoming").get_by_text(row["label"], exact=True).click()
    expect(page.locator(".stage h1")).to_have_text(row["label"])
    button(page, re.compile("^Accept (under|at the top)")).click()
    settled(page)
    assert manual.read("card", kind="term", item=row["concept"])["waiting"] is None
