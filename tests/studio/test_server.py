"""The real server on loopback: what it refuses, and how it starts and stops."""

import json
import socket

import httpx
import pytest

from fitspress.studio.guards import LARGEST_BODY
from tests.studio.boards import HARBOUR
from tests.studio.running import Studio


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("served") / "harbour.toml"
    path.write_text(HARBOUR)
    return path


@pytest.fixture(scope="module")
def http(file):
    with (
        Studio(file.parent, file.name) as studio,
        httpx.Client(base_url=studio.address, trust_env=False, timeout=120) as client,
    ):
        yield client


@pytest.fixture
def saving(http):
    """A request that would rename the board on disk."""
    opening = http.get("/api/opening").json()
    draft = opening["draft"] | {"edits": {"name": "Changed"}}
    return {"draft": draft, "version": opening["version"], "file": http.get("/api/session").json()["key"]}


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost", "LOCALHOST"])
def test_its_own_page_is_answered(http, saving, name):
    host = f"{name}:{http.base_url.port}"
    response = http.post("/api/view", json=saving, headers={"Host": host, "Origin": f"http://{host}"})
    assert response.json()["board"]["name"] == "Changed"


@pytest.mark.parametrize(
    "header, value",
    [
        ("Host", "other.test"),
        ("Host", "other.test:{port}"),
        ("Host", "localhost.other.test:{port}"),
        ("Host", "127.0.0.1"),
        ("Origin", "http://other.test"),
        ("Origin", "null"),
        ("Origin", "http://127.0.0.1"),
        ("Origin", "http://127.0.0.1:{port}.other.test"),
        ("Origin", "https://127.0.0.1:{port}"),
    ],
)
def test_a_foreign_host_or_origin_is_refused(http, saving, file, header, value):
    headers = {header: value.format(port=http.base_url.port)}
    for path in ("/", "/api/opening", "/static/js/main.js"):
        assert http.get(path, headers=headers).status_code == 403
    assert http.post("/api/save", json=saving, headers=headers).status_code == 403
    assert file.read_text() == HARBOUR


def test_what_a_form_on_another_site_could_send_is_refused(http, saving, file):
    response = http.post("/api/save", content=json.dumps(saving), headers={"Content-Type": "text/plain"})
    assert response.status_code == 415
    assert file.read_text() == HARBOUR


def test_a_body_is_limited(http, saving):
    headers = {"Content-Type": "application/json"}
    body = json.dumps(saving).encode().ljust(LARGEST_BODY)
    assert http.post("/api/view", content=body, headers=headers).status_code == 200
    assert http.post("/api/view", content=body + b" ", headers=headers).status_code == 413
    assert http.post("/api/view", content=iter([b"{", b"}"]), headers=headers).status_code == 411


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b"[" * 100_000, b'{"rules": "\\ud800"}'], ids=range(5))
def test_a_body_that_is_no_message_is_refused(http, body):
    response = http.post("/api/view", content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.json()["problems"][0]["code"]) == (400, "bad-request")


@pytest.mark.parametrize(
    "path", ["/harbour.toml", "/static/%2e%2e/app.py", "/fonts/other.ttf", "/art/mark/Z.svg", "/pdf/1/1"]
)
def test_it_serves_only_its_own_files(http, path):
    assert http.get(path).status_code == 404


def test_the_page_may_load_nothing_from_elsewhere(http):
    assert http.get("/").headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_a_busy_port_is_explained(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        said = run("studio", "--port", port, "--no-browser", status=1).stderr
    assert f"Port {port} is in use" in said and "--port" in said


@pytest.mark.slow
def test_a_missing_extra_is_explained(run, monkeypatch):
    monkeypatch.setattr("fitspress.extras.find_spec", lambda name: None)
    assert "[studio] extra" in run("studio", status=1).stderr


@pytest.mark.slow
def test_ctrl_c_stops_it_in_the_middle_of_long_work(tmp_path):
    with (
        Studio(tmp_path) as studio,
        httpx.Client(base_url=studio.address, trust_env=False, timeout=120) as http,
    ):
        order = {"options": {"product": "puzzles", "game": "fits", "chosen": {"count": "1000"}}}
        with http.stream("POST", "/api/print", json=order) as response:
            reports = response.iter_lines()
            assert any("progress" in line for line in reports)
            said = studio.stop()
    assert (studio.process.returncode, said) == (0, "Stopped. Unsaved work is kept in the browser.\n")
