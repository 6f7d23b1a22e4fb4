"""A custom kit.pdf carries all that is needed to build it again."""

import json
import re
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

from fitspress.drawing.fonts import font_file
from fitspress.engine import Results
from fitspress.products.checks.specs import load_all, load_checked
from fitspress.products.kit import KitOptions
from fitspress.products.kit.plan import plan_kit_with_source
from fitspress.spec import load
from fitspress.spec.editing import with_results
from fitspress.spec.one_file import one_file
from fitspress.spec.toml_text import toml_document
from tests.spec.samples import FITS, joined, toml

FONT = str(font_file("bold"))
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="red"/></svg>'
)
POCKET = {
    "players": 2,
    "width": 4,
    "height": 5,
    "holder": "frame",
    "pieces": {"I4": "####", "L 3": "#.\n##\n", "O4": "##\n##"},
    "decks": {"start": ["I4", "L 3"], "build": ["I4", "L 3", "O4"]},
    "scoring": {"dot": -2},
    "solo_ranks": [1, 5],
    "rule_sets": {"hard": {"dot": -3, "start_card": "choose", "description": "No mercy"}},
}


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        content = "# private\n" + toml_document(content).replace('"""\n .', '"""\n# private\n .')
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


class Designer:
    """Makes a legal spec of any shape, spread over files and folders."""

    def __init__(self, seed):
        self.random = random = Random(seed)
        self.shape = ["pack", "game", "board", "--pack"][seed % 4]
        self.base = random.choice(["fits", "mini-fits", "own", "own", "variant"])
        self.size = {"fits": (6, 12), "mini-fits": (6, 10), "own": (4, 5), "variant": (6, 12)}[self.base]

    def some(self, **keys):
        return {key: value for key, value in keys.items() if self.random.random() < 0.5}

    def credit(self):
        author = self.random.choice(['Zoë "Z" O\'Neil', "Иван"])
        return self.some(author=author, version="1.2", license="CC BY 4.0", description="Calm \\ water")

    def art(self, folder):
        photo = BytesIO()
        Image.new("RGB", (900, 900), (self.random.randrange(255), 90, 40)).save(photo, "JPEG")
        files = {"logo": ("art/logó.svg", LOGO), "cover": ("cover.jpg", photo.getvalue())}
        if self.random.random() < 0.2:
            files["font"] = ("Face.ttf", Path(FONT).read_bytes())
        chosen = self.some(**files)
        for name, content in chosen.values():
            write(f"{folder}/{name}", content)
        return self.some(color="#14532D", accent="fb2") | {key: name for key, (name, _) in chosen.items()}

    def board(self, further=True):
        width, height = self.size
        cells = self.random.sample([(x, y) for x in range(width) for y in range(height - 1)], 9)

        def drawn(marks):
            return "".join(
                "".join(f" {marks.get((x, y), '.')}" for x in range(width)) + "\n" for y in range(height)
            )

        marks = dict(zip(cells, ["3", "-5", "A", "A", "0"], strict=False))
        marks |= {(0, height - 1): "X"} if self.random.random() < 0.4 else {}
        board = self.some(name="Lake #1", label="L", rule_sets={"Hard": {"full_row": 3}}) | self.credit()
        board |= {"grid": drawn(marks), "scoring": {"set_size": 2} | self.some(full_row=2, full_column=1)}
        board |= self.some(symbols={"A": {"points": [0, 1, 5]}})
        if further and self.random.random() < 0.5:
            zones = {"a": {"name": "Reeds", "clear": 4}, "B": {"points": [2, 0, -1]}}
            board |= {"zone_map": drawn(dict(zip(cells[4:], "aabb", strict=False))), "zones": zones}
        if further:
            letters = drawn(dict(zip(cells[6:], 'W"É', strict=True)))
            board |= self.some(letter_map=letters, house_rules=[{"name": "Words", "text": "Score 2 a word."}])
        return board

    def game(self):
        """What the spec calls its game."""
        if self.base == "own":
            write("in/games/base/pocket.toml", POCKET | {"boards": ["gone.toml"]} | self.credit())
            layer = {"extends": "base/pocket.toml", "art": self.art("in/games")} | self.some(name="Pocket")
            return write("in/games/pocket.toml", layer | self.some(scoring={"full_row": 1}))[3:]
        if self.base == "variant":
            layer = {"extends": "fits", "players": 2} | self.some(scoring={"dot": 0}, name="Ours")
            return write("in/games/fits.toml", layer)[3:]
        return self.base

    def listed(self, number, game):
        form = self.random.choice(["inline", "toml", "csv", "bundled"])
        if form == "inline" and self.shape != "--pack":
            return self.board()
        if form == "bundled" and self.base in ("fits", "mini-fits"):
            return f"{self.base}/2"
        if form != "csv":
            return write(f"in/board {number}.toml", self.board() | {"game": game})[3:]
        rows = [row.split() for row in self.board(further=False)["grid"].splitlines()]
        text = f"# private\n# game = {game}\n# set_size = 2\n# author = Me\n{joined(rows, ',')}"
        return write(f"in/sheet {number}.csv", text)[3:]

    def arguments(self):
        game = self.game()
        if self.shape == "board":
            name = write("in/lakes.toml", self.board() | {"game": game, "art": self.art("in")})
            spec = load(name)
            return [write(name, with_results(spec.sources[0], spec.game, spec.board, Results(4, 9)))]
        boards = [self.listed(number, game) for number in range(self.random.randint(1, 3))]
        if self.shape == "--pack":
            return [*(name if name[-1].isdigit() else f"in/{name}" for name in boards), "--pack", "lakes"]
        top = (
            {"extends": game, "boards": boards, "art": self.art("in")}
            | self.some(name="Lakes")
            | self.credit()
        )
        top |= {"expansion": True} if self.shape == "pack" else self.some(solo_ranks=[3, 9])
        return [write("in/lakes.toml", top | self.some(scoring={"broken_set": -1}))]


