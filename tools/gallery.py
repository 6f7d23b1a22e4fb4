"""Write docs/gallery.md with its pictures, and the pictures of a book, a report and some designs."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image

from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Page
from fitspress.drawing.theme import Style
from fitspress.engine import Board, Game
from fitspress.export.pdf import pdf_bytes
from fitspress.export.png import png_pages
from fitspress.parts.cards import card_face
from fitspress.parts.inserts import insert_face
from fitspress.products.checks.play import fixed_games
from fitspress.products.design import DIFFICULTIES, DesignOptions, design_boards
from fitspress.products.options import PrintOptions
from fitspress.products.puzzles import BookOptions, book_pdf, make_book
from fitspress.products.report import report_pdf
from fitspress.spec import bundled_games, load

DOCS = Path(__file__).parent.parent / "docs"
GAP, ACROSS = 14, 4
INTRODUCTION = """\
# Gallery

Every bundled board. Wherever a command takes a spec, it takes one of these names:

```sh
fitspress build expeditions                       # a pack: its inserts, a score sheet and a page of rules
fitspress build toolbox                           # a pack that also has new pieces and cards
fitspress build bento                             # a whole game
fitspress build junior --edition quick            # a game for small children
fitspress puzzles day-trips                       # a puzzle book from a pack
fitspress new mine.toml --like expeditions/4      # a board of your own, starting from one of these
```

Par is a `good` player's mean, rounded, and perfect is the proven best score, both under standard rules. Each
spec in `board_specs/` stores them, and `fitspress check --deep` verifies them. Both leave out house rules.
`tools/gallery.py` writes this page.
"""


def save(name: str, pdf: bytes, dpi: int, pages: Sequence[int] | None = None) -> None:
    images = [Image.open(BytesIO(png)) for png in png_pages(pdf, dpi, pages)]
    across = min(ACROSS, len(images))
    width, height = (length + GAP for length in images[0].size)
    sheet = Image.new("RGB", (across * width + GAP, -(-len(images) // across) * height + GAP), "#d9dbe6")
    for n, image in enumerate(images):
        sheet.paste(image, (GAP + n % across * width, GAP + n // across * height))
    sheet.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(
        DOCS / "images" / f"{name}.png", optimize=True
    )


def inserts(game: Game, boards: Sequence[Board]) -> bytes:
    size = Dimensions().insert(game.width, game.height)
    faces = (insert_face(game, board, n % 4, Dimensions(), Style.named()) for n, board in enumerate(boards))
    return pdf_bytes((Page(size.width, size.height, face) for face in faces), game.name)


def cards(game: Game) -> bytes:
    """The build cards that a pack adds."""
    box = Box(0, 0, *Dimensions().card)
    faces = (card_face(game, card, "build-card", box, Style.named()) for card in game.added.cards)
    return pdf_bytes((Page(box.width, box.height, face) for face in faces), game.name)


def section(name: str) -> str:
    spec = load(name)
    game = spec.game
    title = game.pack_name or game.name
    save(f"gallery-{name}", inserts(game, game.boards), 60)
    pictures = [f"![The boards of {title}](images/gallery-{name}.png)\n"]
    if game.added.cards:
        save(f"gallery-{name}-cards", cards(game), 60)
        pictures.append(f"![The new cards of {title}](images/gallery-{name}-cards.png)\n")
    rows = (
        f"| `{name}/{number}` | {board.name} | {board.description} "
        f"| {board.results.par} | {board.results.perfect} |"
        for number, board in enumerate(game.boards, 1)
    )
    return "\n".join(
        [
            f"\n## {title}\n\n{spec.lineage['description']}.\n",
            *pictures,
            "| spec | board | idea | par | perfect |\n|---|---|---|---|---|",
            *rows,
            "",
        ]
    )


def main() -> None:
    (DOCS / "gallery.md").write_text(INTRODUCTION + "".join(map(section, bundled_games())), encoding="utf-8")
    save("puzzles", book_pdf(make_book(load("fits").game, BookOptions())), 44, [0, 2, 13, 14])
    like = load("fits/3")
    game, board = like.game, like.board
    save("report", report_pdf(game, [(board, fixed_games(game, board))], PrintOptions()), 80)
    designs = [design_boards(game, board, DesignOptions(difficulty=level))[0].board for level in DIFFICULTIES]
    save("design", inserts(game, [board, *designs]), 60)


if __name__ == "__main__":
    main()
