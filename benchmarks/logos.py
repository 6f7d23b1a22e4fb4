"""How many real SVG logos print as Chromium draws them.

    python benchmarks/logos.py FOLDER [--differences FOLDER]

Each logo is printed into a PDF, and its pixels are taken out again. Chromium draws the untouched file in an
<img> of the printed shape, laid on the same whole number of pixels. Both lie on grey, so that white shapes
and transparency count.
"""

import argparse
import base64
import shutil
import time
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright
from pypdf import PdfReader

from fitspress.drawing.geometry import Box
from fitspress.drawing.pictures import read_picture
from fitspress.drawing.scene import Page
from fitspress.engine import ArtFile
from fitspress.export.pdf import pdf_bytes
from fitspress.problems import ProblemError

SIDE, PIXELS = 12.7, 300  # a logo's size on a masthead in millimetres, and at 600 dpi
ACROSS = 6  # logos each way in a screenshot
GREY = "#999999"
# A logo matches if, after a blur of a pixel that evens out anti-aliasing, at most this share of the pixels
# that either side inked differ by more than this in some channel.
MOST_SHARE, MOST_LEVELS = 0.01, 40
TARGET = 0.99  # the share of logos that match


def printed(file: ArtFile) -> Image.Image:
    page = Page(SIDE, SIDE, (read_picture(file).inside(Box(0, 0, SIDE, SIDE)),))
    (embedded,) = PdfReader(BytesIO(pdf_bytes([page], ""))).pages[0].images
    pixels = embedded.image.convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", pixels.size, GREY), pixels).convert("RGB")


def browsed(page, files: list[ArtFile], sizes: list[tuple[int, int]]) -> list[Image.Image]:
    """One screenshot serves for all of them."""
    boxes, html = [], f'<body style="background:{GREY}">'
    for index, (file, (width, height)) in enumerate(zip(files, sizes, strict=True)):
        x, y = index % ACROSS * PIXELS, index // ACROSS * PIXELS
        boxes.append((x, y, x + width, y + height))
        # An <img> of our whole pixels would leave a margin, since its shape is not quite the logo's.
        shape = read_picture(file).inside(Box(0, 0, 10 * PIXELS, 10 * PIXELS)).box
        across, down = round(shape.width), round(shape.height)
        style = f"position:fixed;left:{x}px;top:{y}px;width:{across}px;height:{down}px;"
        style += f"transform-origin:0 0;scale:{width / across} {height / down}"
        data = base64.b64encode(file.content).decode()
        html += f'<img style="{style}" src="data:image/svg+xml;base64,{data}">'
    page.set_content(html)
    sheet = Image.open(BytesIO(page.screenshot())).convert("RGB")
    return [sheet.crop(box) for box in boxes]


def differing_share(ours: Image.Image, theirs: Image.Image) -> float:
    one, other = (np.asarray(each.filter(ImageFilter.GaussianBlur(1)), np.int16) for each in (ours, theirs))
    inked = np.maximum(abs(one - 0x99), abs(other - 0x99)).max(axis=2) > 4
    return float((abs(one - other).max(axis=2) > MOST_LEVELS).sum() / max(1, inked.sum()))


def batches(paths: list[Path], refused: list[str]) -> Iterator[list[ArtFile]]:
    batch = []
    for path in paths:
        file = ArtFile(path.name, path.read_bytes())
        try:
            read_picture(file)
            batch.append(file)
        except ProblemError as error:
            refused.append(error.problems[0].message)
        if batch and (len(batch) == ACROSS**2 or path == paths[-1]):
            yield batch
            batch = []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--differences", type=Path, help="where to put each pair that does not match")
    arguments = parser.parse_args()
    paths = sorted(arguments.folder.glob("*.svg"))
    refused, wrong, started = [], 0, time.monotonic()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": ACROSS * PIXELS, "height": ACROSS * PIXELS})
        for files in batches(paths, refused):
            ours = list(map(printed, files))
            theirs = browsed(page, files, [each.size for each in ours])
            for file, *pair in zip(files, ours, theirs, strict=True):
                if (share := differing_share(*pair)) > MOST_SHARE:
                    wrong += 1
                    print(f"differs: {file.name}, in {share:.1%} of its pixels", flush=True)
                    if arguments.differences:
                        arguments.differences.mkdir(parents=True, exist_ok=True)
                        Image.fromarray(np.hstack(pair)).save(arguments.differences / f"{file.name}.png")
        version = browser.version
    for message in refused:
        print(f"refused: {message}")
    matched = len(paths) - len(refused) - wrong
    print(f"{matched:,} of {len(paths):,} match Chromium {version} ({matched / len(paths):.1%}).")
    print(f"The target is {TARGET:.0%}.")
    print(f"{len(refused)} refused, {wrong} different; {time.monotonic() - started:.0f} s.")
    raise SystemExit(matched < TARGET * len(paths))


if __name__ == "__main__":
    main()
