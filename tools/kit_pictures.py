"""Make the pictures in README.md and docs/printing.md from real kits."""

from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image, ImageFilter

from fitspress.analysis import solve
from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Group, Item, Page, Text, at
from fitspress.drawing.shapes import arrow, rect
from fitspress.drawing.theme import Style
from fitspress.engine import HouseCard
from fitspress.export.pdf import pdf_bytes
from fitspress.parts.art.boards import placed_piece
from fitspress.parts.art.pieces import piece_art
from fitspress.parts.cards import card_face
from fitspress.parts.cards.fronts import house_face
from fitspress.parts.inserts import insert_face, outline_blank
from fitspress.products.calibrate import calibration_pdf
from fitspress.products.kit import KitOptions, plan_kit
from fitspress.products.options import DuplexOptions
from fitspress.spec import load

IMAGES = Path(__file__).parent.parent / "docs" / "images"
GAME = load("fits").game
STYLE = Style.named()
TABLE = "#e9dfcb"


def render(pdf: bytes, per_mm: float, page: int = 0, clear: bool = False) -> Image.Image:
    ground = (255, 255, 255, 0 if clear else 255)
    bitmap = pypdfium2.PdfDocument(BytesIO(pdf))[page].render(per_mm * 25.4 / 72, fill_color=ground)
    return bitmap.to_pil().convert("RGBA")


def picture(page: Page, per_mm: float, clear: bool = False) -> Image.Image:
    return render(pdf_bytes([page], ""), per_mm, clear=clear)


def sheet(stem: str, number: int = 0, **options) -> Page:
    return plan_kit(GAME, KitOptions.read({"only": stem, **options})).documents(stem)[0].pages[number]


def save(image: Image.Image, name: str) -> None:
    image.convert("RGB").quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4, dither=Image.Dither.NONE).save(
        IMAGES / name, optimize=True
    )


def row(name: str, images: list[Image.Image], gap: int = 12) -> None:
    size = (sum(image.width + gap for image in images) + gap, max(image.height for image in images) + 2 * gap)
    whole, x = Image.new("RGB", size, "#d9dbe6"), gap
    for image in images:
        whole.paste(image, (x, gap))
        x += image.width + gap
    save(whole, name)


def table_top() -> None:
    per_mm = 5
    table = Image.new("RGBA", (640 * per_mm, 330 * per_mm), TABLE)

    def lay(page: Page, x: float, y: float, turn: float, clear: bool = False, scale: float = 1) -> None:
        thing = picture(page, per_mm * scale, clear).rotate(turn, Image.Resampling.BICUBIC, expand=True)
        left, top = round(x * per_mm - thing.width / 2), round(y * per_mm - thing.height / 2)
        shadow = Image.new("L", (thing.width + 80, thing.height + 80))
        shadow.paste(thing.getchannel("A").point(lambda alpha: alpha * 0.4), (40, 40))
        table.paste("#2b2418", (left - 36, top - 32), shadow.filter(ImageFilter.GaussianBlur(8)))
        table.paste(thing, (left, top), thing)

    lay(sheet("rules"), 112, 160, 4)
    lay(sheet("score-sheets"), 560, 120, -7)
    lay(sheet("cards"), 590, 250, -15)
    sizes = Dimensions()
    for board, player, played, x, y, turn in ((3, 1, 6, 408, 138, -4), (2, 0, 9, 296, 135, 2)):
        moves = [move.cells for move in solve(GAME, GAME.boards[board]).moves if move.cells][:played]
        swatch = STYLE.theme.players[player]
        pieces = [
            at(0, 45, placed_piece(cells, GAME.height, 15, swatch, STYLE.theme, player)) for cells in moves
        ]
        lay(
            Page(90, 225, (*insert_face(GAME, GAME.boards[board], player, sizes, STYLE), *pieces)), x, y, turn
        )
    for name, deck, x, y, turn in (
        ("T5", "start", 232, 283, 14),
        ("W5", "build", 274, 288, 2),
        ("U5", "build", 314, 286, -9),
    ):
        lay(
            Page(44, 68, card_face(GAME, GAME.card(name), f"{deck}-card", Box(0, 0, *sizes.card), STYLE)),
            x,
            y,
            turn,
        )
    for name, player, x, y, turn in (
        ("F5", 2, 378, 292, 18),
        ("L4", 3, 436, 290, -62),
        ("S4", 0, 172, 296, -20),
    ):
        shape = GAME.piece(name).shape
        art = piece_art(shape, 15, STYLE.theme.players[player], STYLE.theme, player)
        lay(Page(shape.width * 15, shape.height * 15, (art,)), x, y, turn, clear=True)
    save(table.resize((1500, 773), Image.Resampling.LANCZOS), "kit.png")


