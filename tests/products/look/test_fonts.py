"""A designer's font, in front of ours."""

from io import BytesIO

import numpy as np
import pytest
import resvg_py
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfReader

import fitspress
from tests.support import art
from tests.support.lettering import faults_in
from tests.support.measure import pages_of

NAME = "湖のゲーム 호수"
GRID = "\n".join([". . . . . ."] * 12)


@pytest.mark.slow
@pytest.mark.parametrize("postscript", [False, True])
def test_a_name_in_chinese_japanese_or_korean_is_set_and_stays_text(design, printed, postscript):
    assert [problem.code for problem in fitspress.check(design(name=NAME))] == ["unsettable-text"]
    face = ("Face.otf", art.font(NAME.replace(" ", ""), postscript=postscript))
    folder = printed(design({"font": face}, name=NAME), formats="pdf,svg")
    for name in ("rules", "inserts", "cards", "pad"):
        assert NAME in pages_of(folder / f"{name}.pdf")[0].text
        assert faults_in(folder / f"{name}.pdf") == []
    top = pages_of(folder / "rules.pdf")[0].raster(4)[:140]
    drawn = resvg_py.svg_to_bytes(
        svg_path=str(folder / "svg/rules-01.svg"), width=840, dpi=96, background="white"
    )
    same = np.asarray(Image.open(BytesIO(bytes(drawn))).convert("RGB"))[:140, :840]
    assert (np.abs(top[:, :840].astype(int) - same).max(axis=2) > 150).mean() < 0.003


def test_the_flag_serves_every_command_that_prints(run, tmp_path):
    board, face = tmp_path / "board.toml", tmp_path / "elsewhere.ttf"
    board.write_text(f'name = "湖"\ngrid = """\n{GRID}"""', encoding="utf-8")
    face.write_bytes(art.font("湖山田"))
    assert "--font" in run("check", board, status=1).output
    run("check", board, "--font", face)
    run("pad", board, "--font", face, "--names", "山田,Ana", "-o", tmp_path / "pad.pdf")
    run("puzzles", board, "--font", face, "--count", 3, "--booklet", "-o", tmp_path / "book.pdf")
    run("analyze", board, "--font", face, "--games", 50, "-o", tmp_path / "report.pdf")
    run("calibrate", "--font", face, "-o", tmp_path / "test.pdf")
    kit = fitspress.build(board, tmp_path, font=face, backs="duplex") / "kit.pdf"
    for pdf in (tmp_path / "pad.pdf", tmp_path / "book.pdf", tmp_path / "report.pdf", kit):
        assert any("湖" in page.text for page in pages_of(pdf)), pdf.name
    assert "山田" in pages_of(tmp_path / "pad.pdf")[0].text


def test_a_font_leaves_no_trace_on_the_next_kit(design, printed):
    before = (printed(design()) / "kit.pdf").read_bytes()
    wide = design({"font": ("Wide.ttf", art.font("0123456789+aeiosS", advance=640))})
    changed = (printed(wide) / "kit.pdf").read_bytes()
    assert changed != before and changed == (printed(wide) / "kit.pdf").read_bytes()
    assert (printed(design()) / "kit.pdf").read_bytes() == before


@pytest.mark.parametrize("name", ["بحيرة", "אגם", "झील", "ทะเล"])
def test_a_script_that_needs_shaping_is_refused_even_by_a_font_that_has_it(design, name):
    (problem,) = fitspress.check(design({"font": ("Face.ttf", art.font(set(name)))}, name=name))
    assert problem.code == "unsettable-text" and "right to left" in problem.hint


@pytest.mark.parametrize(
    "content", [b"", art.font("a")[:300], art.font("a", embedding=2)], ids=["empty", "cut", "locked"]
)
def test_a_bad_font_is_refused_in_its_place(design, run, tmp_path, content):
    spec = design({"font": ("Face.ttf", content)})
    assert [(p.code, p.place.line) for p in fitspress.check(spec)] == [("bad-art", 5)]
    assert "bad-art" in run("pad", "fits", "--font", tmp_path / "Face.ttf", status=1).output


@pytest.mark.parametrize(
    ("flags", "cause"), [(0x200, "its outlines"), (0x108, "a part of it"), (3, "it in a PDF")]
)
def test_a_font_whose_flags_forbid_a_subset_of_its_outlines_is_refused(design, flags, cause):
    (problem,) = fitspress.check(design({"font": ("Face.ttf", art.font("a", embedding=flags))}))
    assert problem.code == "bad-art" and f"does not allow {cause}" in problem.message


@pytest.mark.parametrize("flags", [0, 4, 8, 6])
def test_the_letters_in_a_pdf_keep_the_flags_of_their_font(design, run, tmp_path, flags):
    run("pad", design({"font": ("F.ttf", art.font("ae", embedding=flags))}), "-o", tmp_path / "pad.pdf")
    reader = PdfReader(tmp_path / "pad.pdf")
    objects = (reader.get_object(number) for number in reader.xref[0])
    own = [each for each in objects if isinstance(each, dict) and "Custom" in each.get("/FontName", "")]
    assert {TTFont(BytesIO(each["/FontFile2"].get_data()))["OS/2"].fsType for each in own} == {flags}


def test_a_web_font_is_told_apart_from_a_name(run):
    said = run("pad", "fits", "--font", "x.woff", status=1).output
    assert "cannot read a .woff file" in said and ".ttf" in said and "font's name" not in said


def test_the_name_of_a_font_is_not_taken_for_its_file(run):
    assert "not a font's name" in run("pad", "fits", "--font", "Arial", status=1).output
