"""Dragging and the dialogs, which are where browsers differ."""

import shutil

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait


@pytest.fixture(scope="module")
def firefox():
    program, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (program and driver):
        pytest.skip("Firefox or geckodriver is not installed")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.set_window_size(1280, 900)
        yield browser


class Window:
    def __init__(self, browser):
        self.browser = browser

    def until(self, holds):
        wait = WebDriverWait(self.browser, 60, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: holds())

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def find(self, selector, text=""):
        return self.until(lambda: next((one for one in self.all(selector) if text in one.text), None))

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def open(self, server, name):
        self.browser.get("about:blank")
        self.browser.get(f"{server.url}/#/classes?name={name}")
        self.find("h1", name)
        self.find("[aria-selected=true]", name)


@pytest.fixture
def window(firefox):
    return Window(firefox)


def test_dragging_moves_a_class(window, manual):
    manual.plant(gadget=None, widget="gadget", gizmo="gadget")

    def drag(selector, text, *, cancel=False):
        window.open(manual, "gizmo")
        held = ActionChains(window.browser, 20).click_and_hold(window.find(".branch", "gizmo"))
        held.move_by_offset(10, 0).perform()
        over = ActionChains(window.browser, 20).move_to_element(window.find(selector, text))
        (over.send_keys(Keys.ESCAPE) if cancel else over).release().perform()

    drag(".top-target", "top", cancel=True)
    drag(".branch", "widget")
    window.find(".trail", "widget")
    assert (manual.parents()["gizmo"], manual.actions()) == (["widget"], 4)
    drag(".top-target", "top")
    window.until(lambda: manual.parents()["gizmo"] == [])


def test_the_dialogs(window, manual):
    manual.plant(gadget=None, widget="gadget", gizmo="widget")
    window.open(manual, "widget")

    def ask(key, *typed):
        window.until(lambda: not window.all("dialog"))
        window.press(key)
        window.find("dialog")
        window.press(*typed)

    ask("e", "gadget", Keys.ENTER)
    window.find(".complaint", "gadget")
    window.press(Keys.ESCAPE)
    ask("e", "doodad", Keys.ENTER)
    window.find("h1", "doodad")
    ask("d", "A small thing.", Keys.ENTER)
    window.find(".part", "A small thing.")
    ask("m", "gizmo", Keys.ENTER)
    window.find(".complaint", "cannot also be above it")
    window.press(Keys.ESCAPE)
    ask("p", "trinket", Keys.TAB, Keys.SPACE)
    window.find("dialog .primary").click()
    window.find("h1", "trinket")
    ask("g", "doodad", Keys.ENTER)
    window.find("h1", "doodad")
    ask("x", Keys.SPACE)
    window.find("dialog .primary").click()
    window.find("h1", "gadget")
    assert not {"doodad", "gizmo", "trinket"} & set(manual.parents())
