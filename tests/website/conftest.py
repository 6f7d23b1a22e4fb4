import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest
from filelock import FileLock

from tests.studio.running import NO_BROWSER, PATIENCE, chromium, find_chromium
from tests.website.serving import Host


def need(found, reason):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder that FITSPRESS_SITE names, or a site built once for this run, with fewer ready PDFs."""
    if given := os.environ.get("FITSPRESS_SITE"):
        return Path(given).resolve()
    need(shutil.which("npm") and find_spec("ziglang"), "The site is built with npm and the [site] extra.")
    from website.building import site_files
    from website.cache import write_folder

    run = tmp_path_factory.getbasetemp()
    folder = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            write_folder(folder, site_files(usual_players=[4]))
    return folder


@pytest.fixture
def host(site):
    with Host(site) as serving:
        yield serving


@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), NO_BROWSER)
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, host):
    """Opens a page as a new visitor. A script's error, or a request to anywhere else, fails the test."""
    contexts, faults = [], []

    def open_page(name="", *, beside=None, **device):
        if beside is None:
            usual = {
                "viewport": {"width": 1280, "height": 800},
                "locale": "en-GB",
                "service_workers": "block",
            }
            contexts.append(context := browser.new_context(**(usual | device)))
            own = (host.address, "data:", "blob:")
            context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", faults.append)
        alarms = ("Content Security Policy", "Traceback")
        page.on("console", lambda line: any(a in line.text for a in alarms) and faults.append(line.text))
        page.goto(host.address + name)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def written(run, tmp_path, monkeypatch):
    """Runs the command line in a new folder, and gives each file that it wrote by its name there."""
    monkeypatch.chdir(tmp_path)

    def write(*arguments):
        shutil.rmtree("output", ignore_errors=True)
        run(*arguments)
        (top,) = Path("output").iterdir()
        files = [top] if top.is_file() else filter(Path.is_file, top.rglob("*"))
        return {
            path.relative_to(top.parent if top.is_file() else top).as_posix(): path.read_bytes()
            for path in files
        }

    return write