def measuring() -> None:
    sizes = Dimensions(cell=13.6, insert_size=(100, 215), grid_offset=(9, 42))
    ink = STYLE.theme.danger.base
    grid = sizes.grid(GAME.width, GAME.height)

    def span(start, end, label: str, x: float, y: float) -> list[Item]:
        return [arrow(start, end, ink), arrow(end, start, ink), Text(label, x, y, 6, ink, "black", "middle")]

    items = (
        *outline_blank(GAME, sizes, STYLE).front,
        *span((0, -5), (100, -5), "W", 50, -8),
        *span((106, 0), (106, 215), "H", 112, 109),
        *span((0, 50), (grid.x, 50), "X", 4.5, 47),
        *span((30, 0), (30, grid.y), "Y", 35, 23),
        rect(Box(56, 172, 26, 9), "#ffffff"),
        *span((84, grid.y), (84, grid.bottom), "12 cells", 69, 179),
    )
    save(picture(Page(128, 238, (at(8, 17, Group(items)),)), 2.4), "measuring.png")


def own_cards() -> None:
    card = Box(0, 0, *Dimensions().card)
    faces = [
        card_face(GAME, GAME.card(name), "build-card", card, STYLE) for name in ("T4/S4", "L3/O4/U5/W5", "*")
    ]
    faces.append(house_face(GAME, HouseCard("Storm", "Nobody may turn their first two pieces."), card, STYLE))
    row("own-cards.png", [picture(Page(card.width, card.height, face), 4) for face in faces])


def junior() -> None:
    kit = plan_kit(load("junior").game, KitOptions.read({"edition": "quick", "players": 1}))
    row("junior.png", [picture(next(kit.pages(stem)), 2.2) for stem in ("rules", "inserts")])


if __name__ == "__main__":
    junior()
    table_top()
    measuring()
    own_cards()
    small = 1.3
    row(
        "backs-fold.png",
        [
            picture(sheet(stem, n), small)
            for stem, n in (("inserts", 1), ("cards", 0), ("pieces", 0), ("boards", 0))
        ],
    )
    row(
        "backs-duplex.png",
        [picture(sheet(stem, n, backs="duplex"), small) for stem in ("inserts", "cards") for n in (0, 1)],
    )
    for edition, shown in (
        ("quick", (("guide", 0), ("pieces", 0), ("inserts", 1), ("cards", 0))),
        ("mounted", (("guide", 0), ("pieces", 0), ("pieces", 2), ("boards", 0), ("inserts", 0))),
    ):
        row(f"{edition}.png", [picture(sheet(stem, n, edition=edition), small) for stem, n in shown])
    large = (("rules", 1), ("inserts", 2), ("pieces", 0), ("cards", 1))
    row("large-print.png", [picture(sheet(stem, n, large_print=True, players=1), small) for stem, n in large])
    making = (("pieces", 2), ("boards", 2), ("boards", 5))
    row("full-kit.png", [picture(sheet(stem, n), 1.7) for stem, n in making])
    themes = ("color", "low-ink", "mono")
    row("themes.png", [picture(sheet("inserts", 1, theme=theme), 1.7) for theme in themes])
    row("tiles.png", [picture(sheet("inserts", n, cell=20, players=1, backs="none"), small) for n in (4, 5)])
    row("calibration.png", [render(calibration_pdf(DuplexOptions()), 2, page) for page in (0, 1)])
