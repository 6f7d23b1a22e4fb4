"""Make the pictures of the tutorials again, from the specs that they arrive at."""

import json
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps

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


def part_pictures(
    folder: Path, name: str, spec: str, scale: float, wanted: Sequence[tuple[str, str | None]]
) -> list[Image.Image]:
    """The front of each part with that kind and, if given, that name. The report stays in the folder too."""
    (folder / f"{name}.toml").write_text(spec, encoding="utf-8")
    for step in (f"analyze {name}.toml --save -o report.pdf", f"build {name}.toml --no-config"):
        subprocess.run(
            [sys.executable, "-m", "fitspress", *step.split(), "--paper", "a4"], cwd=folder, check=True
        )
    kit = folder / "output" / name
    parts = json.loads((kit / "manifest.json").read_text(encoding="utf-8"))["parts"]
    fronts = [part for part in parts if part["side"] == "front"]
    pictures = []
    for kind, title in wanted:
        part = next(part for part in fronts if part["kind"] == kind and title in (None, part["name"]))
        x, y, width, height = (round(scale * length) for length in part["box_mm"])
        page = page_image(kit / part["file"], part["page"] - 1, scale)
        pictures.append(page.crop((x, y, x + width + 1, y + height + 1)))
    return pictures


def insert_picture(folder: Path, name: str, spec: str, scale: float) -> Image.Image:
    return part_pictures(folder, name, spec, scale, [("insert", None)])[0]


def cards_picture(folder: Path) -> Image.Image:
    wanted = [("start-card", "Anchor"), *(("build-card", name) for name in ("Hook", "Box/Sack", "*"))]
    fronts = part_pictures(folder, "Cargo", final_board("A game of your own"), 2.8, wanted)
    cards = [ImageOps.crop(front, 2) for front in fronts]  # without the lines to cut and fold on
    pitch = cards[0].width + 12
    row = Image.new("RGB", (pitch * len(cards) - 12, cards[0].height), "white")
    for number, card in enumerate(cards):
        row.paste(card, (number * pitch, 0))
    return row


with TemporaryDirectory() as temporary:
    work = Path(temporary)
    save(cards_picture(work), "cards")
    save(insert_picture(work, "Meadow", final_board("A rule of your own"), 3.2), "rule")
    save(
        insert_picture(work, "Harbour", final_board("Your first board") + "[scoring]\nfull_row = 1\n", 2.4),
        "insert",
    )
    save(page_image(work / "report.pdf", 0, 2.8), "report")
