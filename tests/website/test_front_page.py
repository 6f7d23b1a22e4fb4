import gzip

import pytest
from playwright.sync_api import expect

from fitspress.products.kit.editions import EDITIONS
from fitspress.spec import bundled_games, load
from tests.studio.page import PHONE, assert_usable
from tests.website.acting import apart_from_pictures, downloaded

pytestmark = pytest.mark.slow


def test_a_ready_kit_needs_no_python_and_little_traffic(visit, host, written):
    page = visit()
    page.wait_for_load_state("networkidle")
    assert sum(size for _, size in host.sent) < 500_000
    kit = downloaded(page, "#download")
    assert kit == written("build", "fits", "--edition", "quick", "--only", "kit")["kit.pdf"]
    assert not [name for name, _ in host.sent if name.startswith("python-")]
    assert not host.missed


def test_each_game_gives_its_age_and_time_and_junior_is_ready(visit, host, written):
    page = visit()
    for name in ("fits", "mini-fits", "junior"):
        game, card = load(name).game, page.locator(f"label:has([name=game][value={name}])")
        expect(card).to_contain_text(f"Age {game.age} and upAbout {game.minutes} minutes")
    page.wait_for_selector("#kit small:not(:empty)")
    page.check("[value=junior]")
    kit = downloaded(page, "#download")
    assert kit == written("build", "junior", "--edition", "quick", "--only", "kit")["kit.pdf"]
    assert not [name for name, _ in host.sent if name.startswith("python-")]


def test_all_but_the_ready_pdfs_is_under_12_megabytes(site):
    files = [path for path in site.rglob("*") if path.is_file() and path.suffix != ".pdf"]
    assert 5e6 < sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) < 12e6


@pytest.mark.parametrize(
    ("locale", "heading", "flags"),
    [
        ("de-AT", "Hol dir dein Spiel", ["--lang", "de", "--paper", "a4"]),
        ("es-MX", "Consigue tu juego", ["--lang", "es", "--paper", "letter"]),
        ("fr", "Obtenez votre jeu", ["--lang", "fr", "--paper", "a4"]),
        ("ja-JP", "Get your game", ["--paper", "a4"]),
    ],
)
def test_the_language_and_the_paper_follow_the_browser(visit, written, locale, heading, flags):
    page = visit(locale=locale)
    expect(page.locator("#kit h2")).to_have_text(heading)
    expect(page.locator("footer")).to_contain_text("Reiner Knizia")
    page.wait_for_selector("#kit small:not(:empty)")
    page.check("[value=mini-fits]")
    page.check("[value=full]")
    assert downloaded(page, "#download") == written("build", "mini-fits", "--only", "kit", *flags)["kit.pdf"]
    page.click("nav a[lang=en]")
    expect(page.locator("#kit h2")).to_have_text("Get your game")


def test_the_engine_makes_all_else_with_the_command_lines_bytes(visit, host, written):
    page = visit()
    page.select_option("[name=theme]", "low-ink")
    page.select_option("[name=players]", "3")
    for edition in EDITIONS:
        page.check(f"[value={edition}]")
        flags = ["--edition", edition, "--players", 3, "--theme", "low-ink", "--only", "kit"]
        assert downloaded(page, "#download") == written("build", "fits", *flags)["kit.pdf"], edition

    page.select_option("[name=theme]", "color")
    page.select_option("[name=players]", "24")
    expect(page.locator("[value=full]")).to_be_disabled()
    class_kit = written("build", "fits", "--edition", "quick", "--players", 24, "--only", "kit")
    assert downloaded(page, "#download") == class_kit["kit.pdf"]

    page.select_option("[name=players]", "2")
    page.check("[value=quick]")
    for name in bundled_games()[2:]:
        pack = written("build", name, "--edition", "quick", "--players", 2, "--only", "kit")
        here = downloaded(page, f"[data-game={name}]")
        assert apart_from_pictures(here) == apart_from_pictures(pack["kit.pdf"]), name

    page.fill("[name=names]", "Zoë, Иван")
    page.check("[name=boxed]")
    (pad,) = written("pad", "fits", "--names", "Zoë,Иван", "--rules", "published").values()
    assert downloaded(page, "#download-pad") == pad
    assert not host.missed


def test_a_load_that_fails_says_so_and_can_be_tried_again(visit, host):
    page = visit()
    page.wait_for_load_state("networkidle")
    host.engine_may_load.clear()
    page.click("#download-pad")
    expect(page.locator("#pad .outcome")).to_contain_text("Loading…")
    host.online = False
    host.engine_may_load.set()
    expect(page.locator("#pad .problem")).to_contain_text("Check your network")
    host.online = True
    assert downloaded(page, "#download-pad").startswith(b"%PDF")


@pytest.mark.parametrize("name", ["en.html", "de.html", "fr.html", "es.html"])
def test_the_page_fits_a_phone_and_is_accessible(visit, name):
    page = visit(name, bypass_csp=True, **PHONE)
    assert page.locator(".shelf a").count() == sum(len(load(game).game.boards) for game in bundled_games())
    assert_usable(page)


def test_the_licences_cover_all_that_is_bundled(site):
    from website.runtime import library_licences

    text = (site / "licences.txt").read_text(encoding="utf-8-sig")
    for library, licence in library_licences().items():
        assert len(licence) > 500 and library in text, library
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE", "SIL OPEN FONT LICENSE"):
        assert words in text
