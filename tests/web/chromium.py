"""The `page` fixture, and what the tests in Chromium have in common."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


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
    context, faults = browser.new_context(reduced_motion="reduce"), []
    context.on("weberror", lambda failure: faults.append(failure.error.stack))
    context.on("console", lambda line: "Failed to load" in line.text or faults.append(line.text))
    context.on("request", lambda request: "://127.0.0.1:" in request.url or faults.append(request.url))
    yield context.new_page()
    context.close()
    assert not faults


def settled(page):
    expect(page.locator("#status")).to_have_text(re.compile("Saved|Up to date"))


def button(place, name):
    return place.get_by_role("button", name=name)


def answer(page, key, text):
    """Open a dialog by its key, type and press Enter."""
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.press(key)
    page.locator("dialog :is([type=text], textarea)").first.fill(text)
    page.keyboard.press("Enter")
