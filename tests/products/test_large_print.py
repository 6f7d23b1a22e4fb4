"""Large print, measured on the written PDFs."""

import json
import re

import pytest

import fitspress
from fitspress.products.pad import STYLES, PadOptions, pad_pdf, plan_pad
from fitspress.products.puzzles import BookOptions, book_pdf, make_book
from fitspress.spec import bundled_games
from fitspress.studio.messages import Message
from fitspress.studio.print_form import PrintForm
from fitspress.words import LANGUAGES
from tests.support.decks import DOCKSIDE, game_of
from tests.support.lettering import faults_in, lines_on, small_figures, smallest_letter
from tests.support.measure import pages_of
from tests.support.pads import once_through

EVERYWHERE = [
    pytest.param(paper, language, marks=() if (paper, language) == ("letter", "de") else pytest.mark.slow)
    for paper in ("a4", "letter")
    for language in LANGUAGES
]
FITS = fitspress.load("fits")
NAMES = "Ada Lovelace,Ben,Chloé,Maximilian Schneider,Eve"
IN_SMALL_PICTURES = r"\d*0|[+−]\d+|\d×?"


def built(folder, spec="fits", **options):
    """A large-print kit's folder, and the parts in its manifest."""
    folder = fitspress.build(spec, folder, large_print=True, **{"format": "pdf", "players": 1, **options})
    return folder, json.loads((folder / "manifest.json").read_text(encoding="utf-8"))


def pad_of(game=FITS, **options):
    pad = plan_pad(game, PadOptions.read({"large_print": True, **options}))
    return pad_pdf(once_through(pad))


def check_is_large_print(pdf):
    assert smallest_letter(pdf) >= 16
    assert [text for text in small_figures(pdf, 16) if not re.fullmatch(IN_SMALL_PICTURES, text)] == []
    assert faults_in(pdf) == []


@pytest.mark.parametrize(("paper", "language"), EVERYWHERE)
def test_a_kit_has_16_points_and_a_sheet_for_each_board_of_20_mm_cells(tmp_path, paper, language):
    folder, manifest = built(tmp_path, paper=paper, lang=language)
    assert (folder.name, manifest["edition"]) == ("fits-quick", "quick")
    check_is_large_print(folder / "kit.pdf")
    boards = [part for part in manifest["parts"] if part["kind"] == "insert"]
    assert [board["page"] for board in boards] == [1, 2, 3, 4]
    for board, page in zip(boards, pages_of(folder / "inserts.pdf"), strict=True):
        x, y, width, height = board["grid_mm"]
        assert width / 6 == height / 12 == manifest["cell_mm"] >= 20
        assert any(path.box == pytest.approx((x, y, width, height), abs=0.02) for path in page.paths)
        assert all(line.points >= 16 for line in lines_on(page) if x < line.box[0] < x + width)
        assert (manifest["cell_mm"] + 0.5) * 13 > page.height - 20, "larger cells would fit"
    (bar,) = (part for part in manifest["parts"] if part["id"] == "piece-I3-red")
    assert sorted(bar["box_mm"][2:]) == [manifest["cell_mm"], 3 * manifest["cell_mm"]]
    assert {tuple(sorted(p["box_mm"][2:])) for p in manifest["parts"] if "card" in p["kind"]} == {(76, 116)}


@pytest.mark.slow
@pytest.mark.parametrize("spec", [*bundled_games(), "dockside"])
def test_every_game_comes_in_large_print(tmp_path, spec):
    if spec == "dockside":
        (spec := tmp_path / "dockside.toml").write_text(DOCKSIDE)
    game = fitspress.load(spec)
    folder, _manifest = built(tmp_path, spec, theme="mono", backs="duplex", paper="letter", only="kit")
    pdfs = [folder / "kit.pdf", *(pad_of(game, style=style, paper="letter") for style in STYLES)]
    pictured = {letter for board in game.boards for _cell, letter in board.grid.letters}
    for pdf in pdfs:
        lines = (line for page in pages_of(pdf) for line in lines_on(page))
        small = {line.text for line in lines if line.points < 16 and any(map(str.isalpha, line.text))}
        assert small <= pictured and faults_in(pdf) == []


