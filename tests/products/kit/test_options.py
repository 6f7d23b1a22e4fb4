"""Reprints, other holders, the config file, and what is refused."""

import re
import shlex
from pathlib import Path

import pytest

from tests.products.kit.measuring import drawn_shape, same_box
from tests.support.measure import pages_of

FROZEN_CONFIG = Path(__file__).parents[2] / "frozen/config-1.toml"


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("FITSPRESS_CONFIG", str(tmp_path / "config.toml"))
    return tmp_path / "config.toml"


def test_a_lost_piece_is_reprinted_alone(build):
    kit = build("fits", "--colors", "Red", "--pieces", "u5")
    assert [(e["id"], e["side"]) for e in kit.entries()] == [
        ("piece-U5-red", "front"),
        ("piece-U5-red", "back"),
    ]
    assert "1 sheet of A4" in kit.result.stdout


def test_a_lost_colour_is_reprinted_alone(build):
    kit = build("fits", "--colors", "yellow")
    assert {e["kind"] for e in kit.entries()} == {"piece", "insert", "board", "stand"}
    assert all(entry["id"].endswith("-yellow") for entry in kit.entries())


@pytest.mark.parametrize(("placing", "offset"), [(("--grid-offset", "4,12.5"), (4, 12.5)), ((), (3.2, 26.8))])
@pytest.mark.parametrize("stem", ["inserts", "outline"])
def test_the_grid_goes_where_the_holder_needs_it(build, placing, offset, stem):
    kit = build("fits", "--only", stem, "--players", 1, "--cell", 13.6, "--insert-size", "88x190", *placing)
    for entry in kit.entries("insert"):
        x, y, width, height = entry["box_mm"]
        assert (width, height) == (88, 190)
        assert entry["grid_mm"] == pytest.approx([x + offset[0], y + offset[1], 81.6, 163.2], abs=0.01)
        paths = kit.page_of(entry).paths
        assert any(same_box(path.box, entry["grid_mm"]) for path in paths)
        assert any(same_box(path.box, entry["box_mm"]) for path in paths)


def test_a_kerf_parts_the_edges_that_were_shared(build):
    kit = build("mini-fits", "--kerf", 0.4, "--players", 1)
    fronts = [e for e in kit.entries(side="front") if e["kind"] in ("piece", "start-card", "build-card")]
    shapes = [((e["file"], e["page"]), drawn_shape(kit, e)) for e in fronts]
    assert min(a.distance(b) for p, a in shapes for q, b in shapes if p == q and a is not b) > 0.8


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [
        "--cell 7.9",
        "--cell 41",
        "--cell 0.6",
        "--paper 8.5x11",
        "--card-size 2.5x3.5",
        "--insert-size 4x8.5",
        "--kerf 16",
        "--clearance 9",
        "--thickness -1",
        "--players 5",
        "--players 0",
        "--bleed 30",
        "--margin 70",
        "--paper 21x29.7",
        "--paper 5000x300",
        "--back-offset 30,-1",
        "--paper 100x140 --card-size poker",
        "--insert-size 80x200",
        "--insert-size 100x200 --grid-offset 20,30",
        "--grid-offset -1,20",
    ],
)
def test_what_cannot_work_is_refused_with_values_that_do(run, tmp_path, arguments):
    base = (
        "build",
        "mini-fits",
        "-o",
        tmp_path / "out",
        "--format",
        "pdf",
        "--only",
        "cards" if "--players" in arguments else "cards,outline",  # the quick edition has no outline
        *arguments.split(),
    )
    hint = run(*base, status=1).stderr.partition("hint:")[2]
    assert not (tmp_path / "out").exists()
    fixes = re.findall(r"--[a-z-]+ -?[\w.]*\w(?:,-?[\d.]*\d)?", hint)
    assert fixes
    for fix in fixes:
        run(*base, *shlex.split(fix))


@pytest.mark.parametrize(
    "arguments", ["--paper b9", "--format doc", "--only pies", "--cell nan", "--back-offset 1", "--format="]
)
def test_wrong_usage_exits_with_2(run, tmp_path, arguments):
    assert (
        arguments.split()[0].rstrip("=") in run("build", "-o", tmp_path, *arguments.split(), status=2).stderr
    )


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("fits --colors pink", "red, green"),
        ("fits --pieces Z9", "I3, L3"),
        ("fits/1 --only cards", "Build its game"),
    ],
)
def test_an_unknown_name_is_answered_with_the_known_ones(run, tmp_path, arguments, said):
    assert said in run("build", "-o", tmp_path, *arguments.split(), status=1).stderr


