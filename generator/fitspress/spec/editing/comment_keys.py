"""Changing the keys that a bare grid has in its comments."""

import re
from collections.abc import Iterator, Mapping

from fitspress.spec.bare_grids.comment_keys import looks_like_a_key
from fitspress.spec.bare_grids.sources import TextSource
from fitspress.spec.source import Keys
from fitspress.spec.writing import setting_line

_PADDING = ' ",;|\t'


def with_comment_keys(source: TextSource, changes: Mapping[Keys, object]) -> str:
    lines: list[str | None] = list(source.decoded.text.split("\n"))
    waiting = {keys: value for change in changes.items() for keys, value in _leaves(*change)}
    for found in source.comment_keys:
        if not any(found.keys[: len(keys)] == keys for keys in changes):
            continue
        value = waiting.pop(found.keys, None)
        if value == found.value and type(value) is type(found.value):
            continue
        written = str(lines[found.entry.line - 1])
        row = written[: found.entry.column - 1]  # cells that share the line with it
        row = row.removesuffix('"' if row.count('"') % 2 else "") if row.strip(_PADDING) else ""
        if value is not None:
            # After text with no quotes, a # that has no space after it would be part of the text.
            remark = re.sub(r"^#(?=\S)", "# #", found.remark) if isinstance(value, str) else found.remark
            new = f"{_line(found.keys, value)}  {remark}".rstrip()
        else:  # a remark such as "# dot = 2" must not become the key
            new = f"# (was) {found.remark}" if looks_like_a_key(found.remark) else found.remark
        lines[found.entry.line - 1] = row + new or None
    rows = (line.entries[0].line - 1 for line in source.grid_lines() if line.entries)
    first = next(rows, len(lines))
    lines[first:first] = [_line(keys, value) for keys, value in waiting.items()]
    return "\n".join(line for line in lines if line is not None)


def _leaves(keys: Keys, value: object) -> Iterator[tuple[Keys, object]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves((*keys, key), item)
    elif value is not None:
        yield keys, value


def _line(keys: Keys, value: object) -> str:
    return setting_line(tuple(map(str, keys[1:] if keys[0] == "scoring" else keys)), value)
