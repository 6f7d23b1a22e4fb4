"""Seeded sessions over many documents: no board leaves the shelf or the disk unless the user chose that.

Every board has a name of its own. The test keeps, for each document, the names that each step of its history
should have, with the pieces that were added to it, and knows nothing of how the page keeps them.
"""

import os
import re
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from fitspress.products.checks.specs import load_checked
from tests.studio import game_screen
from tests.studio.page import cell, checked, my_work, open_text, press
from tests.studio.sources import SOURCES, board, for_input, pack
from tests.website.acting import link_of

pytestmark = pytest.mark.slow
SEEDS = int(os.environ.get("FITSPRESS_SESSIONS", 2))
STEPS = 36
NEW_SHAPES = ("I1", "I2", "I4")  # which neither FITS nor Mini FITS has
SHOWN = """(wanted) => {
    const chips = [...document.querySelectorAll("#pack:not([hidden]) .chip")].map((chip) => chip.title);
    return String(chips.length ? chips : [document.querySelector("#name").value]) === String(wanted);
}"""


class Document:
    """Each step is the names of its boards, which of them is in hand, and the shapes of its own pieces."""

    def __init__(self, names, size=12):
        self.steps, self.at, self.size = [(tuple(names), 0, {})], 0, size

    @property
    def names(self):
        return self.steps[self.at][0]

    @property
    def in_hand(self):
        return self.steps[self.at][1]

    @property
    def pieces(self):
        return self.steps[self.at][2]

    def change(self, names=None, in_hand=None, pieces=None):
        in_hand, pieces = (
            self.in_hand if in_hand is None else in_hand,
            self.pieces if pieces is None else pieces,
        )
        step = (tuple(names or self.names), in_hand, pieces)
        self.steps += [self.steps[self.at], step] if self.at + 1 < len(self.steps) else [step]
        self.at = len(self.steps) - 1

    def rename(self, name):
        self.change([name if index == self.in_hand else old for index, old in enumerate(self.names)])


