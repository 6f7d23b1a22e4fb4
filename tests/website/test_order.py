"""A choice is made once: the front page, the gallery and the Print screen share one order."""

import pytest
from playwright.sync_api import expect

from fitspress.spec import load
from fitspress.words import translator
from tests.support.lettering import smallest_letter
from tests.website.acting import apart_from_pictures, downloaded, text_in

pytestmark = pytest.mark.slow


def shows(page, **values):
    for name, value in values.items():
        field = f"form :is(select, textarea, :checked, [inputmode])[name={name}]"
        expect(page.locator(field).locator("visible=true")).to_have_value(value)


def commands(page, *words):
    page.wait_for_selector("#downloads a")  # until then, the hidden command is the one before
    for each in words:
        expect(page.locator("#command")).to_contain_text(each)


def test_choices_and_names_survive_a_reload_a_change_of_language_and_reach_another_tab(visit, host):
    page = visit()
    other = visit("es.html", beside=page)
    page.check("[value=mini-fits]")
    page.check("[value=mounted]")
    chosen = {"players": "3", "paper": "letter", "theme": "mono"}
    for name, value in chosen.items():
        page.select_option(f"[name={name}]", value)
    page.fill("[name=names]", "Ana\nBen")
    page.check("[name=boxed]")
    chosen |= {"game": "mini-fits", "craft": "mounted", "names": "Ana\nBen", "boxed": "on"}
    shows(other, **chosen)
    other.close()
    for step in (page.reload, lambda: page.click("nav a[lang=de]"), lambda: page.goto(host.address)):
        step()
        shows(page, **chosen)
    expect(page.locator("#kit h2")).to_have_text("Hol dir dein Spiel")


def test_an_edition_comes_back_when_the_players_fit_it_again(visit):
    page = visit()
    page.check("[value=full]")
    page.select_option("[name=players]", "5")
    shows(page, craft="quick")
    page.select_option("[name=players]", "4")
    shows(page, craft="full")
    page.select_option("[name=players]", "5")
    page.click("[value=quick]")
    page.select_option("[name=players]", "4")
    shows(page, craft="quick")


def test_large_print_reaches_every_download_and_the_print_screen(visit, written):
    page = visit()
    page.check("[value=full]")
    page.select_option("[name=players]", "2")
    page.select_option("[name=paper]", "a4")
    page.check("[name=large_print]")
    shows(page, craft="quick")
    expect(page.locator("label:has([value=full])")).to_contain_text("Not in large print")
    kit = written("build", "fits", "--large-print", "--players", 2, "--paper", "a4", "--only", "kit")
    assert apart_from_pictures(downloaded(page, "#download")) == apart_from_pictures(kit["kit.pdf"])
    assert smallest_letter(downloaded(page, "#download-pad")) >= 16
    page.uncheck("[name=large_print]")
    shows(page, craft="full")

    page.check("[value=pencil]")
    page.check("[name=large_print]")
    assert smallest_letter(downloaded(page, "#download")) >= 16
    page.click("#more")
    commands(page, "--style pencil", "--large-print")
    page.check("[name=product][value=puzzles]")
    expect(page.locator("#order [name=large_print]")).to_be_checked()


def test_the_front_page_follows_the_order_with_no_storage_too(visit):
    page = visit()
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    page.reload()
    page.check("[value=mini-fits]")
    page.select_option("[name=players]", "2")
    page.click("#more")
    shows(page, game="mini-fits", players="2", edition="quick")


def test_more_options_keeps_the_game_beside_a_pack_and_print_leads_back(visit, host):
    page = visit("studio.html")
    page.click("#make-pack")
    expect(page.locator("#pack-boards button")).to_have_count(2)
    page.goto(f"{host.address}de.html")
    page.check("[value=mini-fits]")
    page.select_option("[name=players]", "3")
    page.click("#more")
    for _ in range(2):
        commands(page, "build mini-fits", "--edition quick", "--players 3", "--lang de")
        expect(page.locator("#order [name=game] option").first).to_have_text("This pack")
        page.reload()

    for name, value in (("game", "fits"), ("edition", "mounted"), ("paper", "legal"), ("language", "fr")):
        page.select_option(f"#order [name={name}]", value)
    page.click(".brand a")
    expect(page.locator("#kit h2")).to_have_text("Obtenez votre jeu")
    shows(page, game="fits", craft="mounted", paper="legal", players="3")
    page.click("#to-studio")
    page.click("nav a[href='#print']")
    shows(page, game="*", edition="mounted")


def test_a_gallery_board_prints_in_german_to_go_with_the_chosen_kit(visit, written):
    page = visit("de.html")
    page.select_option("[name=players]", "3")
    page.select_option("[name=paper]", "letter")
    board = page.locator(".shelf li", has_text="Wortgarten")
    name = board.locator("button").get_attribute("data-game")
    flags = ("--edition", "quick", "--players", 3, "--paper", "letter", "--lang", "de", "--only", "kit")
    kit = written("build", name, *flags)["kit.pdf"]
    assert "Wortgarten" in text_in(kit)
    assert apart_from_pictures(downloaded(page, f"[data-game='{name}']")) == apart_from_pictures(kit)

    board.locator("a").click()
    expect(page.locator("#name")).to_have_value("Word Garden")
    page.click("nav a[href='#print']")
    commands(page, "build word-garden.toml ", "--edition quick", "--players 3", "--paper letter")
    text = text_in(downloaded(page, "#downloads a"))
    (rule,) = load(name).board.house_rules
    assert "Wortgarten" in text and translator("de").spec_text(rule.name, bundled=True) in text
    assert "Word Garden" not in text and rule.name not in text


def test_print_pressed_before_the_engine_is_ready_still_gets_the_gallery_board(visit, host):
    page = visit()
    host.engine_may_load.clear()
    page.click(".shelf a:has-text('Triplets')")
    expect(page.locator("#engine")).to_be_visible()
    expect(page.locator("#cells")).to_be_hidden()
    page.click("nav a[href='#print']")
    page.reload()
    host.engine_may_load.set()
    commands(page, "triplets.toml", "--edition quick")


def test_a_link_carries_its_rule_set_to_play_and_to_print(visit, host):
    perfect = f"{load('fits/3', 'published').board.results.perfect}"
    assert int(perfect) != load("fits/3").board.results.perfect
    sender = visit()
    sender.click(".shelf a:has-text('Pitfalls')")
    expect(sender.locator("#engine")).to_be_hidden()
    sender.select_option("#rules", "published")
    expect(sender.locator("#perfect")).to_have_text(perfect)
    sender.click("#share")
    friend = visit(sender.input_value("#sharing input").removeprefix(host.address))
    expect(friend.locator("#perfect")).to_have_text(perfect)
    friend.click("nav a[href='#print']")
    commands(friend, "--rules published")
