"""Over generated files in each format, every comment and every untouched key survives every edit."""

import json
import re
import tomllib
from copy import deepcopy
from itertools import count
from pathlib import Path
from random import Random

import pytest

from fitspress.spec import read_source
from fitspress.spec.editing import with_boards_swapped, with_keys, without_board
from fitspress.spec.locating import Locations
from tests.spec.samples import checked, reader
from tests.spec.test_saved_files import SAVES

TEXTS = ["Bay", "No. #1", 'a "b" \\ c', "Süd, Nord", "12", "[x] = 'y'"]
ENCODINGS = [
    str.encode,
    *(SAVES[name] for name in ("bom", "utf-16", "windows-1252", "crlf", "no final newline")),
]
IN_ANY_FILE = {
    ("name",): TEXTS,
    ("label",): ["B", "7"],
    ("description",): TEXTS,
    ("author",): TEXTS,
    ("scoring", "dot"): [-1, 0, -12],
    ("scoring", "full_row"): [1, 2],
    ("scoring", "symbols_fill_rows"): [True, False],
    ("rule_sets", "hard", "dot"): [-2, -3],
    ("rule_sets", "Easy one", "full_row"): [4, 5],
    ("symbols", "A", "points"): [[0, 1], [0, 1, 3, 6]],
    ("results", "standard"): [{"par": n, "perfect": 9, "fingerprint": "abc"} for n in (1, 2)],
    ("results", "hard"): [{"par": 0, "perfect": 5, "fingerprint": "def"}],
}
IN_TOML = {
    **IN_ANY_FILE,
    ("zones", "a"): [{"name": "Lake", "clear": 9}, {"points": [4, 0, -2]}],
    ("letter_map",): ['W "\n\\ .\n', "''' .\n"],
    ("house_rules",): [[{"name": "A", "text": text} for text in TEXTS[:n]] for n in (1, 2, 3)],
}


class Writer:
    """Writes one file in a style of its own, with a numbered comment wherever one may stand."""

    def __init__(self, seed):
        self.random, self._numbers = Random(seed), count()

    def maybe(self, text, chance=0.4):
        return text if self.random.random() < chance else ""

    def remark(self):
        return f"# note{next(self._numbers)}x" + self.random.choice(["", " is = odd", ", [so] it's"])

    def lines(self, code):
        return (
            self.maybe("\n", 0.2)
            + self.maybe(f"{self.remark()}\n")
            + code
            + self.maybe(f"  {self.remark()}")
            + "\n"
        )

    def grid(self, height=12):
        cells = ["."] * 8 + ["3", "-5", "12", "A"]
        return [[self.random.choice(cells) for _ in range(6)] for _ in range(height)]

    def data(self, choices):
        data = {}
        for keys, values in choices.items():
            if self.random.random() < 0.5:
                put(data, keys, self.random.choice(values))
        return data

    def rows(self, grid, separator=" ", dot="."):
        return "".join(self.lines(separator.join(dot if c == "." else c for c in row)) for row in grid)

    def value(self, value):
        if isinstance(value, dict):
            return "{" + ", ".join(f'"{key}" = {self.value(item)}' for key, item in value.items()) + "}"
        if isinstance(value, list):
            return (
                "[" + "".join(f"{self.value(v)}, {self.maybe(self.remark() + chr(10))}" for v in value) + "]"
            )
        if isinstance(value, str) and "'" not in value and self.maybe("literal"):
            return f"'''\n{value}'''" if "\n" in value else f"'{value}'"
        return json.dumps(value, ensure_ascii=False)

    def table(self, data, path=(), prefix=""):
        own, later = "", ""
        for key, value in self.random.sample(list(data.items()), len(data)):
            name = key if key.isidentifier() and self.maybe("bare", 0.9) else f'"{key}"'
            style = self.random.choice(["header", "header", "dotted", "inline"])
            inner = (*path, name)
            if isinstance(value, dict) and style == "dotted":
                own += self.table(value, path, f"{prefix}{name}.")
            elif isinstance(value, dict) and style == "header" and not prefix:
                later += self.lines(f"[{'.'.join(inner)}]") + self.table(value, inner)
            elif isinstance(value, list) and isinstance(value[0], dict) and style != "inline" and not prefix:
                later += "".join(self.lines(f"[[{'.'.join(inner)}]]") + self.table(v, inner) for v in value)
            else:
                own += self.lines(
                    f"{self.maybe('  ', 0.1)}{prefix}{name}{self.maybe(' ', 0.8)}= {self.value(value)}"
                )
        return own + later

    def board(self):
        return {**self.data(IN_TOML), "grid": self.rows(self.grid())}

    def bare(self, separator):
        keys = ""
        for path, value in leaves(self.data(IN_ANY_FILE)):
            line = "# " + ".".join(f'"{key}"' if " " in key else key for key in path)
            line += f" = {json.dumps(value, ensure_ascii=False)}{self.maybe('  ' + self.remark())}"
            if separator == "," and self.maybe("as a spreadsheet saves it"):
                line = '"' + line.replace('"', '""') + '",,,,,'
            keys += self.maybe(self.remark() + "\n") + line + "\n"
        title, note = (self.maybe(f"{self.remark()[2:].split()[0].strip(',')} in words\n") for _ in range(2))
        grid, sparse = self.grid(), separator != " " and self.maybe("empty cells")
        if sparse:
            grid[0][5] = "3"
            rows = "".join(separator.join(c.replace(".", "") for c in row) + "\n" for row in grid)
        else:
            rows = self.rows(grid, separator)
        parts = [keys, title, rows, note] if self.maybe("keys first", 0.7) else [title, rows, note, keys]
        return "".join(parts) + self.maybe(self.remark() + "\n")

    def edit(self, choices):
        paths = self.random.sample(list(choices), self.random.randint(0, 4))
        changes = {keys: self.random.choice([None, *choices[keys]]) for keys in paths}
        return changes, self.random.choice([None, None, self.grid(), self.grid(), self.grid(10)])


