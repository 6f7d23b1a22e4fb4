"""Make the pictures of the studio, for the README and docs/studio.md, from the real page in Chromium."""

import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.studio import game_screen  # noqa: E402
from tests.studio.page import PHONE, downloaded, press  # noqa: E402
from tests.studio.running import Studio, chromium  # noqa: E402

IMAGES = ROOT / "docs" / "images"
SAME_DEAL = "let state = 7; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;"
THUMBNAILS_DRAWN = """() => [...document.querySelectorAll(".strip img")].every(
    (each) => each.getBoundingClientRect().x > 1280 || each.naturalWidth)"""
GAP = 14


def shot(page) -> Image.Image:
    page.wait_for_timeout(1500)  # for pictures that load as they come into view
    return Image.open(BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def save(name: str, image: Image.Image) -> None:
    image.save(IMAGES / name, optimize=True)


def play_well(page, address: str, cards: int) -> None:
    """Follow the best round for the page's deal, and stop with the last of `cards` aimed."""
    with page.expect_request("**/api/play") as asked:
        page.get_by_role("link", name="Play").click()
    message = asked.value.post_data_json
    steps = page.request.post(f"{address}api/best-round", data=message).json()["steps"]
    for number, step in enumerate(steps[:cards], 1):
        page.wait_for_selector(f"#card-count:text('Card {number} of')")
        if not step["placed"]:
            page.keyboard.press("p")
            continue
        wanted = ", ".join(f"column {column} row {row}" for column, row in step["placed"]["cells"])
        sweep = ["ArrowLeft"] * 5 + ["ArrowRight"] * 5 + ["r"]
        for key in (sweep * 4 + ["f"]) * 2:
            if wanted in page.text_content("#aim"):
                break
            page.keyboard.press(key)
        if number < cards:
            page.keyboard.press("ArrowDown")


def on_a_phone(browser, address: str) -> list[Image.Image]:
    """A board with zones: its brushes, its points and a round on it."""
    page = browser.new_page(**PHONE)
    page.set_default_timeout(300_000)
    page.add_init_script(SAME_DEAL)
    page.goto(address)
    page.click("#start-from")
    page.get_by_role("button", name="Duck Ponds").click()
    page.wait_for_selector("#zone-rules input")
    page.wait_for_selector("#analysis[data-state=done]")
    page.get_by_role("radio", name="Zones").check()
    shots = [shot(page)]
    page.evaluate("document.querySelector('#zone-rules').previousElementSibling.scrollIntoView()")
    shots.append(shot(page))
    play_well(page, address, 8)
    page.evaluate("document.activeElement.blur()")
    return [*shots, shot(page)]


def my_work(browser, address: str) -> Image.Image:
    """Three documents, of which one has never been saved."""
    page = browser.new_page(viewport={"width": 1280, "height": 780})
    page.set_default_timeout(300_000)
    page.goto(address)
    for name in ("Constellations", "Duck Ponds", "Pairs"):
        press(page, "#start-from")
        press(page, page.get_by_role("button", name=name, exact=True))
        expect(page.locator("#name")).to_have_value(name)
        if name != "Pairs":
            downloaded(page, "#save")
    press(page, "#open-my-work")
    page.evaluate("document.activeElement.blur()")
    box = page.locator("#my-work").bounding_box()
    return shot(page).crop(
        (box["x"] - 20, box["y"] - 20, box["x"] + box["width"] + 20, box["y"] + box["height"] + 20)
    )


def own_game(browser, address: str) -> Image.Image:
    """A game made from FITS, with its pieces, its cards and their figures."""
    page = browser.new_page(viewport={"width": 1440, "height": 1170})
    page.set_default_timeout(300_000)
    page.goto(f"{address}#game")
    game_screen.make_harbour_run(page)
    page.locator("#game-rounds button").last.click()
    page.wait_for_selector(".played:has-text('Windows')")
    page.evaluate("document.activeElement.blur(); document.querySelector('#game-parts').scrollTop = 0")
    return shot(page)


def side_by_side(shots: list[Image.Image], scale: float) -> Image.Image:
    width, height = shots[0].size
    row = Image.new("RGB", (len(shots) * (width + GAP) - GAP, height), "white")
    for number, each in enumerate(shots):
        row.paste(each, (number * (width + GAP), 0))
    row = row.resize((round(row.width * scale), round(height * scale)))
    return row.quantize(256, Image.Quantize.FASTOCTREE)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Studio(folder, "--no-config") as studio,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 780})
        page.set_default_timeout(300_000)
        page.add_init_script(SAME_DEAL)
        page.goto(studio.address)
        page.wait_for_selector("#analysis[data-state=done]")
        save("studio.png", shot(page))

        play_well(page, studio.address, 9)
        page.evaluate("document.activeElement.blur()")
        playing = shot(page)
        page.get_by_role("link", name="Print").click()
        page.select_option("[name=game]", "fits")
        page.select_option("[name=paper]", "a4")
        page.wait_for_selector("#downloads :text('fits-kit.pdf')")
        page.wait_for_selector("#page")
        page.wait_for_function(THUMBNAILS_DRAWN)
        save("studio-play-print.png", side_by_side([playing, shot(page)], 2 / 3))
        save("studio-game.png", side_by_side([own_game(browser, studio.address)], 0.8))
        save("studio-phone.png", side_by_side(on_a_phone(browser, studio.address), 1))
        save("studio-my-work.png", side_by_side([my_work(browser, studio.address)], 1))


if __name__ == "__main__":
    main()
