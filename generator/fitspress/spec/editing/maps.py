"""A zone_map or a letter_map with other cells in it."""

import unicodedata
from collections.abc import Callable

from fitspress.engine import DOT
from fitspress.spec.advanced_scoring import map_rows
from fitspress.spec.cells import plain
from fitspress.spec.editing.grid import Tokens
from fitspress.spec.writing import map_text


def map_tokens(text: str, width: int) -> list[list[str]]:
    """Its rows as they are written, whatever their size."""
    return [[DOT if plain(each.text) == DOT else each.text for each in row] for row in map_rows(text, width)]


def with_map(text: str, tokens: Tokens, meaning: Callable[[str], str] = str) -> str:
    """Only the cells whose `meaning` differs are written again. Empty if nothing is left but dots."""
    text, width = unicodedata.normalize("NFC", text), len(tokens[0])
    lines, rows = text.split("\n"), map_rows(text, width)
    comments = "".join(f"{line[line.index('#') :]}\n" for line in lines if "#" in line)
    if all(token == DOT for row in tokens for token in row):
        return comments
    if [len(row) for row in rows] != [width] * len(tokens):
        return comments + map_text(tokens)
    for entries, written, wanted in zip(rows, map_tokens(text, width), tokens, strict=True):
        for entry, old, new in reversed(list(zip(entries, written, wanted, strict=True))):
            if meaning(old) != new:
                line, start = lines[entry.line - 1], entry.column - 1
                lines[entry.line - 1] = line[:start] + new + line[start + len(entry.text) :]
    return "\n".join(lines)
