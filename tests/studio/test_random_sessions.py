"""Seeded sessions of untidy use, in which no version of the user's work may disappear.

Each paint, each typing and each change on disk makes a version that can be told from all others, by the
number in one cell and by the description. The test knows nothing of how the page keeps them.
"""

import os
import re
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from fitspress.products.checks.specs import load_checked
from tests.studio.boards import HARBOUR
from tests.studio.page import at_card, cell, checked, go, open_text, save

SEEDS = int(os.environ.get("FITSPRESS_SESSIONS", 3))
STEPS = 30
SHOWN = """() => [
    document.querySelector("[aria-label^='Column 1, row 12:']")?.ariaLabel.match(/\\+(\\d+)/)?.[1] ?? ".",
    document.querySelector("#description").value,
]"""
IS_SHOWN = f"(wanted) => String(({SHOWN})()) === String(wanted)"
BANNER = "!document.querySelector('#changed').hidden"


def text_of(version):
    token, description = version
    return HARBOUR.replace('game = "', f'description = "{description}"\ngame = "').replace(
        " .", f" {token}", 1
    )


class Session:
    def __init__(self, visit, serve, file, random):
        self.visit, self.file, self.random, self.numbers = visit, file, random, count(1)
        self.present = self.on_disk = self.base = (".", "first")  # `base` was last opened or saved
        file.write_text(text_of(self.present))
        self.studio, self.running = serve(file.name), True
        self.tabs = [visit(self.studio)]
        self.versions = {self.present}  # all that must be found again
        self.card = self.last_card = 1

    def step(self):
        self.page = self.random.choice(self.tabs)
        always = [self.paint, self.paint, self.undo, self.redo, self.change_on_disk, self.stop_or_start]
        online = [self.type, self.play, self.reload, self.second_tab, self.save, self.save, self.overtake]
        action = self.random.choice(always + online if self.running else always)
        action()
        self.settle()
        return action.__name__

    def settle(self):
        """Every tab shows the present version. The disk's may take its place only if nothing is unsaved."""
        page = self.page
        if self.running and self.on_disk != self.base:
            page.wait_for_function(f"wanted => {BANNER} || ({IS_SHOWN})(wanted)", arg=list(self.on_disk))
            if page.locator("#changed").is_hidden():
                assert self.present in (self.base, self.on_disk)
                self.now(self.on_disk)
                self.base = self.on_disk
                expect(page.locator("#file-state")).to_have_text("Saved")
        for tab in self.tabs:
            tab.wait_for_function(IS_SHOWN, arg=list(self.present))
            if self.running:
                checked(tab)
        board = load_checked(self.file).board
        assert (board.grid.tokens()[0][0], board.description) == self.on_disk

    def now(self, version):
        self.present = version
        self.versions.add(version)

    def shown(self):
        if self.running:
            checked(self.page)
        return tuple(self.page.evaluate(SHOWN))

    def paint(self):
        number = str(next(self.numbers))
        self.page.fill("#own-number", number)
        cell(self.page, 1, 12).click()
        self.now((number, self.present[1]))

    def type(self):
        words = f"typed {next(self.numbers)}"
        self.page.fill("#source-text", re.sub('(?<=description = ")[^"]*', words, open_text(self.page)))
        ending = self.random.choice(["#apply", "#source .close", "#discard", "reload"])
        if ending == "reload" and not self.studio.held:
            self.page.reload()
        else:
            self.page.click("#apply" if ending == "reload" else ending)
        self.versions.add((self.present[0], words))
        if ending != "#discard":
            self.now((self.present[0], words))

    def undo(self, button="#undo"):
        """It may go to any earlier version. A stopped studio cannot read typed text, so it is left alone."""
        if self.running and self.page.is_enabled(button):
            with self.studio.holding("disk", "opening"):
                self.page.click(button)
                self.present = self.shown()
            assert self.present in self.versions

    def redo(self):
        self.undo("#redo")

    def play(self):
        page = self.page
        go(page, "Play")
        at_card(page, self.card)
        if self.card > 2 and self.random.random() < 0.4:
            page.click("#new-deal")
            self.card = 1
        elif self.card < 15:
            page.press("#tray", "p" if self.card > 1 else " ")
            self.card += 1
        at_card(page, self.card)
        self.last_card = max(self.last_card, self.card)
        go(page, "Paint")

    def reload(self):
        self.page.reload()

    def second_tab(self):
        self.page = self.visit(self.studio, beside=self.page)
        self.tabs.append(self.page)
        if len(self.tabs) > 2:
            self.tabs.pop(0).close()

    def change_on_disk(self):
        self.on_disk = (self.on_disk[0], f"disk {next(self.numbers)}")
        self.file.with_name("new").write_text(text_of(self.on_disk))
        self.file.with_name("new").replace(self.file)

    def overtake(self):
        """The user goes on, and saves, before the page has noticed a change on disk."""
        with self.studio.holding("disk", "opening"):
            self.change_on_disk()
            self.random.choice([self.paint, self.type])()
            checked(self.page)
            self.save()

    def stop_or_start(self):
        (self.studio.stop if self.running else self.studio.start)()
        self.running = not self.running
        for tab in self.tabs:
            expect(tab.locator("#stopped")).to_be_visible(visible=not self.running)

    def save(self):
        if self.on_disk == self.base:
            with self.page.expect_response("**/api/save"):
                save(self.page)
        else:
            self.page.click("#save")
            choice = self.random.choice(["#keep-mine", "#keep-theirs", "#conflict .close"])
            self.page.click(choice)
            if choice == "#conflict .close":
                return
            self.versions.add(self.on_disk)
            self.present = self.present if choice == "#keep-mine" else self.on_disk
            expect(self.page.locator("#file-state")).to_have_text("Saved")
        self.on_disk = self.base = self.present

    def walk(self, look):
        """All that Redo and then Undo lead to."""
        found = {look()}
        for button in ("#redo", "#undo"):
            while self.page.is_enabled(button):
                self.page.click(button)
                found.add(look())
        return found

    def finish(self):
        if not self.running:
            self.stop_or_start()
            self.settle()
        self.page = self.visit(self.studio, beside=self.page)
        for tab in self.tabs:
            tab.close()
        with self.studio.holding("disk", "opening"):
            assert self.shown() == self.present
            assert self.versions <= self.walk(self.shown)
            go(self.page, "Play")
            at_card(self.page, self.card)
            while self.page.is_enabled("#undo") and f"Card {self.last_card} " not in self.count():
                with self.page.expect_response("**/api/play"):
                    self.page.click("#undo")
                self.page.evaluate("() => new Promise((done) => setTimeout(done, 100))")
            assert f"Card {self.last_card} " in self.count()

    def count(self):
        return self.page.text_content("#card-count")


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_version_disappears(visit, serve, harbour, seed):
    session = Session(visit, serve, harbour, Random(seed))
    for _ in range(STEPS):
        print(session.step(), session.present)  # noqa: T201 - the steps that led to a failure
    session.finish()