def test_a_missing_extra_gives_its_install_line(run, tmp_path, monkeypatch):
    monkeypatch.setattr("fitspress.extras.find_spec", lambda name: None if name == "ezdxf" else object())
    assert 'pip install "fitspress[cut]"' in run("build", "--format", "dxf", "-o", tmp_path, status=1).stderr


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "Letter"), ("fr_CA", "Letter"), ("de_DE.UTF-8", "A4"), ("C", "A4")]
)
def test_the_paper_follows_the_locale(run, tmp_path, monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert f"of {paper}." in run("build", "fits/1", "--format", "pdf", "-o", tmp_path).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "said", "unsaid"),
    [
        (
            (),
            (
                "One-sided",
                "glue the blank sides",
                "knife and a ruler",
                "3 layers",
                "sticky tack",
                "quick way",
            ),
            ("moved",),
        ),
        (
            ("--backs", "duplex", "--flip", "short", "--back-offset", "1.5,-2"),
            ("short edge", "1.5 mm right"),
            ("One-sided",),
        ),
        (("--backs", "manual"), ("Learn your printer", "long edge"), ("glue the blank sides",)),
        (
            ("--layout", "spaced", "--thickness", 2, "--paper", "letter"),
            ("with scissors", "4 layers", "Letter"),
            ("A4",),
        ),
    ],
)
def test_the_guide_describes_the_options_chosen(build, arguments, said, unsaid):
    guide = build("fits", *arguments).text("guide.pdf")
    assert [text for text in (*said, *unsaid) if text in guide] == list(said)


def test_the_config_file_remembers_and_flags_win(run, tmp_path, config):
    arguments = ("build", "fits/1", "--format", "pdf", "-o", tmp_path)
    assert "config" not in run(*arguments).stdout.replace(str(tmp_path), "")
    run("calibrate", "--paper", "legal", "--back-offset", "1.5,-2", "--remember", "-o", tmp_path / "test.pdf")
    config.write_text(config.read_text() + "# my note\n")
    run(*arguments, "--cell", "13.6", "--insert-size", "88x190", "--remember")
    assert "# my note" in config.read_text()
    said = run(*arguments).stdout
    assert (
        f"{config}: --paper legal --back-offset 1.5,-2 --cell 13.6 --insert-size 88x190" in said
        and "of Legal" in said
    )
    assert "of A4" in run(*arguments, "--paper", "a4").stdout
    assert "config file" not in run(*arguments, "--no-config").stdout


@pytest.mark.parametrize(
    ("encoding", "newline", "space"),
    [("utf-8", "\n", " "), ("utf-8-sig", "\r\n", " "), ("utf-16", "\r", "\xa0")],
)
def test_a_config_file_of_format_1_opens_whole(run, tmp_path, config, encoding, newline, space):
    config.write_text(FROZEN_CONFIG.read_text().replace(" ", space), encoding=encoding, newline=newline)
    said = run("build", "fits/1", "--format", "pdf", "-o", tmp_path).stdout
    assert (
        "--paper letter --flip short --back-offset 1.5,-2 --cell 13.6 --insert-size 88x190 --grid-offset 3,20"
        in said
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("papr = 'a4'", ":1:1"),
        ("\ncell = 'big'", ":2:1"),
        ("format = 2", "Upgrade"),
        ("paper = a4", "not valid TOML"),
    ],
)
def test_a_bad_config_file_is_refused_and_kept(run, tmp_path, config, text, said):
    config.write_text(text)
    assert said in run("build", "fits/1", "--paper", "a4", "--remember", "-o", tmp_path, status=1).stderr
    assert config.read_text() == text


@pytest.mark.parametrize(
    ("paper", "offset"), [("a4", (0, 0)), ("letter", (1.5, -2)), ("148x210", (0, 0)), ("297x210", (0, 0))]
)
def test_the_test_page_reads_true(run, tmp_path, paper, offset):
    run("calibrate", "--paper", paper, "--back-offset", "{},{}".format(*offset), "-o", tmp_path / "test.pdf")
    front, back = pages_of(tmp_path / "test.pdf")
    assert min(front.ink_margin(), back.ink_margin()) >= 6.4
    centre = (front.width / 2, front.height / 2)
    cross = next(path for path in front.paths if len(path.lines) == 2 and path.box[2] > 80)
    assert (cross.lines[0][0][0], cross.lines[1][0][1]) == pytest.approx(centre, abs=0.01)

    # A mark that lies on the cross names the offset that would put the backs there.
    rungs = [path.lines for path in back.paths if len(path.lines) == 2 and path.stroke == (0, 0, 0)]
    assert len(rungs) == 21
    for upright, level in rungs:
        (x, top), (_, bottom) = upright
        assert float(
            back.text_in((x - 8, top + 0.5, 7, bottom - top - 0.7)).replace("−", "-")
        ) == pytest.approx(x - centre[0], abs=0.02)
        (left, y), (right, _) = level
        label = back.text_in((left + 0.5, y + 1, right - left - 1.1, 7)).replace("−", "-").replace(" ", "")
        assert float(label) == pytest.approx(y - centre[1], abs=0.02)

    corner = next(path for path in front.paths if len(path.lines[0]) == 3 and path.box[3] > 50)
    inner_edge = corner.box[0] + corner.stroke_width / 2
    marks = [path.lines[0] for path in front.paths if path.stroke == (0, 0, 0) and len(path.lines) == 1]
    assert len(marks) == 15
    for (x, top), (_, bottom) in marks:
        percent = int(front.text_in((x + 0.5, top + 1, 10, bottom - top - 2)).rstrip("%"))
        assert (x - inner_edge) * percent / 100 == pytest.approx(85.6, abs=0.03)
