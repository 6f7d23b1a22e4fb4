"""`fitspress pad`: its pages, its files and its refusals."""

import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from pypdf import PdfReader

from fitspress.products.pad import PadOptions, pad_pdf, plan_pad
from fitspress.spec import load
from tests.support.lettering import faults_in, lines_on
from tests.support.measure import MM, pages_of


@pytest.fixture
def make(run, tmp_path):
    def write(*arguments):
        run("pad", "fits", "-o", tmp_path / "pad.pdf", *arguments)
        return tmp_path / "pad.pdf"

    return write


def cut_and_pile(pdf, columns, rows):
    """The lines of text on each sheet, from the top of the pad, after cutting the stack into equal parts."""
    pages = pages_of(pdf)
    piles = [[[] for _page in pages] for _pile in range(columns * rows)]
    for depth, page in enumerate(pages):
        for line in lines_on(page):
            x, y = line.box[:2]
            piles[int(y / page.height * rows) * columns + int(x / page.width * columns)][depth].append(line)
    return [sheet for pile in piles for sheet in pile]


def number_of(sheet):
    return int(max((line for line in sheet if line.text.isdigit()), key=lambda line: line.points).text)


@pytest.mark.parametrize(
    ("options", "columns", "rows"),
    [
        ("", 2, 2),
        ("--size a5", 1, 2),
        ("--size a7", 2, 4),
        ("--paper letter", 2, 2),
        ("--paper letter --size half-letter", 1, 2),
        ("--paper a3 --size a6", 2, 4),
    ],
)
@pytest.mark.parametrize("sheets", [1, 9])
def test_cutting_the_stack_leaves_the_sheets_in_order(make, options, columns, rows, sheets):
    pile = cut_and_pile(make("--sheets", sheets, *options.split()), columns, rows)
    assert [number_of(sheet) for sheet in pile[:sheets]] == list(range(1, sheets + 1))
    assert not any(pile[sheets:])
    assert len(pile) - sheets < columns * rows


def test_the_cover_ends_up_on_top_and_is_not_counted(make):
    cover, *sheets = cut_and_pile(make("--sheets", 7, "--cover", "--title", "<Club> & (Co)\\"), 2, 2)
    assert "Standard rules · 7 sheets" in [line.text for line in cover]
    assert [number_of(sheet) for sheet in sheets] == list(range(1, 8))
    assert all("<Club> & (Co)\\" in [line.text for line in sheet] for sheet in sheets)


def test_cut_marks_lie_on_the_cuts_and_the_binding_strip_is_clear(make):
    (page,) = pages_of(make("--sheets", 3))
    ink = page.raster(4).min(axis=2) < 250
    assert ink[8 * 4, 105 * 4 - 1 : 105 * 4 + 1].any()
    assert ink[288 * 4, 105 * 4 - 1 : 105 * 4 + 1].any()
    assert ink[594 - 1 : 594 + 1, 8 * 4].any()
    assert ink[594 - 1 : 594 + 1, 202 * 4].any()
    for top in (0, 594):
        assert not ink[top + 2 : top + 47, : 102 * 4].any()
        assert ink[top + 49 : top + 56, : 102 * 4].any()


def test_names_head_the_columns_in_any_script(make):
    (page,) = pages_of(make("--sheets", 1, "--names", "Łukasz, Ελένη,Дмитрий", "--names", "Zoe\u0308"))
    names = sorted((line for line in lines_on(page) if 26 < line.box[1] < 34), key=lambda line: line.box[0])
    assert [line.text for line in names] == ["Players", "Łukasz", "Ελένη", "Дмитрий", "Zoë"]


def test_in_other_styles_each_name_has_sheets_of_its_own(make):
    pile = cut_and_pile(make("--style", "player", "--names", "Ana,Ben,Cy"), 2, 2)
    owners = [line.text for sheet in pile for line in sheet if line.text in ("Ana", "Ben", "Cy")]
    assert owners == ["Ana", "Ben", "Cy"] * 14


@pytest.mark.slow
@pytest.mark.parametrize("style", ["table", "player", "solo", "pencil"])
def test_a_long_name_shrinks_to_six_points_and_is_then_refused(run, tmp_path, style):
    sizes = []
    lengths = [4, 12, 16, 20, 32, 40, 48, 64]
    for length in lengths:
        name, path = "n" * length, tmp_path / f"{length}.pdf"
        try:
            run("pad", "fits", "--style", style, "--names", f"{name},B,C,D", "--sheets", 4, "-o", path)
        except AssertionError:
            break
        sizes.append(next(line.points for line in lines_on(pages_of(path)[0]) if line.text == name))
    assert 6 <= sizes[-1] < 8 < sizes[0]
    assert faults_in(tmp_path / f"{lengths[len(sizes) - 1]}.pdf") == []
    refused = run("pad", "fits", "--style", style, "--names", f"{name},B,C,D", "-o", path, status=1)
    assert "even at 6 points" in refused.stderr
    assert not path.exists()


@pytest.mark.parametrize(("size", "per_page"), [("a6", 4), ("a5", 2)])
def test_fillable_adds_an_empty_field_in_each_blank_and_keeps_names_as_text(make, size, per_page):
    pdf = make("--fillable", "--names", "Ελένη,Ben", "--sheets", per_page, "--size", size)
    fields = PdfReader(pdf).get_fields()
    assert len(fields) == per_page * 2 * (12 + 4 + 1)  # rules, rounds and the total
    assert not any(field.get("/V") for field in fields.values())
    (page,) = pages_of(pdf)
    assert "Ελένη" in page.text
    for annotation in PdfReader(pdf).pages[0]["/Annots"]:
        left, bottom, right, top = (float(edge) * MM for edge in annotation.get_object()["/Rect"])
        assert right - left > top - bottom > 4
        assert page.text_in((left, page.height - top, right - left, top - bottom)) == ""
    assert not PdfReader(make("--sheets", 1)).get_fields()


