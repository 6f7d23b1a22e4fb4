"""The print says what the engine does, measured on the written files."""

from dataclasses import replace
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Page, at
from fitspress.drawing.theme import THEMES, Style
from fitspress.engine import RULE_KINDS, ZONES, Deck, IllegalMove, Piece, Results, normalise
from fitspress.export.pdf import pdf_bytes
from fitspress.parts.art.legend import legend, scoring_label
from fitspress.parts.art.zones import zone_swatch
from fitspress.parts.manual.drop_pictures import drop_pictures
from fitspress.parts.manual.examples import forbidden_tuck
from fitspress.products.checks.specs import load_checked
from fitspress.spec.editing import with_results
from fitspress.words import translator
from tests.support.lettering import faults_in, lines_on
from tests.support.measure import pages_of

ROOT = Path(__file__).parents[2]
ADVANCED = ROOT / "tests/frozen/format-1/further.toml"


def printed(pdf, page=None):
    pages = pages_of(pdf)
    return " ".join(
        line.text for each in (pages if page is None else [pages[page]]) for line in lines_on(each)
    )


def built(run, folder, spec, part, *flags):
    run("build", spec, "--only", part, "--players", 1, "--format", "pdf", "-o", folder, *flags)
    return next(folder.rglob(f"{part}.pdf"))


def test_every_kind_of_rule_has_a_line_and_one_name():
    board = load_checked(ADVANCED).board
    board = replace(board, scoring=replace(board.scoring, full_row=1))
    names = {entry.rule.kind: entry.name for entry in legend(board, translator()) if entry.rule}
    assert names.keys() == RULE_KINDS.keys()
    assert all(scoring_label(kind.key) == names[name] for name, kind in RULE_KINDS.items() if kind.key)


@pytest.mark.parametrize("theme", THEMES)
def test_an_insert_tells_a_stranger_every_rule(run, tmp_path, theme):
    pdf = built(run, tmp_path, ADVANCED, "inserts", "--theme", theme)
    words = printed(pdf)
    for entry in legend(load_checked(ADVANCED).board, translator()):
        assert entry.words in words
    assert "0 0 1 +1 2 +3 3 +6" in words and "Pieces rest on walls" in words
    assert faults_in(pdf) == []


def test_zones_differ_without_colour():
    def ink(key):
        page = Page(20, 20, (at(10, 10, zone_swatch(key, 20, THEMES["mono"])),))
        return np.asarray(pages_of(pdf_bytes([page], key))[0]._page.render(2).to_pil().convert("L")) < 200

    inside = [ink(key)[12:-12, 12:-12] for key in ZONES]
    unlike = [(one != other).sum() / (one | other).sum() for one, other in combinations(inside, 2)]
    assert min(unlike) > 0.4  # the net is the slanted lines and as many again


def test_a_house_rule_is_everywhere_and_the_figures_leave_it_out(run, tmp_path):
    found, spec, par = load_checked(ADVANCED), tmp_path / "words.toml", 12
    spec.write_bytes(with_results(found.sources[0], found.game, found.board, Results(par, 30)))
    (rule,) = found.board.house_rules
    for part in ("inserts", "rules"):
        words = printed(built(run, tmp_path / part, spec, part))
        assert rule.text in words and f"Par {par}*" in words and "* Par and perfect leave out" in words
    for style in ("table", "player", "pencil"):
        run("pad", spec, "--style", style, "-o", tmp_path / "pad.pdf")
        assert rule.name in [line.text for line in lines_on(pages_of(tmp_path / "pad.pdf")[0])]
    run("pad", spec, "--style", "solo", "-o", tmp_path / "pad.pdf")
    assert f"{par}*" in printed(tmp_path / "pad.pdf", 0)


def test_a_set_of_five_is_printed_as_five(run, tmp_path):
    board = tmp_path / "five.toml"
    board.write_text('grid = """\n' + "A.....\n" * 5 + "......\n" * 7 + '"""\n[scoring]\nset_size = 5\n')
    assert "5×" in printed(built(run, tmp_path, board, "inserts"))
    run("pad", board, "-o", tmp_path / "pad.pdf")
    assert "5×" in printed(tmp_path / "pad.pdf", 0)


def test_the_pencil_game_gives_its_scoring_in_words(run, tmp_path):
    run("pad", "fits", "--style", "pencil", "-o", tmp_path / "pad.pdf")
    sheet, caller = printed(tmp_path / "pad.pdf", 0), printed(tmp_path / "pad.pdf", -1)
    for board in load_checked("fits").game.boards:
        assert all(
            entry.sentence in sheet and entry.sentence in caller for entry in legend(board, translator())
        )


def game_of(width, height, *drawings):
    pieces = tuple(
        Piece(
            f"P{n}",
            normalise((x, y) for y, row in enumerate(d.split("/")) for x, c in enumerate(row) if c == "#"),
        )
        for n, d in enumerate(drawings)
    )
    names = tuple(piece.name for piece in pieces)
    fits = load_checked("fits/1").game
    board = replace(fits.boards[0], grid=fits.boards[0].grid.blank(width, height))
    return replace(
        fits,
        width=width,
        height=height,
        pieces=pieces,
        deck=Deck.of(names, names[:1], names),
        boards=(board,),
    )


def test_no_tucking_shows_a_refused_move_or_has_no_picture():
    bars = game_of(4, 6, "##", "###", "####", "#", "##/##")
    before, move = forbidden_tuck(bars, bars.boards[0])
    with pytest.raises(IllegalMove, match="tucked"):
        before.play(move)
    assert "No tucking" in [title for title, _, _ in drop_pictures(bars, Style.named())]
    ((title, text, _),) = drop_pictures(game_of(4, 6, "#", "#"), Style.named())
    assert title == "Straight down" and "under an overhang" in text and "stick out at the top" in text


@pytest.mark.parametrize("size", [(2, 6), (3, 3), (6, 12), (16, 24)])
def test_a_tick_or_a_cross_hides_no_piece(size):
    game, style = game_of(*size, "##/#.", "###", "##/##", "####", "#"), Style.named()
    yellow = tuple(bytes.fromhex(style.theme.players[3].base[1:]))

    def showing(items):
        page = pages_of(pdf_bytes([Page(40, 40, (at(5, 5, *items),))], ""))[0]
        return (np.asarray(page._page.render(4).to_pil().convert("RGB")) == yellow).all(axis=2).sum()

    for _, _, draw in drop_pictures(game, style):
        position, verdict = draw(Box(0, 0, 26, 28))
        assert showing([position, verdict]) == showing([position]) > 0


def test_the_holders_page_says_that_our_boards_differ():
    assert "boards 2 to 4" in (ROOT / "docs/boxed-game.md").read_text(encoding="utf-8")
