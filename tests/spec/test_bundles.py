"""A ZIP file, a kit's PDF and files that come together open as the spec that they hold."""

import tomllib
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter

import fitspress
from fitspress.problems import ProblemError
from fitspress.products.opening import open_document
from fitspress.spec import inspect, limits, load, unpack
from fitspress.spec.zip_files import zipped
from tests.spec.samples import FITS, MINI, ONE, POCKET, checked, joined, toml, workbook
from tests.support import art

FROZEN = Path(__file__).parents[1] / "frozen"
SAVED = Path(__file__).parents[1] / "cases/saved-files"
KIT = (FROZEN / "art-1/kit.pdf").read_bytes()
LOGO = (FROZEN / "art-1/pack/art/fish.svg").read_bytes()
BOARD = toml(before="# mine\n", after='[art]\nlogo = "art/Fish.svg"\n').encode()


def opened(document):
    return inspect(document.name, reader=document.read).accepted()


def refusal(files):
    with pytest.raises(ProblemError) as caught:
        open_document(files)
    return caught.value.problems[0]


def resaved(change):
    writer, saved = PdfWriter(), BytesIO()
    writer.add_blank_page(100, 100)
    for name, (content,) in PdfReader(BytesIO(KIT)).attachments.items():
        writer.add_attachment(name, content)
    change(writer)
    writer.write(saved)
    return saved.getvalue()


@pytest.mark.parametrize("name", ["art-1/kit.pdf", "studio-2/lakes.zip"])
def test_what_the_second_release_saved_opens_with_its_art(name):
    game = load(FROZEN / name).game
    assert game.kind == "pack" and game.art.logo.content.startswith(b"<")
    assert opened(open_document({Path(name).name: (FROZEN / name).read_bytes()})).game == game


def test_a_released_kit_is_the_pack_that_it_was_built_from():
    kit, pack = (load(FROZEN / "art-1" / name).game for name in ("kit.pdf", "pack/lakes.toml"))
    assert (kit.boards, kit.credit, kit.art.font) == (pack.boards, pack.credit, pack.art.font)


def test_a_board_of_a_kit_is_named_by_its_number_or_as_messages_name_it():
    by_number = load(FROZEN / "art-1/kit.pdf/2")
    assert by_number.board == load(FROZEN / "art-1/kit.pdf").game.boards[1]
    assert load(by_number.sources[0].name).game == by_number.game


def test_a_kit_builds_the_same_kit_again(run, tmp_path):
    (tmp_path / "bay.toml").write_text(toml(before='name = "Bay"\nauthor = "Jo"\n'))
    options = ("--only", "kit", "--format", "pdf", "--players", 1, "--no-config")
    run("build", tmp_path / "bay.toml", *options, "-o", tmp_path / "one")
    run("build", tmp_path / "one/bay/kit.pdf", *options, "-o", tmp_path / "two")
    assert (tmp_path / "two/bay/kit.pdf").read_bytes() == (tmp_path / "one/bay/kit.pdf").read_bytes()


def test_results_are_not_saved_into_a_kit(run):
    assert (
        "inside kit.pdf cannot be changed"
        in run("analyze", FROZEN / "art-1/kit.pdf", "--save", status=1).output
    )


@pytest.mark.parametrize(
    "files",
    [
        {"kit (1).PDF": KIT},
        {"download": KIT},
        {"kit.pdf": resaved(lambda writer: writer.add_attachment("notes.doc", b"from a viewer"))},
        {"lakes.zip": zipped({"lakes/cards.pdf": b"%PDF-", "lakes/kit.pdf": KIT, "lakes/README.txt": b"Hi"})},
    ],
    ids=["renamed", "no ending", "saved again", "its folder, zipped"],
)
def test_a_kit_however_it_arrives(files):
    assert open_document(files) == open_document({"kit.pdf": KIT})