def test_a_fillable_pad_has_one_font_for_its_clear_named_fields(make):
    pdf = make("--fillable")
    content, fields = pdf.read_bytes(), PdfReader(pdf).get_fields()
    assert content.startswith(b"%PDF-1.7")
    assert content.count(b"/Helvetica") == 1 and len(content) < 750_000
    assert len({field["/TU"] for field in fields.values()}) == len(fields) == 2720
    assert fields["sheet-3-score-6"]["/TU"] == "3 · Player 2, Full Rows, Dots"
    assert b"/MK" not in content  # no ground, and no border


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "pages", "cell"), [("", 4, 25), ("--large-pieces page --paper letter", 16, 50)]
)
def test_the_caller_gets_each_piece_large(make, options, pages, cell):
    _sheets, *large, caller = pages_of(make("--style", "pencil", "--sheets", 4, *options.split()))
    pieces = load("fits").game.pieces
    assert len(large) == pages and "Caller" in caller.text
    names = [word for page in large for word in page.text.split() if word in {piece.name for piece in pieces}]
    assert names == [piece.name for piece in pieces]
    red = large[0].raster(1).astype(int)
    columns = np.flatnonzero(((red[..., 0] > 150) & (red[..., 1] < 110)).any(axis=0))
    assert np.ptp(columns) > 3 * cell  # the first piece, I3
    assert min(page.ink_margin() for page in large) >= 6.4
    assert len(pages_of(make("--style", "pencil", "--sheets", 4, "--large-pieces", "none"))) == 2


def test_svg_is_one_page_unless_more_is_asked_for(run, tmp_path):
    run("pad", "fits", "-o", tmp_path / "one" / "Pad.SVG")
    assert [path.name for path in (tmp_path / "one").iterdir()] == ["Pad.SVG"]
    root = ElementTree.parse(tmp_path / "one" / "Pad.SVG").getroot()
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("210mm", "297mm", "0 0 210 297")
    run("pad", "fits", "--style", "pencil", "--sheets", 9, "-o", tmp_path / "more" / "pad.svg")
    names = {path.name for path in (tmp_path / "more").iterdir()}
    assert names == {
        "pad.svg",
        "pad-02.svg",
        "pad-03.svg",
        "pad-caller.svg",
        "pad-pieces.svg",
        *(f"pad-pieces-{n}.svg" for n in (2, 3, 4)),
    }


def test_a_shorter_svg_pad_removes_only_its_own_unedited_pages(run, tmp_path):
    run("pad", "fits", "--sheets", 16, "-o", tmp_path / "p[1].svg")
    run("pad", "fits", "-o", tmp_path / "p[1]-2026.svg")
    edited = tmp_path / "p[1]-03.svg"
    edited.write_bytes(edited.read_bytes().replace(b"#ffffff", b"#ffeeee", 1))
    assert "Removed 2 pages" in run("pad", "fits", "-o", tmp_path / "p[1].svg").stderr
    assert {path.name for path in tmp_path.iterdir()} == {"p[1].svg", "p[1]-03.svg", "p[1]-2026.svg"}


def test_the_summary_names_the_file_and_the_boxed_games_rules(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said = run("pad", "mini-fits").stdout
    assert "--rules published" in said
    assert "mini-fits-pad.pdf: print 10 A4 pages" in said.splitlines()[-1]
    assert (tmp_path / "output" / "mini-fits-pad.pdf").read_bytes() == pad_pdf(
        plan_pad(load("mini-fits").game, PadOptions())
    )
    assert "boxed" not in run("pad", "mini-fits", "--rules", "published").stdout


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--sheets 0", "from 1 to 10,000"),
        ("--sheets 10001", "from 1 to 10,000"),
        ("--names 太郎", "U+592A"),
        ("--title שלום", "HEBREW"),
        ("--title " + "W" * 80, "even at 6 points"),
        ("--names a,b,c,d,e,f,g,h,i", "room for 8 names"),
        ("--names a,b,c --players 2", "from 3 to 8"),
        ("--style solo --players 2", "no columns"),
        ("--style player --names a,b,c --sheets 2", "--sheets 3"),
        ("--style pencil --size a7 --sheets 2", "--sheets 4"),
        ("--size a4 --paper letter", "larger than Letter"),
        ("--size a7 --players 8", "--size a4, a5, a6"),
        ("--paper 20x30", "--paper 100x140"),
        ("--fillable --sheets 10000", "or fewer"),
        ("--fillable -o pad.svg", "no form fields"),
        ("-o pad.docx", ".pdf or .svg"),
        ("--rules house", "published"),
    ],
)
def test_what_cannot_work_is_refused_with_the_fix(run, tmp_path, monkeypatch, options, said):
    monkeypatch.chdir(tmp_path)
    assert said in run("pad", "fits", *options.split(), status=1).stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_thousand_sheets_are_under_a_megabyte_and_size_grows_no_faster_than_the_count(make):
    sizes = np.array([make("--sheets", count, "--size", "a4").stat().st_size for count in (1000, 3000)])
    assert sizes[0] < 1_000_000
    assert sizes[1] <= 3 * sizes[0]


def test_a_pad_loads_no_heavy_library(tmp_path):
    command = [
        sys.executable,
        "-X",
        "importtime",
        "-m",
        "fitspress",
        "pad",
        "fits",
        "--style",
        "pencil",
        "--cover",
    ]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "reportlab" in loaded
    assert not loaded & {"numba", "numpy", "svgwrite"}
