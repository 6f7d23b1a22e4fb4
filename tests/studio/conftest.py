import asyncio
import base64
import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from hashlib import sha256

import httpx
import pytest

from fitspress.products.editing import Workspace
from fitspress.studio.app import make_app
from tests.studio.boards import HARBOUR
from tests.studio.page import checked
from tests.studio.running import NO_BROWSER, PATIENCE, Served, chromium, find_chromium


class InProcess(httpx.BaseTransport):
    def __init__(self, app):
        self._transport = httpx.ASGITransport(app)

    def handle_request(self, request):
        async def answer():
            response = await self._transport.handle_async_request(request)
            return httpx.Response(
                response.status_code, headers=response.headers, content=await response.aread()
            )

        with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one
            return thread.submit(asyncio.run, answer()).result()


class Caller:
    """Makes the page's calls, with no browser."""

    def __init__(self, file=None, settings=None):
        app = make_app(Workspace(file), settings or {}, 8617, threading.Event())
        self.http = httpx.Client(transport=InProcess(app), base_url="http://127.0.0.1:8617")
        self.session = self.http.get("/api/session").json()
        self.opening = self.http.get("/api/opening").json()
        self.started_with, self.file = file, self.session["file"] and self.session["key"]
        self.draft, self.art = self.opening["draft"], dict(self.opening["art"])
        self.rules, self.in_hand = self.opening["rules"], 0

    def __call__(self, name, /, **message):
        """The answer; for long work, all its reports merged."""
        about = {"draft": self.draft, "rules": self.rules, "inHand": self.in_hand}
        about |= {"file": self.file} if self.file else {}
        response = self.http.post(f"/api/{name}", json=about | message)
        return {key: value for line in response.text.splitlines() for key, value in json.loads(line).items()}

    def read(self, files=None, **source):
        """The answer for a source, which is not taken in hand."""
        upload = {name: base64.b64encode(content).decode() for name, content in (files or {}).items()}
        return self("open", **source, **({"upload": upload} if files else {}))

    def opened(self, **source):
        """Takes a source in hand, as a new document."""
        answer = self.read(**source)
        assert "draft" in answer, answer
        self.draft, self.rules, self.in_hand, self.file = answer["draft"], answer["rules"], 0, None
        self.art |= answer["art"]
        return self

    def act(self, action, **details):
        answer = self("change", action=action, **details)
        assert "draft" in answer, answer
        self.draft, self.in_hand = answer["draft"], answer["inHand"] or 0

    def replace(self, **source):
        self.act("replace", **{"from": source})

    def choose_art(self, key, name, content):
        digest = sha256(content).hexdigest()
        self.art[digest] = base64.b64encode(content).decode()
        self.act("art", key=key, name=name, digest=digest, art=self.art)

    def names(self):
        return [board["name"] for board in self("pack")["pack"]["boards"]]

    def edit(self, **edits):
        self.draft = {**self.draft, "edits": self.draft["edits"] | edits}

    def paint(self, token, *spots):
        grid = [list(row) for row in self.draft["edits"].get("grid") or self.draft["form"]["grid"]]
        for x, y in spots:
            grid[y][x] = token
        self.edit(grid=grid)

    def play(self, seed=1, moves=(), start=None, call="play", **message):
        return self(call, round={"seed": seed, "start": start, "moves": list(moves)}, **message)

    def exported(self):
        return base64.b64decode(self("export")["content"])

    def save(self):
        return self("save", version=self.opening["version"])


@pytest.fixture
def caller(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Caller


@pytest.fixture
def harbour(tmp_path):
    path = tmp_path / "harbour.toml"
    path.write_text(HARBOUR)
    return path


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Starts a studio in this process, in `tmp_path`."""
    monkeypatch.chdir(tmp_path)
    with ExitStack() as studios:
        yield lambda file=None: studios.enter_context(Served(file))


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """Opens a studio's page. An error in a script, or a request to anywhere else, fails the test."""
    contexts, faults = [], []

    def open_page(studio, beside=None, script="", **device):
        if beside is None:
            contexts.append(browser.new_context(**({"viewport": {"width": 1280, "height": 800}} | device)))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(PATIENCE)
        own = (studio.address, "data:", "blob:")
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.add_init_script(script)
        page.goto(studio.address)
        page.wait_for_selector("#view-paint")
        checked(page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
