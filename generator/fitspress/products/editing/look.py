"""Giving a document a logo, a cover or a font, and a symbol its picture."""

from collections.abc import Iterable
from pathlib import PurePosixPath

from fitspress.engine import ArtFile
from fitspress.problems import refusal
from fitspress.products.editing.documents import Checked, table_of
from fitspress.spec import limits
from fitspress.spec.editing import toml, with_keys
from fitspress.spec.source import Keys


def with_art(now: Checked, key: str, file_name: str, content: bytes) -> Checked:
    """The document with that file under `key` of `[art]`."""
    return _with_file(now, ("art", key), ArtFile(file_name, content))


def with_symbol_picture(now: Checked, symbol: str, file_name: str, content: bytes) -> Checked:
    """The document with that file as the picture of a symbol of the board in hand."""
    now = now.with_board_written_out()
    source = now.board_source()
    letter = next((name for name in table_of(source.data.get("symbols")) if name.upper() == symbol), symbol)
    return _with_file(now, (*source.within, "symbols", letter, "picture"), ArtFile(file_name, content))


def without_files(now: Checked, named_at: Iterable[Keys]) -> Checked:
    """The document without these keys, and without any symbol's table that would then be empty."""
    changes: dict[Keys, None] = {}
    for keys in named_at:
        table = table_of(toml.value_at(now.source.data, keys[:-1]))
        changes[keys[:-1] if table.keys() == {"picture"} else keys] = None
    return now.changed(content=with_keys(now.source, changes))


def _with_file(now: Checked, keys: Keys, file: ArtFile) -> Checked:
    endings = limits.ART_ENDINGS.get(str(keys[-1]), limits.PICTURE_ENDINGS)
    if PurePosixPath(file.name).suffix.lower() not in endings:
        hint = f"Choose a file that ends in {', '.join(endings)}."
        raise refusal("bad-art", f"That kind of file cannot be a {keys[-1]}.", hint)
    others = without_files(now, [keys])  # the file that it replaces gives up its name
    art, named = others.art_with([file])
    return now.changed(content=with_keys(now.source, {keys: named[file].name}), art=art)
