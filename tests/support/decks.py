"""Games with decks of their own, from the text of a spec."""

from pathlib import Path

from fitspress.products.checks.specs import check
from fitspress.spec import MemoryReader
from fitspress.spec.toml_text import toml_document

DOCKSIDE = """
name = "Dockside"
extends = "mini-fits"

[copies]
L3 = 2
W5 = 0

[decks]
start = ["L5", "P5", "P5", "T5"]
build = ["L3", "L3", "T4/S4", "*", "U5", "P5", "L4/F5/N5", "V5/Y5", "T4/S4"]
turns = 7

[play]
flip = false

[[house_rules]]
name = "Passing"
text = "Each pass costs 1 point."

[[house_cards]]
name = "Storm"
text = "Nobody may turn the next piece."
count = 2
"""
BOARD = '[[boards]]\nname = "Quay"\ngrid = """\n' + "......\n" * 10 + '"""\n'
MINI = 'extends = "mini-fits"\n'
WILD_ONLY = MINI + '[decks]\nstart = []\nbuild = ["*", "*", "*", "*", "*", "*", "*", "*"]\n' + BOARD


def checked(text, rules="standard", **others):
    """The report on a spec. Each keyword is the text of another file, NAME.toml."""
    files = {Path(f"{name}.toml"): content.encode() for name, content in {"game": text, **others}.items()}
    return check("game.toml", rules, reader=MemoryReader(files))


def game_of(text, rules="standard", **others):
    return checked(text, rules, **others).accepted().game


def deck_case_toml(case):
    """A case of tests/cases/decks-*.jsonl as a game of one board."""
    changes = case["equipment"]
    tables = {
        "copies": changes.get("copies"),
        "decks": {key: changes[key] for key in ("start", "build", "turns") if key in changes},
        "play": {"flip": changes.get("flip", True)},
        "boards": [{"grid": case["grid"], "scoring": case["scoring"]}],
    }
    return toml_document({"extends": case["game"], **{key: table for key, table in tables.items() if table}})
