"""Make the pictures of docs/tutorial.md again, from the board that it arrives at."""

import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

DOCS = Path(__file__).parents[1] / "docs"


def final_board() -> str:
    tutorial = (DOCS / "tutorial.md").read_text(encoding="utf-8")
    (grid,) = re.findall(r"```toml\n(.*?)```", tutorial, re.S)
    for old, new in re.findall(r"```diff\n-(.*)\n\+(.*)\n", tutorial):
        grid = grid.replace(old, new)
    return f"{grid}[scoring]\nfull_row = 1\n"


def page_image(pdf: Path, page: int, pixels_per_mm: float) -> Image.Image:
    return pypdfium2.PdfDocument(pdf.read_bytes())[page].render(scale=pixels_per_mm * 25.4 / 72).to_pil()


def save(image: Image.Image, name: str) -> None:
    image.quantize(128, dither=Image.Dither.NONE).save(
        DOCS / "images" / f"tutorial-{name}.png", optimize=True
    )


with TemporaryDirectory() as temporary:
    folder = Path(temporary)
    (folder / "Harbour.toml").write_text(final_board(), encoding="utf-8")
    for step in ("analyze Harbour.toml --save -o report.pdf", "build Harbour.toml --no-config"):
        subprocess.run(
            [sys.executable, "-m", "fitspress", *step.split(), "--paper", "a4"], cwd=folder, check=True
        )
    kit = folder / "output/Harbour"
    parts = json.loads((kit / "manifest.json").read_text(encoding="utf-8"))["parts"]
    insert = next(part for part in parts if part["kind"] == "insert" and part["side"] == "front")
    scale = 2.4
    x, y, width, height = (round(scale * length) for length in insert["box_mm"])
    save(
        page_image(kit / insert["file"], insert["page"] - 1, scale).crop(
            (x, y, x + width + 1, y + height + 1)
        ),
        "insert",
    )
    save(page_image(folder / "report.pdf", 0, 2.8), "report")