def attachments(pdf):
    return {name: content for name, (content,) in PdfReader(pdf).attachments.items()}


def loaded(arguments, rules="standard"):
    names, pack = (arguments[:-2], arguments[-1]) if "--pack" in arguments else (arguments, None)
    return load_all(names, rules, pack=pack, strict=False)[0]


def without_keys(game):
    """A game's key is the name of its file, which is not passed on."""
    return replace(game, key="", base=None), game.added, game.removed


def source_files(spec):
    return plan_kit_with_source(spec, KitOptions(players=1, only=("kit",))).source


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(48))
def test_one_file_is_the_same_checked_game(seed):
    arguments = Designer(seed).arguments()
    spec = loaded(arguments)
    text = one_file(spec)
    assert "private" not in text
    write("again/lakes.toml", text)
    for file in (spec.game.art.logo, spec.game.art.cover, spec.game.art.font):
        if file:
            write(f"again/{file.name}", file.content)
    for rules in ["standard"] if "--pack" in arguments else spec.rule_sets:
        game, again = loaded(arguments, rules).game, load_checked("again/lakes.toml", rules).game
        assert without_keys(again) == without_keys(game)
    assert one_file(load_checked("again/lakes.toml")) == text


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_kit_built_from_its_attachments_is_the_same_kit(run, seed):
    options = ["--format", "pdf", "--only", "kit", "--players", "1", "--lang", ["en", "de"][seed % 3 == 0]]
    arguments = Designer(seed).arguments()
    run("build", *arguments, *options, "-o", "first")
    saved = [write(f"saved/{name}", data) for name, data in attachments("first/lakes/kit.pdf").items()]
    (spec,) = (name for name in saved if name.endswith(".toml"))
    font = ["--font", FONT] if loaded(arguments).game.art.font else []
    run("build", spec, *options, *font, "-o", "second")
    first, second = Path("first/lakes/kit.pdf"), Path("second", Path(spec).stem, "kit.pdf")
    assert attachments(second).keys() == attachments(first).keys()
    if len(saved) == 1:
        assert second.read_bytes() == first.read_bytes()
        return
    # Pictures are encoded afresh, so their last bits may differ.
    for ours, theirs in zip(pypdfium2.PdfDocument(first), pypdfium2.PdfDocument(second), strict=True):
        one, other = (page.render(0.5).to_numpy().astype(int) for page in (ours, theirs))
        assert (abs(one - other) > 60).mean() < 0.0005


def test_boards_for_games_that_score_differently_keep_their_scoring():
    write("harsh.toml", {"extends": "fits", "scoring": {"dot": -4}})
    write("a.toml", toml())
    write("b.toml", toml(before='game = "harsh.toml"\n'))
    spec = loaded(["b.toml", "a.toml", "fits/2", "--pack", "p"])
    again = load_checked(write("again/p.toml", one_file(spec)))
    assert [board.scoring.dot for board in again.game.boards] == [-4, -1, -1]


def test_the_summary_names_the_attachments_and_a_viewer_finds_them(run):
    write("logó.svg", LOGO)
    write("Bay.toml", toml(before='name = "Bay"\n', after='[art]\nlogo = "logó.svg"\n'))
    said = run("build", "Bay.toml", "--format", "pdf").output
    assert re.search(r"kit\.pdf carries its source.*Bay\.toml, logo\.png.*--no-source", said)
    viewer = pypdfium2.PdfDocument("output/Bay/kit.pdf")
    found = [viewer.get_attachment(index) for index in range(viewer.count_attachments())]
    assert [file.get_name() for file in found] == ["Bay.toml", "logo.png"]
    assert Image.open(BytesIO(bytes(found[1].get_data()))).getpixel((100, 100)) == (255, 0, 0, 255)
    assert attachments("output/Bay/inserts.pdf") == {}


def test_no_source_leaves_them_out(run):
    write("Bay.csv", joined(FITS, ","))
    assert "source" not in run("build", "Bay.csv", "--format", "pdf", "--no-source").output
    assert attachments("output/Bay/kit.pdf") == {}
    assert json.loads(Path("output/Bay/manifest.json").read_text())["files"]["kit.pdf"]


@pytest.mark.parametrize("name", ["fits", "fits/3", "expeditions"])
def test_a_bundled_spec_has_none(name):
    assert source_files(load(name)) == ()


def test_a_font_for_one_run_is_not_passed_on():
    (file,) = source_files(load_checked(write("a.toml", toml()), font=FONT))
    assert b"font" not in file.content