def test_a_board_has_the_cells_of_its_game_and_a_ruler_of_true_length(tmp_path):
    folder, manifest = built(tmp_path, "playground/7", lang="de")
    assert manifest["cell_mm"] == built(tmp_path, only="pieces")[1]["cell_mm"]
    (page,) = pages_of(folder / "inserts.pdf")
    (ruler,) = (path for path in page.paths if len(path.lines) == 42)
    assert ruler.box[2] == pytest.approx(40, abs=0.01) and "40 mm" in page.text


def test_a_cell_that_is_given_is_the_most_and_a_stored_one_does_not_hold(run, tmp_path, monkeypatch):
    (config := tmp_path / "config.toml").write_text("cell = 14\n")
    monkeypatch.setenv("FITSPRESS_CONFIG", str(config))
    command = ("build", "fits/1", "--large-print", "--players", 1, "--only", "inserts", "-o", tmp_path)
    for given, cell in (((), 21), (("--cell", 18), 18), (("--cell", 25), 21)):
        assert f"cells of {cell} mm" in run(*command, *given).output
    form = PrintForm({"cell": 14.0})
    assert "cell" not in form.answers("kit", Message({"chosen": {"large_print": "true"}}))
    assert form.answers("kit", Message({"chosen": {"large_print": "false"}}))["cell"] == "14"


def test_a_large_cell_alone_points_to_large_print(run, tmp_path):
    command = ("build", "fits/1", "--players", 1, "--only", "inserts", "--format", "pdf", "-o", tmp_path)
    assert "--large-print" in run(*command, "--cell", 25).output
    assert "--large-print" not in run(*command).output


@pytest.mark.parametrize(
    ("options", "cause", "way_out"),
    [
        ({"edition": "full"}, "does not come in large print", "--edition quick"),
        ({"cell": 12}, "figures are too small", "13.5"),
        ({"paper": "a5"}, "too small", "--paper a4"),
        ({"card_size": "small"}, "'START' is too long", "--card-size"),
    ],
)
def test_what_cannot_be_large_is_refused_and_never_shrunk(tmp_path, options, cause, way_out):
    with pytest.raises(fitspress.ProblemError) as refused:
        built(tmp_path, "mini-fits", **options)
    (problem,) = refused.value.problems
    assert cause in problem.message and way_out in problem.hint
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "language"), EVERYWHERE)
@pytest.mark.parametrize("style", [*STYLES, "tournament"])
def test_a_pad_has_16_points(style, paper, language):
    names = NAMES if style in ("table", "tournament") else "Maximilian Schneider"
    games = 1 if style == "tournament" else None
    options = {"style": style, "names": names, "games": games, "large_pieces": "none"}
    check_is_large_print(pad_of(paper=paper, lang=language, cover=True, **options))


def test_a_name_that_would_shrink_is_refused():
    name = "Hubert Wolfeschlegelsteinhausenbergerdorff"
    plan_pad(FITS, PadOptions.read({"names": f"{name},Ben", "size": "a4"}))
    with pytest.raises(fitspress.ProblemError, match="Wolfeschlegel"):
        pad_of(names=f"{name},Ben,Cy,Di")


def test_form_fields_grow_with_their_boxes():
    def first_field(**options):
        page = next(plan_pad(FITS, PadOptions.read({"fillable": True, **options})).pages())
        return page.fields[0].box

    field = first_field(large_print=True)
    frames = [path.box for path in pages_of(pad_of())[0].paths if path.stroke and path.box[2] > 190]
    assert field.height > 1.8 * first_field().height
    assert any(abs(y - field.y) < 0.5 for _x, y, _width, _height in frames)


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "language"), EVERYWHERE)
def test_a_book_has_16_points(paper, language):
    options = BookOptions.read({"large_print": True, "count": 4, "paper": paper, "lang": language})
    check_is_large_print(book_pdf(make_book(FITS, options)))


@pytest.mark.slow
def test_a_book_of_any_deck_has_16_points():
    options = BookOptions.read({"large_print": True, "count": 4, "paper": "letter", "lang": "de"})
    check_is_large_print(book_pdf(make_book(game_of(DOCKSIDE), options)))


def test_a_booklet_needs_pages_as_large_as_a_book_has(run, tmp_path):
    command = ("puzzles", "fits", "--large-print", "--booklet", "-o", tmp_path / "book.pdf")
    assert "leave out --booklet" in run(*command, status=1).output
