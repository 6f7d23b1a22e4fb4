"""Make the pictures in docs/pads.md and docs/printing.md from real pads."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from fitspress.export.png import png_pages
from fitspress.imposition.paper import Paper
from fitspress.products.pad import SIZES, PadOptions, pad_pdf, plan_pad
from fitspress.spec import load
from fitspress.words import LANGUAGES

IMAGES = Path(__file__).parent.parent / "docs" / "images"
NAMES = ("Ana", "Ben", "Zoë", "Дима")
GUESTS = "Chloé Dan Émile Farah Gus Hana Ivo Jo Kai Lena Max Nora Omar Pia Quinn"
GAP = 14


def sheet(**options) -> Image.Image:
    """The top sheet of an A6 pad."""
    chosen = PadOptions(Paper("a6", *SIZES["a6"]), size="a6", sheets=40, names=NAMES, **options)
    pdf = pad_pdf(plan_pad(load("fits", "published").game, chosen))
    return Image.open(BytesIO(next(png_pages(pdf, 100, [0]))))


def tournament() -> list[Image.Image]:
    """A table's sheet, then the pages for the room, all at one size."""
    names = (*NAMES, *GUESTS.split())
    options = PadOptions(style="tournament", size="a4", names=names, title="Friday club")
    pad = plan_pad(load("fits", "published").game, options)
    pages = [0, *range(pad.stack_pages, pad.page_count)]
    return [Image.open(BytesIO(png)) for png in png_pages(pad_pdf(pad), 50, pages)]


def slides() -> list[Image.Image]:
    """Of the second round: its opening, one of its cards, and its scoring."""
    pad = plan_pad(load("fits").game, PadOptions(style="caller", games=1))
    _first, second, third, *_others = (n for n, page in enumerate(pad.pages()) if page.bookmark)
    pictures = png_pages(pad_pdf(pad), 42, [second, second + 11, third - 1])
    return [Image.open(BytesIO(png)) for png in pictures]


def save_row(name: str, sheets: list[Image.Image]) -> None:
    width, height = sheets[0].size
    row = Image.new("RGB", (len(sheets) * (width + GAP) + GAP, height + 2 * GAP), "#d9dbe6")
    for n, image in enumerate(sheets):
        row.paste(image, (GAP + n * (width + GAP), GAP))
    row.quantize(128, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


if __name__ == "__main__":
    save_row("pads.png", [sheet(style=style) for style in ("table", "player", "solo", "pencil")])
    save_row("languages.png", [sheet(language=language) for language in LANGUAGES])
    save_row("tournament.png", tournament())
    save_row("slides.png", slides())
