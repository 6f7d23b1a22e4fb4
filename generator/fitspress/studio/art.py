"""The page's pictures and colours, all from the scene and the theme that the kit is printed with.

Each picture is an SVG document of its own. All but the easel's are shown as images, so no two ids can meet.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import Literal

from fitspress.drawing.blank import CardKind
from fitspress.drawing.dimensions import Dimensions
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Group, Item, Page, Symbol, at
from fitspress.drawing.shapes import rect
from fitspress.drawing.theme import PLAYER_COLORS, Style, Swatch
from fitspress.engine import ArtFile, Board, Game, Grid, HouseCard, Move, Shape
from fitspress.export.svg import SvgSeries, svg_bytes
from fitspress.parts.art.boards import grid_art, position_art
from fitspress.parts.art.brand import cover_picture, logo
from fitspress.parts.art.icons import ICON_ASPECT
from fitspress.parts.art.legend import Entry
from fitspress.parts.art.marks import Shown, mark_art
from fitspress.parts.art.pieces import piece_art
from fitspress.parts.art.zones import zone_edges, zone_swatch
from fitspress.parts.cards import card_face
from fitspress.parts.cards.fronts import house_face
from fitspress.parts.inserts import insert_face
from fitspress.products.options import PrintOptions
from fitspress.studio.messages import Json

STYLE = Style.named()
_THEME = STYLE.theme
_SIZES = Dimensions()
_CELL = _SIZES.cell
_INSERTS = SvgSeries()
_CELLS_IN_A_SYMBOL = 6
_LONGEST = 200  # characters


def _svg(width: float, height: float, items: Iterable[Item], font: ArtFile | None = None) -> str:
    return svg_bytes(Page(width, height, tuple(items), font=font)).decode()


def insert(game: Game, board: Board) -> Json:
    """The first player's insert, and the height of its header in cells."""
    whole, grid = _SIZES.insert(game.width, game.height), _SIZES.grid(game.width, game.height)
    # `check` reports a text that is too long. Until it is put right, it must not slow each edit.
    board = replace(
        board,
        name=board.name[:_LONGEST],
        label=board.label[:_LONGEST],
        description=board.description[:_LONGEST],
        house_rules=tuple(rule._replace(text=rule.text[: 2 * _LONGEST]) for rule in board.house_rules),
    )
    with PrintOptions().look(game.art) as style:
        face = insert_face(game, board, 0, _SIZES, style)
    # An edit changes little of the header, and few cells: only what is new is drawn again.
    *header, last = face
    items = (*(Symbol([item], whole) for item in header), _opened(last, grid))
    picture = _INSERTS.svg(Page(whole.width, whole.height, items, font=game.art.font))
    return {"picture": picture, "header": grid.y / _CELL}


def _opened(item: Item, grid: Box) -> Item:
    """The same art, with each symbol that is as large as the whole grid cut up into small ones."""
    if isinstance(item, Group):
        return item._replace(items=tuple(_opened(each, grid) for each in item.items))
    if not isinstance(item, Symbol) or item.box.width < grid.width or item.box.height < grid.height:
        return item
    if len(item.items) <= _CELLS_IN_A_SYMBOL:
        return Group(tuple(_opened(each, grid) for each in item.items))
    starts = range(0, len(item.items), _CELLS_IN_A_SYMBOL)
    return Group(tuple(Symbol(item.items[start : start + _CELLS_IN_A_SYMBOL], item.box) for start in starts))


def card(game: Game, piece: str, deck: Literal["start", "build"]) -> str:
    kind: CardKind = "start-card" if deck == "start" else "build-card"
    with PrintOptions().look(game.art) as style:
        face = card_face(game, game.card(piece), kind, Box(0, 0, *_SIZES.card), style)
    return _svg(*_SIZES.card, face, game.art.font)


def house_card(game: Game, shown: HouseCard) -> str:
    with PrintOptions().look(game.art) as style:
        face = house_face(game, shown, Box(0, 0, *_SIZES.card), style)
    return _svg(*_SIZES.card, face, game.art.font)


def look_sample(game: Game) -> str:
    """The logo on the banner's colour, as on a card's back, and any cover beside it."""
    plate, cover = Box(0, 0, 30, 30), Box(33, 0, 22, 30)
    with PrintOptions().look(game.art) as style:
        ground = style.theme.banner.base
        items: list[Item] = [rect(plate, ground, radius=2), at(4, 4, *logo(22, style.theme, ground))]
        if picture := cover_picture(cover, style.theme):
            items.append(picture)
    return _svg(cover.right if picture else plate.width, plate.height, items)


@lru_cache(maxsize=1024)
def piece(shape: Shape, colour: int) -> str:
    return _svg(
        shape.width * _CELL, shape.height * _CELL, [piece_art(shape, _CELL, _THEME.players[colour], _THEME)]
    )


@lru_cache(maxsize=256)
def mark(shown: Shown) -> str:
    return _svg(_CELL, _CELL, [at(_CELL / 2, _CELL / 2, mark_art(shown, _CELL, _THEME))])


def zone(key: str) -> str:
    return _svg(_CELL, _CELL, [at(_CELL / 2, _CELL / 2, zone_swatch(key, _CELL, _THEME))])


def zone_outlines(grid: Grid) -> str:
    """Draws the edges of zones to lay over the pieces, so that a covered zone can still be seen."""
    return _svg(grid.width * _CELL, grid.height * _CELL, zone_edges(grid, _CELL, _THEME, over_pieces=True))


def icon(entry: Entry) -> str:
    box = Box(0, 0, 8 * ICON_ASPECT, 8).grown(0.5)
    centre = box.width / 2, box.height / 2
    return _svg(box.width, box.height, [at(*centre, *entry.icon(8, _THEME))])


@lru_cache(maxsize=128)
def thumbnail(grid: Grid) -> str:
    return _svg(grid.width * _CELL, grid.height * _CELL, [grid_art(grid, _CELL, _THEME)])


def position(grid: Grid, moves: Sequence[Move]) -> str:
    """The grid with these pieces on it, cut off at its top."""
    return _svg(grid.width * _CELL, grid.height * _CELL, position_art(grid, moves, _CELL, _THEME))


@cache
def brand() -> str:
    return _svg(24, 24, logo(24, _THEME))


@cache
def palette_css() -> str:
    """The theme as custom properties, such as --ink and --gold-tint."""
    colours: dict[str, str] = {}
    for name, value in (*_THEME._asdict().items(), *zip(PLAYER_COLORS, _THEME.players, strict=True)):
        if isinstance(value, Swatch):
            colours |= {
                f"{name}-{tone}".removesuffix("-base"): color for tone, color in value._asdict().items()
            }
        elif isinstance(value, str) and value.startswith("#"):
            colours[name] = value
    return ":root {\n" + "".join(f"  --{name}: {color};\n" for name, color in colours.items()) + "}\n"
