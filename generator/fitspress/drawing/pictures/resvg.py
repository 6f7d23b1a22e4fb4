"""An SVG to pixels, with resvg.

A few lines of SVG can ask for any amount of memory, and resvg ends its process when it gets none. So it runs
in a process of its own, under a limit. That also lets Ctrl-C stop it.
"""

import re
import subprocess
import sys
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import get_args

from PIL import Image

from fitspress.drawing.fonts import font_file
from fitspress.drawing.pictures.painting import Painted, Request, unprintable_svg, unreadable_svg
from fitspress.drawing.pictures.photo import rgba_bytes
from fitspress.drawing.scene import Weight
from fitspress.problems import ProblemError, refusal

MOST_MEMORY = 800 * 10**6  # bytes
_SCRIPT = Path(__file__).with_name("resvg_process.py")


def paint_svg(request: Request) -> Painted:
    package = find_spec("resvg_py")
    assert package is not None and package.origin is not None
    fonts = [str(font_file(weight)) for weight in get_args(Weight)]
    # With -I and -S, Python starts quickly and imports nothing from the user's folder.
    command = [sys.executable, "-I", "-S", _SCRIPT, Path(package.origin).parents[1], str(MOST_MEMORY), *fonts]
    done = subprocess.run(list(map(str, command)), input=request.file.content, capture_output=True)
    if fault := _fault(request.file.name, done.returncode, done.stderr.decode(errors="replace")):
        raise fault
    return Painted(rgba_bytes(Image.open(BytesIO(done.stdout), formats=("PNG",))), request.size)


def _fault(name: str, status: int, log: str) -> ProblemError | None:
    if status and "memory" in log.lower():
        message = f"{name} takes more than the limit of {MOST_MEMORY // 10**6} MB to draw."
        return refusal("file-too-large", message, "Use fewer filters and layers, or save it as PNG.")
    if status:
        return unreadable_svg(name)
    if any(sign in log for sign in ("Failed to decode", "Failed to load", "Image has an invalid size")):
        return unprintable_svg(name, "holds a picture that is damaged or of an unusual kind")
    if lacking := re.search(r"No fonts with a \S*?(U\+[0-9A-F]+) character", log):
        cause = f"has a letter ({lacking[1]}) that is in no font on this computer"
        return unprintable_svg(name, cause, "Convert its text to paths")
    return None
