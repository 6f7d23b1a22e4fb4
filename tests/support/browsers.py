"""Firefox and WebKit as Debian ships them, which Playwright cannot drive, through Selenium."""

import os
import shutil
from contextlib import contextmanager

import pytest
from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import visibility_of_element_located
from selenium.webdriver.support.ui import Select, WebDriverWait

PATIENCE = int(os.environ.get("FITSPRESS_PATIENCE", 120))  # seconds
_KEYS = {"Space": Keys.SPACE, "Left": Keys.LEFT, "Up": Keys.UP, "Right": Keys.RIGHT}
_WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
"""


def until(look, what):
    """The first true answer of `look`. An element that is not there yet, or was drawn again, is no error."""
    wait = WebDriverWait(None, PATIENCE, 0.1, ignored_exceptions=[WebDriverException])
    return wait.until(lambda _: look(), f"Waited in vain for {what}")


class Browser:
    """One tab. Each action waits until its element is on show."""

    def __init__(self, driver, downloads=None):
        self.driver, self.downloads, self.run = driver, downloads, driver.execute_script
        driver.set_window_size(1280, 900)

    def goto(self, address):
        self.driver.get(address)
        self.run(_WATCH)

    def reload(self):
        assert self.faults == []
        self.driver.refresh()
        self.run(_WATCH)

    @property
    def faults(self):
        """Errors in the page's scripts since it loaded."""
        return self.run("return window.faults ?? []")

    def _shown(self, selector):
        return visibility_of_element_located((By.CSS_SELECTOR, selector))(self.driver)

    def wait(self, selector):
        return until(lambda: self._shown(selector), selector)

    def click(self, selector):
        until(lambda: (element := self._shown(selector)) and (element.click() or True), selector)

    def fill(self, selector, text):
        self.click(selector)
        self.run("arguments[0].select()", field := self.wait(selector))
        field.send_keys(text)

    def choose(self, selector, value):
        Select(self.wait(selector)).select_by_value(value)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*(_KEYS.get(key, key) for key in keys)).perform()

    def drag(self, start, end):
        ActionChains(self.driver, duration=0).drag_and_drop(self.wait(start), self.wait(end)).perform()

    def text(self, selector, containing=""):
        """Its text or value, once it is on show and has `containing` in it."""

        def look():
            element = self._shown(selector)
            text = element and self.run("return arguments[0].value ?? arguments[0].textContent", element)
            return text if text and containing in text else None

        return until(look, f"{containing!r} in {selector}")

    def download(self, selector):
        """The name and the bytes of what a click on it downloads. Only in Firefox: WebKit asks where to."""
        before = set(self.downloads.iterdir())
        self.click(selector)

        def finished():
            new = set(self.downloads.iterdir()) - before
            return all(each.suffix != ".part" and each.stat().st_size for each in new) and new

        (file,) = until(finished, "the download")
        return file.name, file.read_bytes()


def _program(package, *names):
    """Selenium is given each program's path, so it downloads none."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Install {package}.")
    return found


def _home_in(folder):
    folder.mkdir(parents=True, exist_ok=True)
    return dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))


@contextmanager
def firefox(folder):
    """`folder` is an empty one, for its settings and its downloads."""
    service = webdriver.FirefoxService(
        _program("geckodriver", "geckodriver"), env=os.environ | _home_in(folder)
    )
    (downloads := folder / "downloads").mkdir()
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.set_preference("pdfjs.disabled", True)  # or a downloaded PDF takes over the window
    with webdriver.Firefox(options, service) as driver:
        yield Browser(driver, downloads)


@contextmanager
def webkit(folder):
    """WebKitGTK, which is Safari's engine. It needs a screen, so it gets a virtual one."""
    program = _program("webkit2gtk-driver", "WebKitWebDriver")
    _program("xvfb", "Xvfb")
    plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    with Display(size=(1400, 1000), manage_global_env=False) as screen:
        service = webdriver.WebKitGTKService(program, env=screen.env() | _home_in(folder) | plain)
        with webdriver.WebKitGTK(service=service) as driver:
            yield Browser(driver)
