"""Make the pictures of the two tutorials again, from the boards that they arrive at."""

import json
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

DOCS = Path(__file__).parents[1] / "docs"


def final_board(heading: str) -> str:
    page = (DOCS / "tutorial.md").read_text(encoding="utf-8")
    tutorial = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    text = "".join(re.findall(r"```toml\n(.*?)```", tutorial, re.S))
    for old, new in re.findall(r"```diff\n-(.*)\n\+(.*)\n", tutorial):
        text = text.replace(old, new)
    return text


def page_image(pdf: Path, page: int, pixels_per_mm: float) -> Image.Image:
    return pypdfium2.PdfDocument(pdf.read_bytes())[page].render(scale=pixels_per_mm * 25.4 / 72).to_pil()


def save(image: Image.Image, name: str) -> None:
    image.quantize(128, dither=Image.Dither.NONE).save(
        DOCS / "images" / f"tutorial-{name}.png", optimize=True
    )


def insert_picture(folder: Path, name: str, spec: str, scale: float) -> Image.Image:
    """It leaves the board's report in the folder too."""
    (folder / f"{name}.toml").write_text(spec, encoding="utf-8")
    for step in (f"analyze {name}.toml --save -o report.pdf", f"build {name}.toml --no-config"):
        subprocess.run(
            [sys.executable, "-m", "fitspress", *step.split(), "--paper", "a4"], cwd=folder, check=True
        )
    kit = folder / "output" / name
    parts = json.loads((kit / "manifest.json").read_text(encoding="utf-8"))["parts"]
    insert = next(part for part in parts if part["kind"] == "insert" and part["side"] == "front")
    x, y, width, height = (round(scale * length) for length in insert["box_mm"])
    return page_image(kit / insert["file"], insert["page"] - 1, scale).crop(
        (x, y, x + width + 1, y + height + 1)
    )


with TemporaryDirectory() as temporary:
    work = Path(temporary)
    save(insert_picture(work, "Meadow", final_board("A rule of your own"), 3.2), "rule")
    save(
        insert_picture(work, "Harbour", final_board("Your first board") + "[scoring]\nfull_row = 1\n", 2.4),
        "insert",
    )
    save(page_image(work / "report.pdf", 0, 2.8), "report")
