"""What a designer does on the Game screen. The site's tests use it too."""

import re

from playwright.sync_api import expect

from tests.studio.page import press

HOOK = [(2, 4), (3, 4), (4, 4), (5, 4), (2, 5), (2, 6)]


def drawn(page):
    """Wait until the screen shows the game as it now is."""
    expect(page.locator("#view-game")).to_have_attribute("data-phase", "game")
    expect(page.locator("#view-game")).to_have_attribute("aria-busy", "false")


def start_from(page, title):
    if page.is_visible("#new-game"):
        press(page, "#new-game")
    press(page, page.locator(".models:visible button", has=page.get_by_text(title, exact=True)))
    expect(page.locator("#models-dialog")).to_be_hidden()
    expect(page.locator("#game-name")).to_have_value("My game")
    drawn(page)


def tiles(page, part):
    return page.locator(f"#rack-{part} button")


def tile(page, part, name):
    return (
        page.locator(f"#rack-{part}")
        .get_by_role("button", name=re.compile(f"^{re.escape(name)}($|[,:])"))
        .first
    )


def names(page, part):
    drawn(page)
    return tiles(page, part).evaluate_all("(all) => all.map((each) => each.ariaLabel)")


def use(page, tool, part, *selected):
    drawn(page)
    for name in selected:
        press(page, tile(page, part, name))
    press(page, page.locator("#rack-tools").get_by_role("button", name=tool))


def remove_pieces(page, *pieces):
    use(page, "Remove", "pieces", *pieces)
    press(page, "#remove-them")
    expect(tile(page, "pieces", pieces[0])).to_have_count(0)


def square(page, column, row):
    return page.get_by_role("button", name=f"Square {column} of row {row}")


def confirm(page, dialog):
    press(page, f"#{dialog}-done")
    expect(page.locator(f"#{dialog}-dialog")).to_be_hidden()
    drawn(page)


def add_piece(page, shape, name=""):
    """`shape` is the name of one on offer, or the squares to tap."""
    press(page, "#add-pieces")
    if isinstance(shape, str):
        press(page, page.locator("#piece-shapes").get_by_role("button", name=shape, exact=True))
    else:
        for column, row in shape:
            press(page, square(page, column, row))
    page.fill("#piece-name", name)
    confirm(page, "piece")


def propose_size(page, width, height):
    press(page, "#game-size")
    for key, wanted in (("width", width), ("height", height)):
        now = int(page.input_value(f"#size-{key}"))
        for _ in range(abs(wanted - now)):
            page.press(f"#size-{key}", "ArrowUp" if wanted > now else "ArrowDown")
    expect(page.locator("#size-done")).to_be_enabled()


def make_harbour_run(page):
    """From FITS to a game of 5 x 8 with two new pieces, a copy, a choice and two boards."""
    start_from(page, "FITS")
    page.fill("#game-name", "Harbour Run")
    press(page, "#order-rounds")
    for board in (4, 3):
        press(page, page.locator("#pack-list li").nth(board - 1).locator("[data-tool=close]"))
        expect(page.locator("#pack-list li")).to_have_count(board - 1)
    press(page, "#pack-dialog .close")
    propose_size(page, 5, 8)
    confirm(page, "size")
    page.select_option("#game-players", "2")
    remove_pieces(page, "F5", "N5", "T5", "U5", "V5", "W5", "X5", "Y5")
    add_piece(page, HOOK, "Hook")
    add_piece(page, "I2")
    use(page, "Copy", "pieces", "I2")
    expect(tiles(page, "build")).to_have_count(11)
    use(page, "Combine", "build", "T4", "S4")
    expect(tile(page, "build", "T4 or S4")).to_be_visible()
    drawn(page)
