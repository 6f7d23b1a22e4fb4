"""Boards and games for the tests, and a way to check them without touching the disk."""

from io import BytesIO
from pathlib import Path

from openpyxl import Workbook

from fitspress.products.checks.specs import check
from fitspress.spec import MemoryReader


def rows(text):
    return [line.split() for line in text.strip().splitlines()]


FITS = rows("""
    .  .  .  .  .  .
    .  3  .  .  A  .
    .  .  . -5  .  .
    A  .  .  .  .  .
    .  .  .  .  .  .
    .  .  0  .  . 12
    .  .  .  .  .  .
    .  B  .  .  .  .
    .  .  .  .  2  .
    .  .  .  B  .  .
    .  1  .  .  .  .
    .  .  .  .  .  .
""")
MINI = rows("""
    . . . . . .
    . A . . . .
    . . . . 2 .
    . . . . . .
    3 . . A . .
    . . . . . .
    . . . . . 1
    . . A . . .
    . . . . . .
    . . . . . .
""")
POCKET = '''name = "Pocket"
players = 2
width = 4
height = 3
holder = "frame"
boards = ["one.toml"]

[pieces]
I4 = "####"
L3 = """
#.
##
"""

[decks]
start = ["I4", "L3"]
build = ["I4", "L3"]
'''
ONE = 'grid = """\n. . . .\n. 2 . .\n. . . .\n"""\n'


def joined(grid, separator=" ", dot="."):
    return "".join(separator.join(dot if cell == "." else cell for cell in row) + "\n" for row in grid)


def toml(grid=FITS, before="", after=""):
    return f'{before}grid = """\n{joined(grid)}"""\n{after}'


def workbook(grid, *, at=(1, 1), dot=".", cells=None, edit=None):
    book = Workbook()
    for y, row in enumerate(grid):
        for x, token in enumerate(row):
            value = dot if token == "." else int(token) if token.lstrip("-").isdigit() else token
            book.active.cell(at[0] + y, at[1] + x, value)
    for name, value in (cells or {}).items():
        book.active[name] = value
    if edit:
        edit(book)
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def reader(files):
    return MemoryReader(
        {Path(name): data.encode() if isinstance(data, str) else data for name, data in files.items()}
    )


def checked(files, rules="standard"):
    """The report on the first of `files`."""
    return check(next(iter(files)), rules, reader=reader(files))


def found(report):
    return [(problem.code, problem.place.line, problem.place.column) for problem in report.problems]