def leaves(data, path=()):
    for key, value in data.items():
        yield from leaves(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]


def put(data, keys, value):
    for key in keys[:-1]:
        data = data.setdefault(key, {})
    if value is None:
        data.pop(keys[-1], None)
    else:
        data[keys[-1]] = deepcopy(value)


def opened(name, content):
    return read_source(Path(name), reader({name: content}))


def notes(source):
    return sorted(re.findall(r"note\d+x(?: is = odd|, \[so\] it's)?", source.decoded.text))


def keys_of(data):
    return {keys: value for keys, value in leaves(data) if keys != ("grid",)}


def cells(source):
    text = f"grid = {json.dumps(source.data['grid'])}" if source.kind == "toml" else source.content
    return checked({source.path.name: text}).spec.board.grid.tokens()


def assert_edits(writer, name, content, choices, within=()):
    for _ in range(4):
        whole = opened(name, content)
        before = whole.part(*within) if within else whole
        changes, grid = writer.edit(choices)
        content = with_keys(before, changes, grid)
        whole_after = opened(name, content)
        after = whole_after.part(*within) if within else whole_after
        expected = deepcopy(before.data)
        for keys, value in changes.items():
            put(expected, keys, value)
        assert keys_of(after.data) == keys_of(expected)
        assert notes(after) == notes(before)
        assert cells(after) == (grid or cells(before))
        assert after.decoded[1:] == before.decoded[1:] or content.isascii() or before.content.isascii()
        if within:
            others = [deepcopy(whole.data), deepcopy(whole_after.data)]
            for data in others:
                del data["boards"][within[1]]
            assert others[0] == others[1]


@pytest.mark.parametrize("seed", range(60))
def test_a_toml_board(seed):
    writer = Writer(seed)
    text = writer.table(writer.board()) + writer.maybe(writer.remark() + "\n", 0.7)
    assert_edits(writer, "a.toml", writer.random.choice(ENCODINGS)(text), IN_TOML)


def pack(writer):
    data = {"extends": "fits", "art": {"color": "#123456"}, "boards": [writer.board() for _ in range(3)]}
    return writer.table(data) + writer.maybe(writer.remark() + "\n", 0.7)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_a_board_inside_a_pack(seed):
    writer = Writer(seed)
    assert_edits(writer, "a.toml", pack(writer), IN_TOML, ("boards", seed % 3))


@pytest.mark.parametrize("seed", range(30))
def test_boards_change_places_and_go(seed):
    before, first = opened("a.toml", pack(Writer(seed))), seed % 2
    boards = before.data["boards"]
    swapped = opened("a.toml", with_boards_swapped(before, first))
    assert swapped.data["boards"][first : first + 2] == [boards[first + 1], boards[first]]
    assert notes(swapped) == notes(before)
    fewer = opened("a.toml", without_board(before, first))
    assert fewer.data == {**before.data, "boards": boards[:first] + boards[first + 1 :]}
    assert notes(fewer) == notes(before)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize(("name", "separator"), [("a.txt", " "), ("a.csv", ","), ("a.tsv", "\t")])
def test_a_bare_grid(name, separator, seed):
    writer = Writer(seed)
    assert_edits(writer, name, writer.random.choice(ENCODINGS)(writer.bare(separator)), IN_ANY_FILE)


@pytest.mark.parametrize("seed", range(30))
def test_painting_one_cell_changes_one_line(seed):
    writer = Writer(seed)
    name, text = ("a.csv", writer.bare(",")) if seed % 2 else ("a.txt", writer.bare(" "))
    before = opened(name, text)
    grid, row = cells(before), writer.random.randrange(12)
    grid[row][writer.random.randrange(6)] = "-7"
    lines = zip(text.split("\n"), with_keys(before, {}, grid).decode().split("\n"), strict=True)
    assert sum(old != new for old, new in lines) == 1


@pytest.mark.parametrize("seed", range(20))
def test_every_value_is_located(seed):
    text = pack(Writer(seed))
    locations = Locations(text)

    def visit(value, keys):
        if isinstance(value, dict | list):
            for key, item in value.items() if isinstance(value, dict) else enumerate(value):
                visit(item, (*keys, key))
        else:
            span = locations.find(keys)
            assert tomllib.loads(f"v = {text[span.value : span.end]}")["v"] == value

    visit(tomllib.loads(text), ())
