import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.studio.page import at_card
from tests.website.acting import analysed, cell, downloaded, link_of
from tests.website.boards import LAKES
from website.building import service_worker
from website.cache import read_folder, write_folder

pytestmark = pytest.mark.slow

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) await new Promise((go) => setTimeout(go, 50));
  return worker.state;
}"""


def kept(visit):
    page = visit(service_workers="allow")
    page.wait_for_selector("#kept")
    return page


def test_after_one_visit_everything_works_with_no_network(visit, host, written):
    page = kept(visit)
    host.online = False
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{host.address}?from=a-friend")
    quick = written("build", "fits", "--edition", "quick", "--only", "kit")
    assert downloaded(page, "#download") == quick["kit.pdf"]
    page.click("nav a[lang=fr]")
    page.fill("[name=names]", "Ana")
    assert [downloaded(page, "#download-pad")] == [
        *written("pad", "fits", "--names", "Ana", "--lang", "fr").values()
    ]

    page.goto(f"{host.address}index.html#spec={link_of(LAKES)}")
    expect(page.locator("#name")).to_have_value("Lakes")
    perfect, par = analysed(page)
    assert perfect > par
    page.click("nav a[href='#play']")
    page.get_by_role("button", name="Start with L5").click()
    at_card(page, 1)
    page.click("#drop")
    at_card(page, 2)
    page.click("nav a[href='#print']")
    page.check("[name=product][value=puzzles]")
    page.fill("[name=count]", "2")
    expect(page.locator("#command")).to_contain_text("--count 2")
    assert downloaded(page, "#downloads a").startswith(b"%PDF")
    page.wait_for_selector("#page")


def test_offline_works_on_a_host_that_rewrites_html(visit, host):
    host.pretty_urls = True
    page = visit("de.html", service_workers="allow")
    page.wait_for_selector("#kept")
    assert page.url == f"{host.address}de"
    host.online = False
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.click("nav a[lang=fr]")
    expect(page.locator("#kit h2")).to_have_text("Obtenez votre jeu")
    page.click("#to-studio")
    page.wait_for_selector("#view-paint")


def test_an_install_that_fails_says_so_leaves_nothing_and_can_be_tried_again(visit, host):
    host.lacks = ("numpy.pack",)
    page = visit("de.html", service_workers="allow")
    expect(page.locator("#not-kept")).to_be_visible()
    expect(page.locator("#not-kept")).to_contain_text("nicht gespeichert")
    expect(page.locator("#kept")).to_be_hidden()
    assert page.evaluate("caches.keys()") == []
    host.lacks = ()
    page.click("#keep-again")
    page.wait_for_selector("#kept")
    expect(page.locator("#not-kept")).to_be_hidden()


def test_the_browser_finds_it_fit_to_install(visit, site):
    page = kept(visit)
    session = page.context.new_cdp_session(page)
    found = session.send("Page.getAppManifest")
    assert not found["errors"]
    assert all((site / icon["src"]).is_file() for icon in json.loads(found["data"])["icons"])
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def next_release(site, folder):
    """The same site, but for its own code's folder and a word on each page."""
    (old,) = (path.name for path in site.glob("app-*"))
    new = "app-000000000000"
    files = {
        name.replace(old, new): content
        if "/" in name
        else content.replace(old.encode(), new.encode()).replace(b"<body", b"<body data-next")
        for name, content in read_folder(site).items()
        if name != "service-worker.js" and not name.endswith(".pdf")
    }
    write_folder(folder, files | {"service-worker.js": service_worker(files)})
    return folder / new


def test_a_new_release_replaces_the_old_one_whole_and_keeps_the_work(visit, host, site, tmp_path):
    page = kept(visit)
    page.goto(f"{host.address}studio.html")
    cell(page, 0).click()
    host.folder = tmp_path
    code = next_release(site, tmp_path) / "fitspress.pack"
    shutil.copy(code, tmp_path / "whole")
    code.write_bytes(code.read_bytes()[:-1])  # still being uploaded
    (tmp_path / "service-worker.js").touch()
    assert page.evaluate(UPDATE) == "redundant"
    assert len(page.evaluate("caches.keys()")) == 1
    page.reload()
    expect(page.locator("body[data-next]")).to_have_count(0)

    old_tab = visit("en.html", beside=page)
    shutil.copy(tmp_path / "whole", code)
    host.sent.clear()
    assert page.evaluate(UPDATE) == "activated"
    assert not [name for name, _ in host.sent if name.startswith("python-")]
    host.online = False
    page.reload()
    expect(page.locator("body[data-next]")).to_have_count(1)
    assert "Bonus +2" in cell(page, 0).get_attribute("aria-label")
    assert analysed(page)
    assert downloaded(old_tab, "#download-pad").startswith(b"%PDF")

    old_tab.close()
    page.goto(host.address)
    page.wait_for_selector("#kept")
    assert len(page.evaluate("caches.keys()")) == 1
