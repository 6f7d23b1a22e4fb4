"""A sheet with titles, gaps and margins opens as its author's board, or gets an error. Never as another."""

import csv
from io import BytesIO, StringIO
from pathlib import Path
from random import Random
from typing import NamedTuple

from openpyxl import Workbook

from fitspress.spec import inspect
from fitspress.spec.editing import with_reading
from tests.spec.samples import reader

HEIGHTS = {"fits": 12, "mini-fits": 10}
EVERY_SHEET_AS_CSV = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"


class Sheet(NamedTuple):
    game: str
    grid: list[list[str]]
    cells: dict[tuple[int, int], str]  # by row and column, from 1
    corner: tuple[int, int]
    flag: str | None  # what --game says


def random_sheet(seed):
    random = Random(seed)
    game = random.choice(list(HEIGHTS))
    height = HEIGHTS[game]
    grid = [["."] * 6 for _ in range(height)]
    spots = random.sample([(y, x) for y in range(height) for x in range(6)], random.choice([7, 9, 14, 24]))
    symbols = ["A"] * random.choice([0, 0, 6])
    for y, x in spots:
        grid[y][x] = symbols.pop() if symbols else random.choice(["1", "2", "3", "-5", "12"])

    named = random.choice(["key", "flag", None])
    texts = [text for text in ("Harbour, north", "# full_row = 1") if random.random() < 0.4]
    texts += [f"# game = {game}"] if named == "key" else []
    random.shuffle(texts)
    down, across = random.choice([(0, 0), (0, 0), (0, 0), (1, 1), (2, 1), (1, 2)])
    cells = {(down + 1 + index, across + 1): text for index, text in enumerate(texts)}
    gap = random.choice([0, 0, 1, 2]) if texts else 0
    top = down + len(texts) + gap + 1
    left = across + 1 + (random.choice([0, 1]) if gap else 0)
    headings = random.choice([None, None, None, None, "ABCDEF", "123456", "both"])
    if headings == "both":
        cells |= {(top + 1 + y, left): str(y + 1) for y in range(height)}
        left += 1
    if headings:
        cells |= {
            (top, left + x): text for x, text in enumerate("ABCDEF" if headings == "both" else headings)
        }
        top += 1
    cells |= {(top + y, left + x): grid[y][x] for y, x in spots}
    if random.random() < 0.3:
        cells[top + height + random.choice([0, 1, 2]), across + 1] = "Made by Jo"
    return Sheet(game, grid, cells, (top, left), game if named == "flag" else None)


def as_csv(cells):
    """As a spreadsheet saves it: from A1, as far as the last row and the last column in use."""
    rows, columns = (range(1, max(spot[axis] for spot in cells) + 1) for axis in (0, 1))
    text = StringIO()
    csv.writer(text).writerows([cells.get((row, column), "") for column in columns] for row in rows)
    return text.getvalue().encode()


def as_workbook(sheets):
    book, saved = Workbook(), BytesIO()
    book.remove(book.active)
    for title, cells in sheets.items():
        sheet = book.create_sheet(title)
        for (row, column), text in cells.items():
            sheet.cell(row, column, int(text) if text.lstrip("-").isdigit() else text)
    book.save(saved)
    return saved.getvalue()


def read(name, content, game=None):
    return inspect(name, reader=reader({name: content}), game=game)


def board(report):
    return report.accepted().game.key, report.spec.board.grid.tokens()


def opens(sheet, name, content):
    """Whether it opens at once. If not, the question must offer its author's board."""
    report = read(name, content, sheet.flag)
    if report.ok:
        assert board(report) == (sheet.game, sheet.grid), as_csv(sheet.cells).decode()
        return True
    offered = [(each.game, [*map(list, each.grid)]) for p in report.problems for each in p.readings]
    assert (sheet.game, sheet.grid) in offered, (report.problems, as_csv(sheet.cells).decode())
    return False


def test_sheets_saved_as_csv():
    opened = [opens(sheet, "a.csv", as_csv(sheet.cells)) for sheet in map(random_sheet, range(120))]
    assert 40 < sum(opened) < 110


def test_sheets_saved_as_workbooks():
    opened = [
        opens(sheet, "a.xlsx", as_workbook({"a": sheet.cells})) for sheet in map(random_sheet, range(20))
    ]
    assert 0 < sum(opened) < 20


def test_the_game_and_dots_in_two_corners_settle_every_sheet():
    for sheet in map(random_sheet, range(200, 260)):
        top, left = sheet.corner
        corners = {(top, left): ".", (top + len(sheet.grid) - 1, left + 5): "."}
        if sheet.corner not in sheet.cells:
            del corners[top + len(sheet.grid) - 1, left + 5]  # the first is then enough
        assert board(read("a.csv", as_csv(corners | sheet.cells), sheet.game)) == (sheet.game, sheet.grid)


def test_the_reading_that_is_picked_is_written_into_the_file():
    asked = 0
    for sheet in map(random_sheet, range(300, 340)):
        report = read("a.csv", as_csv(sheet.cells))
        for reading in (each for problem in report.problems for each in problem.readings):
            if (reading.game, [*map(list, reading.grid)]) == (sheet.game, sheet.grid):
                settled = with_reading(report.files[0].source, reading)
                assert board(read("a.csv", settled)) == (sheet.game, sheet.grid)
                assert all(text.encode() in settled for text in sheet.cells.values() if len(text) > 3)
                asked += 1
    assert asked > 10


def test_sheets_saved_by_libreoffice(libreoffice, tmp_path):
    sheets = {f"s{seed}": random_sheet(seed) for seed in range(1000, 1200)}
    (tmp_path / "all.xlsx").write_bytes(as_workbook({title: each.cells for title, each in sheets.items()}))
    workbooks = [f"{title}.xlsx" for title in list(sheets)[:20]]
    for name in workbooks:
        (tmp_path / name).write_bytes(as_workbook({"a": sheets[Path(name).stem].cells}))
    for form, names in ((EVERY_SHEET_AS_CSV, ["all.xlsx"]), ("xlsx", workbooks), ("ods", workbooks)):
        libreoffice(form, tmp_path, *names)
    saved = sorted((tmp_path / "saved").iterdir())
    assert len(saved) == len(sheets) + 2 * len(workbooks)
    opened = [opens(sheets[path.stem.removeprefix("all-")], path.name, path.read_bytes()) for path in saved]
    assert len(saved) / 3 < sum(opened) < len(saved)
