"""No command replaces, moves or removes a file that it has read."""

from pathlib import Path

import pytest

import fitspress
from tests.support import art

GRID = 'game = "{}"\ngrid = """\n' + ". . . . . .\n" * 10 + '"""\n'
BOARD = GRID.format("mini-fits")


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def on_disk():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def with_logo(name):
    return {"b.toml": f'{BOARD}[art]\nlogo = "{name}"', name: art.svg()}


ANALYZE = "analyze b.toml --games 10 --log"
CLASHES = {
    "a logo": (with_logo("logo.svg"), "pad b.toml -o logo.svg"),
    "by another path": (with_logo("art/logo.svg"), "pad b.toml -o art/../art/logo.svg"),
    "a later page": (with_logo("p-02.svg"), "pad b.toml --sheets 12 -o p.svg"),
    "in a kit's folder": (with_logo("b/svg/inserts-01.svg"), "build b.toml --format svg -o ."),
    "names": ({"class.svg": "Ana\nBen\n"}, "pad fits --names-file class.svg -o class.svg"),
    "the spec": ({"b.toml": BOARD}, f"{ANALYZE} b.toml"),
    "a parent": ({"b.toml": GRID.format("g.toml"), "g.toml": 'extends = "mini-fits"'}, f"{ANALYZE} g.toml"),
    "a font": ({"b.toml": BOARD, "f.ttf": art.font("a")}, f"{ANALYZE} f.ttf --font f.ttf"),
    "the config": ({"b.toml": BOARD, "c.toml": 'paper = "a4"'}, f"{ANALYZE} c.toml -o r.pdf"),
}


@pytest.mark.parametrize(("files", "command"), CLASHES.values(), ids=CLASHES)
def test_a_command_that_would_write_over_its_input_changes_nothing(run, monkeypatch, files, command):
    monkeypatch.setenv("FITSPRESS_CONFIG", "c.toml")
    write(files)
    before = on_disk()
    assert "This command reads that file" in run(*command.split(), status=1).output
    assert on_disk() == before


@pytest.mark.parametrize("command", ["puzzles fits --count 1", "calibrate", "pad fits"])
def test_an_input_is_known_through_a_link(run, command):
    write({"f.ttf": art.font("a")})
    Path("out.pdf").symlink_to("f.ttf")
    before = on_disk()
    assert "file-exists" in run(*command.split(), "--font", "f.ttf", "-o", "out.pdf", status=1).output
    assert on_disk() == before


def test_a_kit_is_not_rebuilt_over_itself(run):
    write({"b.toml": BOARD})
    run("build", "b.toml", "--only", "kit")
    before = on_disk()
    assert "reads that file" in run("build", "output/b/kit.pdf", "--paper", "letter", status=1).output
    assert on_disk() == before


def test_the_api_keeps_its_inputs_too():
    write(with_logo("b/svg/inserts-01.svg"))
    with pytest.raises(fitspress.ProblemError, match="reads that file"):
        fitspress.build("b.toml", ".", formats="svg")


@pytest.mark.parametrize(
    ("first", "page", "second"),
    [
        ("pad b.toml --sheets 12 -o p.svg", "p-03.svg", "pad b.toml --sheets 1 -o p.svg"),
        ("build b.toml --format svg -o .", "b/svg/inserts-01.svg", "build b.toml --format pdf -o ."),
    ],
)
def test_an_earlier_output_that_became_an_input_is_not_cleared_away(run, first, page, second):
    write({"b.toml": BOARD})
    run(*first.split())
    write({"b.toml": f'{BOARD}[art]\nlogo = "{page}"'})
    run(*second.split())
    assert Path(page).exists()