class Session:
    def __init__(self, visit, serve, file, random, pdf):
        self.random, self.file, self.pdf, self.numbers = random, file, pdf, count(1)
        self.on_disk, self.pieces_on_disk = ("North", "South", "West"), {}
        file.write_text(pack("Lakes", *self.on_disk))
        self.studio = serve(file.name)
        self.page = visit(self.studio)
        self.document = self.own = Document(self.on_disk)
        self.shelf = {self.id_in_hand(): self.own}
        self.kinds = random.sample([*SOURCES, "pdf", "link", "gallery", "typo"], len(SOURCES) + 4)

    def step(self):
        opening = [self.open] * (5 if self.kinds else 0)
        editing = [
            self.add,
            self.add,
            self.replace,
            self.remove,
            self.swap,
            self.choose,
            self.rename,
            self.type,
            self.edit_game,
            self.edit_game,
            self.edit_game,
        ]
        others = [self.undo, self.browsers_undo, self.switch, self.delete, self.save, self.save, self.reload]
        action = self.random.choice(opening + editing + others)
        action()
        self.settle()
        return action.__name__

    def settle(self):
        self.page.wait_for_function(SHOWN, arg=list(self.document.names))
        checked(self.page)
        expect(self.page.locator("#name")).to_have_value(self.document.names[self.document.in_hand])
        game = load_checked(self.file).game
        assert tuple(each.name for each in game.boards) == self.on_disk
        assert {each.name for each in game.pieces if "Tile" in each.name} == self.pieces_on_disk.keys()

    def new_name(self):
        return f"Isle {next(self.numbers)}"

    def id_in_hand(self):
        found = my_work(self.page).locator("li:has([aria-current=true])").get_attribute("data-id")
        self.page.keyboard.press("Escape")
        return found

    def open(self):
        page, kind, name = self.page, self.kinds.pop(), self.new_name()
        if kind == "link":
            page.evaluate("link => location.hash = `spec=${link}`", link_of(board(name)))
        elif kind == "gallery":
            press(page, "#start-from")
            press(page, page.locator("#shelves").get_by_role("button", name=(name := "Pairs"), exact=True))
        elif kind == "pdf":
            page.set_input_files("#upload", for_input({"kit.pdf": self.pdf}))
            name = "Printed"
        elif kind == "typo":
            page.set_input_files("#upload", for_input({"t.toml": f"{board(name)}[oops\n".encode()}))
            press(page, "#unreadable button")
            expect(page.locator("#source-text")).not_to_have_value("")
            page.fill("#source-text", board(name))
            press(page, "#apply")
        else:
            page.set_input_files("#upload", for_input(SOURCES[kind](name)))
        self.document = Document([name], 10 if kind == "mini" else 12)
        self.settle()
        self.shelf[self.id_in_hand()] = self.document

    def bring(self, button):
        """A board from a file. One for another game changes nothing in a pack."""
        page, kind, name = self.page, self.random.choice(list(SOURCES)), self.new_name()
        press(page, button)
        expect(page.locator("#gallery")).to_be_visible()
        page.set_input_files("#upload", for_input(SOURCES[kind](name)))
        if (10 if kind == "mini" else 12) == self.document.size:
            expect(page.locator("#gallery")).to_be_hidden()
            return name
        expect(page.locator("#trouble-title")).to_have_text("Nothing was changed")
        press(page, "#trouble-close")
        press(page, "#gallery .close")
        return None

    def is_pack(self):
        return self.page.is_visible("#pack")

    def add(self):
        names = self.document.names
        if not self.is_pack():
            press(self.page, "#make-pack")
            self.document.change([*names, "Board 2"], 1)
        elif name := self.bring("#add-board"):
            self.document.change([*names, name], len(names))

    def replace(self):
        if self.is_pack() and (name := self.bring("#replace-board")):
            self.document.rename(name)

    def remove(self):
        names, in_hand = list(self.document.names), self.document.in_hand
        if len(names) > 1:
            index = self.random.randrange(len(names))
            del names[index]
            self.in_the_list(index, "close", names, min(in_hand - (index < in_hand), len(names) - 1))

    def swap(self):
        names, in_hand = list(self.document.names), self.document.in_hand
        if len(names) > 1:
            names[:2] = names[1], names[0]
            self.in_the_list(0, "down", names, {0: 1, 1: 0}.get(in_hand, in_hand))

    def in_the_list(self, index, tool, names, in_hand):
        press(self.page, "#open-pack")
        press(self.page, self.page.locator("#pack-list li").nth(index).locator(f"[data-tool={tool}]"))
        self.document.change(names, in_hand)
        self.settle()
        if self.random.random() < 0.5:
            self.page.keyboard.press("Control+z")
            self.document.at -= 1
        press(self.page, "#pack-dialog .close")

    def choose(self):
        index = self.random.randrange(len(self.document.names))
        if index != self.document.in_hand:
            press(self.page, self.page.locator(".chip").nth(index))
            self.document.change(in_hand=index)

    def rename(self):
        self.page.focus("#name")
        self.page.keyboard.press("Control+a")
        self.page.keyboard.type(name := self.new_name())
        cell(self.page, 1, 1).focus()
        self.document.rename(name)

    def type(self):
        old, name = self.document.names[self.document.in_hand], self.new_name()
        text = open_text(self.page)
        start = re.search(f'name = "({old})"', text)
        self.page.eval_on_selector(
            "#source-text",
            "(box, span) => { box.focus(); box.setSelectionRange(...span) }",
            list(start.span(1)),
        )
        self.page.keyboard.type(name)
        press(self.page, "#apply")
        self.document.rename(name)

    def look_at_game(self):
        press(self.page, "nav [href='#game']")
        shown = game_screen.names(self.page, "pieces")
        assert {name for name in shown if "Tile" in name} == self.document.pieces.keys()

    def edit_game(self):
        if not self.is_pack():
            self.add()
            self.settle()
        self.look_at_game()
        for _ in range(2):
            pieces = dict(self.document.pieces)
            with_one = [self.rename_piece, self.remove_piece, self.combine_and_undo] if pieces else []
            adding = [self.add_piece] * 2 if len(pieces) < len(NEW_SHAPES) else []
            self.random.choice([*adding, *with_one, self.shrink_and_undo])(pieces)
            if self.random.random() < 0.2:
                self.page.reload()
            self.look_at_game()
        press(self.page, "nav [href='#paint']")

    def add_piece(self, pieces):
        name, shape = f"Tile {next(self.numbers)}", min(set(NEW_SHAPES) - set(pieces.values()))
        game_screen.add_piece(self.page, shape, name)
        self.document.change(pieces=pieces | {name: shape})

    def rename_piece(self, pieces):
        old, name = self.random.choice(list(pieces)), f"Tile {next(self.numbers)}"
        game_screen.use(self.page, "Edit", "pieces", old)
        self.page.fill("#piece-name", name)
        game_screen.confirm(self.page, "piece")
        pieces[name] = pieces.pop(old)
        self.document.change(pieces=pieces)

    def remove_piece(self, pieces):
        game_screen.remove_pieces(self.page, name := self.random.choice(list(pieces)))
        del pieces[name]
        self.document.change(pieces=pieces)

    def combine_and_undo(self, pieces):
        name = self.random.choice(list(pieces))
        if not {"L3", name} <= set(game_screen.names(self.page, "build")):
            return  # Undo has led back to a version in which they were combined
        game_screen.use(self.page, "Combine", "build", "L3", name)
        expect(game_screen.tile(self.page, "build", f"L3 or {name}")).to_be_visible()
        self.document.change()
        self.undo()

    def shrink_and_undo(self, _pieces):
        if self.page.is_visible("#own-pack"):
            press(self.page, "#own-pack")
            expect(self.page.locator("#own-pack")).to_be_hidden()
            self.document.change()
        game_screen.propose_size(self.page, 5, 7)
        game_screen.confirm(self.page, "size")
        self.document.change()
        self.undo()
        expect(self.page.locator("#game-size")).to_have_text(f"6 × {self.document.size}")

    def undo(self):
        if self.document.at:
            press(self.page, "#undo")
            self.document.at -= 1

    def browsers_undo(self):
        """As from its menu. It reaches back into every field that was ever typed in."""
        for _ in range(8):
            self.page.evaluate("document.execCommand('undo')")

    def switch(self, id_=None):
        id_ = id_ or self.random.choice(list(self.shelf))
        press(self.page, my_work(self.page).locator(f"[data-id='{id_}'] .document"))
        self.document = self.shelf[id_]

    def delete(self):
        others = [id_ for id_, each in self.shelf.items() if each not in (self.own, self.document)]
        if others:
            id_ = self.random.choice(others)
            press(self.page, my_work(self.page).locator(f"[data-id='{id_}'] [data-tool=bin]"))
            is_sure = self.random.random() < 0.5
            press(self.page, "#delete" if is_sure else "#deleting [data-closes]")
            if is_sure:
                del self.shelf[id_]
            expect(self.page.locator("#documents li")).to_have_count(len(self.shelf))
            press(self.page, "#my-work .close")

    def save(self):
        is_file = self.document is self.own
        with self.page.expect_response("**/api/save") if is_file else self.page.expect_download():
            self.page.keyboard.press("Control+s")
        expect(self.page.locator("#file-state")).to_have_text("Saved")
        if is_file:
            self.on_disk, self.pieces_on_disk = self.document.names, self.document.pieces

    def reload(self):
        self.page.reload()

    def finish(self, visit):
        while self.kinds:
            self.open()
        self.page = visit(self.studio, beside=self.page)
        for id_ in self.shelf:
            self.switch(id_)
            self.settle()
            if self.document.pieces:
                self.look_at_game()
                press(self.page, "nav [href='#paint']")
        expect(my_work(self.page).locator("li")).to_have_count(len(self.shelf))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_board_disappears(visit, serve, tmp_path, run, seed):
    (tmp_path / "printed.toml").write_text(board("Printed"))
    run("build", tmp_path / "printed.toml", "--format", "pdf", "--players", 1, "-o", tmp_path)
    pdf = (tmp_path / "printed/kit.pdf").read_bytes()
    session = Session(visit, serve, tmp_path / "lakes.toml", Random(seed), pdf)
    for _ in range(STEPS):
        print(session.step(), session.document.names)  # noqa: T201 - the steps that led to a failure
    session.finish(visit)
