"""Every kind of source, as the files that a user would choose, and what each holds."""

import zipfile
from io import BytesIO

from tests.spec.samples import FITS, MINI, joined, toml, workbook

LOGO = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    b'<circle cx="4" cy="4" r="4" fill="#e11d48"/></svg>'
)


def board(name, rows=FITS, more=""):
    return toml(rows, before=f'name = "{name}"\n{more}')


def pack(name, *boards, more=""):
    head = f'name = "{name}"\nextends = "fits"\nexpansion = true\n{more}'
    return head + "".join(f"\n[[boards]]\n{board(each)}" for each in boards)


def zip_of(files):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def several_files(name):
    game = f'name = "{name} pack"\nextends = "fits"\nexpansion = true\nboards = ["first.toml"]\n'
    return {"first.toml": board(name).encode(), "whole.toml": game.encode()}


WITH_LOGO = 'art.logo = "logo.svg"\n'
SOURCES = {
    "toml": lambda name: {"b.toml": board(name).encode()},
    "mini": lambda name: {"b.toml": board(name, MINI).encode()},
    "csv": lambda name: {f"{name}.csv": joined(FITS, ",").encode()},
    "workbook": lambda name: {f"{name}.xlsx": workbook(FITS)},
    "zip": lambda name: {"b.zip": zip_of({"b.toml": board(name, more=WITH_LOGO), "logo.svg": LOGO})},
    "several": several_files,
}
"""Each gives files that hold one board of that name."""


def for_input(files):
    """As Playwright's `set_input_files` takes them."""
    kind = "application/octet-stream"
    return [{"name": name, "mimeType": kind, "buffer": content} for name, content in files.items()]