@pytest.mark.parametrize(
    ("name", "content", "code", "cause"),
    [
        ("cards.pdf", (FROZEN / "kit-1/mini-fits/cards.pdf").read_bytes(), "no-source", "no board or game"),
        ("kit.pdf", KIT[: len(KIT) // 2], "bad-bundle", "damaged"),
        ("kit.pdf", b"<html>Not found</html>", "bad-bundle", "damaged"),
        ("kit.pdf", resaved(lambda writer: writer.encrypt("secret")), "bad-bundle", "password"),
        ("a.zip", zipped({"a.toml": BOARD})[:-30], "bad-bundle", "damaged"),
        ("a.zip", zipped({"fish.svg": LOGO}), "no-source", "no board or game"),
        ("a.zip", zipped({"a.toml": BOARD, "b.toml": BOARD}), "several-specs", "'a.toml' and 'b.toml'"),
        ("a.zip", zipped({"a.toml": b" " * 2**21}), "file-too-large", "1 MB"),
        ("a.zip", zipped({f"{n}.toml": b"" for n in range(201)}), "file-too-large", "200 specs"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_terminal_and_the_studio_give_the_same_cause(name, content, code, cause):
    (problem,) = checked({name: content}).problems
    assert problem.code == refusal({name: content}).code == code and cause in problem.message


def test_attachments_past_the_limit_are_not_unpacked(monkeypatch):
    monkeypatch.setattr(limits, "ART_BYTES", 100)
    assert refusal({"kit.pdf": KIT}).code == "file-too-large"


def test_a_changed_byte_in_a_kit_never_gives_another_spec():
    whole = unpack({"kit.pdf": KIT})
    (attachment,) = (each for each in PdfReader(BytesIO(KIT)).attachment_list if each.name.endswith(".toml"))
    packed = attachment.pdf_object["/EF"]["/F"]._data
    for at in range(KIT.index(packed), KIT.index(packed) + len(packed), len(packed) // 12):
        damaged = KIT[:at] + bytes([KIT[at] ^ 4]) + KIT[at + 1 :]
        try:
            assert unpack({"kit.pdf": damaged}) == whole
        except ProblemError as error:
            assert error.problems[0].code == "bad-bundle"


@pytest.mark.parametrize(
    "files",
    [
        {"a.toml": BOARD, "fish.svg": LOGO, "holiday.png": b"unused"},
        {"a.zip": zipped({"Bay/a.toml": BOARD, "Bay/art/Fish.svg": LOGO, "__MACOSX/Bay/._a.toml": b"\0"})},
        {"a.zip": zipped({"a.toml": BOARD, "art\\Fish.svg": LOGO, "README.txt": b"Print me."})},
    ],
    ids=["dropped together", "zipped on a Mac", "zipped on Windows"],
)
def test_a_toml_file_is_kept_as_it_is_with_the_pictures_that_it_names(files):
    document = open_document(files)
    assert document.files == {"a.toml": BOARD, "art/Fish.svg": LOGO}
    assert open_document({"saved.zip": zipped(document.files)}) == document


def test_a_toml_file_with_a_slip_keeps_its_pictures():
    document = open_document({"a.zip": zipped({"a.toml": BOARD + b"oops", "art/Fish.svg": LOGO})})
    assert document.files == {"a.toml": BOARD + b"oops", "art/Fish.svg": LOGO}


def test_a_sheet_with_a_logo_becomes_toml():
    sheet = f"# art.logo = fish.svg\n# full_row = 2\n{joined(FITS, ',')}".encode()
    document = open_document({"bay.zip": zipped({"bay.csv": sheet, "fish.svg": LOGO})})
    game = opened(document).game
    assert document.name == "bay.toml" and tomllib.loads(document.content.decode())["name"] == "bay"
    assert (game.boards[0].grid.tokens(), game.boards[0].scoring.full_row) == (FITS, 2)
    assert game.art.logo.content == LOGO


@pytest.mark.parametrize("name", ["a.xlsx", "workbook", "a.zip"])
def test_a_workbook_is_not_taken_for_a_zip_file(name):
    assert opened(open_document({name: workbook(MINI)})).board.grid.tokens() == MINI


@pytest.mark.parametrize("board", [ONE, f'game = "pocket.toml"\n{ONE}'])
def test_a_game_in_several_files_becomes_one(board):
    files = {"one.toml": board.encode(), "pocket.toml": POCKET.encode()}
    document = open_document(files)
    assert list(document.files) == ["pocket.toml"]
    assert opened(document).game == checked(dict(reversed(files.items()))).spec.game


def test_a_board_comes_with_its_game():
    files = {"pocket.toml": POCKET, "one.toml": ONE, "two.toml": f'game = "pocket.toml"\n{ONE}'}
    spec = opened(open_document({name: text.encode() for name, text in files.items()}))
    assert (spec.game.kind, spec.game.name, spec.board.name) == ("board", "Pocket", "two")


def test_what_came_packed_names_no_file_outside(tmp_path):
    (tmp_path / "one.toml").write_text(ONE)
    for name in ("../one.toml", (tmp_path / "one.toml").as_posix()):
        (tmp_path / "a.zip").write_bytes(zipped({"a.toml": POCKET.replace("one.toml", name).encode()}))
        assert [problem.code for problem in inspect(tmp_path / "a.zip").problems] == ["missing-file"]


def test_a_folder_may_be_named_like_a_zip_file(tmp_path):
    (tmp_path / "a.zip").mkdir()
    (tmp_path / "a.zip/b.toml").write_text(toml())
    assert load(tmp_path / "a.zip/b.toml").board.grid.tokens() == FITS


@pytest.mark.parametrize("name", ["starts-at-b2.csv", "last-rows-left-out.xlsx"])
def test_a_sheet_opens_as_the_reading_that_is_picked(name):
    files = {name: (SAVED / name).read_bytes()}
    for index, reading in enumerate(refusal(files).readings):
        spec = opened(open_document(files, index))
        assert (spec.game.key, spec.board.grid.tokens()) == (reading.game, [*map(list, reading.grid)])


def test_a_doubt_about_a_converted_file_is_passed_on():
    document = open_document({"a.csv": f"# name = Café\n{joined(FITS, ',')}".encode("cp1252")})
    assert [problem.code for problem in document.warnings] == ["code-page"]


def test_a_kit_is_read_under_the_rule_set_that_it_was_printed_under(run, tmp_path):
    (tmp_path / "bay.toml").write_text(toml())
    options = ("--only", "kit", "--format", "pdf", "--players", 1, "--no-config")
    run("build", tmp_path / "bay.toml", *options, "--rules", "published", "-o", tmp_path)
    kit = tmp_path / "bay/kit.pdf"
    run("build", kit, *options, "-o", tmp_path / "again")
    assert [each.read_bytes() for each in (tmp_path / "again").glob("*/kit.pdf")] == [kit.read_bytes()]
    assert (fitspress.load(kit).rules, fitspress.load(kit, rules="standard").rules) == (
        "published",
        "standard",
    )
    assert "standard rules" in run("check", kit, "--rules", "standard").stdout
    mixed = ("build", kit, tmp_path / "bay.toml", "--pack", "Bays", *options, "-o", tmp_path)
    assert "Choose one for the pack with --rules" in run(*mixed, status=1).stderr
    run(*mixed, "--rules", "standard")


@pytest.mark.parametrize(
    ("key", "name", "content"),
    [
        ("font", "Face.ttf", lambda: art.font("a", embedding=0x100)),
        ("logo", "logo.svg", lambda: art.svg('<foreignObject width="9" height="9"><p>a</p></foreignObject>')),
    ],
    ids=["font", "logo"],
)
def test_an_older_kit_opens_without_the_art_that_is_now_refused(tmp_path, key, name, content):
    files = {"bay.toml": toml(after=f'\n[art]\n{key} = "{name}"\n').encode(), name: content()}
    writer = PdfWriter()
    writer.add_blank_page(10, 10)
    for file, held in files.items():
        writer.add_attachment(file, held)
        (tmp_path / file).write_bytes(held)
    writer.write(tmp_path / "kit.pdf")
    assert [problem.severity for problem in fitspress.check(tmp_path / "bay.toml")] == ["error"]
    (problem,) = fitspress.check(tmp_path / "kit.pdf")
    assert (problem.severity, problem.code) == ("warning", "art-simplified") and name in problem.message
    assert getattr(fitspress.load(tmp_path / "kit.pdf").art, key) is None


def test_two_zip_files_do_not_hide_each_others_specs():
    files = {
        f"{name}.zip": zipped({"board.toml": toml(grid).encode()})
        for name, grid in (("a", FITS), ("b", MINI))
    }
    assert "'a.zip' and 'b.zip' are separate" in refusal(files).message


def test_a_pack_comes_with_its_boards_and_their_game():
    pack = 'extends = "pocket.toml"\nexpansion = true\nboards = ["boards/two.toml"]\n'
    files = {
        "pocket.toml": POCKET,
        "one.toml": ONE,
        "two.toml": f'game = "../pocket.toml"\n{ONE}',
        "more.toml": pack,
    }
    game = opened(open_document({name: text.encode() for name, text in files.items()})).game
    assert (game.kind, game.name, [board.name for board in game.boards]) == ("pack", "Pocket", ["two"])
