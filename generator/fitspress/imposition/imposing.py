"""Blanks to finished sheets, with a record of where each side of each part lies."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fitspress.drawing.blank import Blank, Part, Side, mark_room
from fitspress.drawing.geometry import Box, Transform, mirror_x, motion
from fitspress.drawing.scene import Group, Item, Page, Tooling, at
from fitspress.drawing.theme import Style
from fitspress.imposition.backs import Unit, spare_for_offset, units_of
from fitspress.imposition.captions import TilePlace, captions
from fitspress.imposition.packing import into, pack
from fitspress.imposition.seams import obstacles
from fitspress.imposition.setup import Frame, Setup
from fitspress.imposition.tiling import EDGE, Tile, join_marks, tiles


class Placed(NamedTuple):
    """One printed side of a part."""

    part: Part
    side: Side
    on_reverse: bool  # of the sheet
    box: Box  # the whole cut outline's, in the page's coordinates
    grid: Box | None = None
    shown: Box | None = None  # on a tile, the share of `box` that this page holds
    art: tuple[Item, ...] = ()  # this side with no marks and no neighbours, from its own top left


class Sheet(NamedTuple):
    front: Page
    back: Page | None = None
    placed: tuple[Placed, ...] = ()
    tile: TilePlace | None = None
    joints: int = 0  # to glue
    apart: bool = False  # it holds a face whose other face is elsewhere


class _Layout(NamedTuple):
    frame: Frame
    units: list[tuple[Unit, Transform]]
    tile: Tile | None = None


def impose(blanks: Sequence[Blank], setup: Setup, title: str, instruction: str, style: Style) -> list[Sheet]:
    _ = style.words
    units = [unit for blank in blanks for unit in units_of(blank, setup)]
    whole = [unit for unit in units if setup.fits(unit.box.width, unit.box.height, *_back_needs(unit, setup))]
    large = [unit for unit in units if not any(unit is other for other in whole)]
    layouts = _packed(whole, setup) + [layout for unit in large for layout in _tiled(unit, setup)]
    sheets = []
    for number, layout in enumerate(layouts, 1):
        count = _("Sheet {number} of {total}", number=number, total=len(layouts))
        said = instruction
        if any(unit.apart for unit, _transform in layout.units):
            said = _("The two faces are printed apart. Cut out each on its line, and glue them back to back.")
        if layout.tile:
            column, row = layout.tile.place[:2]
            count += " · " + _("row {row}, column {column}", row=row + 1, column=column + 1)
            said = _("Join the tiles first: trim at the diamonds, then glue so that the diamonds close.")
        sheets.append(_sheet(layout, setup, (title, count, said), style))
    return sheets


def plain_sheet(items: Sequence[Item], setup: Setup, words: tuple[str, str, str], style: Style) -> Page:
    """A page of art that is already laid out in the first frame's room, with a ruler and captions."""
    frame = setup.frames[0]
    marks = () if setup.strips == "none" else frame.registration
    return Page(setup.paper.width, setup.paper.height, (*items, *marks, *captions(frame, *words, style)))


def best_block(setup: Setup, size: tuple[float, float], bleed: float) -> tuple[int, int] | None:
    """The columns and rows of cards to print edge to edge that get most on a sheet; None if none fit."""
    pad = 2 * mark_room(bleed, setup.kerf)
    folded = setup.backs == "fold"
    most = 1 if setup.kerf else 8  # a kerf leaves no edge to share
    rooms = [
        setup.room(frame, setup.two_sided, spare_for_offset(bleed, setup.kerf)) for frame in setup.frames
    ]

    def on_a_sheet(columns: int, rows: int) -> int:
        width, height = size[0] * (2 if folded else columns) + pad, size[1] * rows + pad
        blocks = (
            int(across / width + 1e-9) * int(down / height + 1e-9)
            for room in rooms
            for across, down in ((room.width, room.height), (room.height, room.width))
        )
        return max(blocks) * columns * rows

    choices = [(c, r) for c in range(1, (1 if folded else most) + 1) for r in range(1, most + 1)]
    best = max(choices, key=lambda block: (on_a_sheet(*block), block[0] * block[1], block[0]))
    return best if on_a_sheet(*best) else None


def _back_needs(unit: Unit, setup: Setup) -> tuple[bool, float]:
    return unit.back is not None, spare_for_offset(unit.blank.bleed, setup.kerf)


def _packed(units: Sequence[Unit], setup: Setup) -> list[_Layout]:
    if not units:
        return []
    needs = max(_back_needs(unit, setup) for unit in units)
    boxes = [unit.box for unit in units]
    tries = [
        (frame, sheets)
        for turned in (False, True)
        for frame in setup.frames
        if (sheets := pack(boxes, setup.room(frame, *needs), turned))
    ]
    if not tries:  # each fits, but not all in the same frame
        return [layout for unit in units for layout in _packed([unit], setup)]
    frame, sheets = min(tries, key=lambda attempt: len(attempt[1]))
    return [_Layout(frame, [(units[which], transform) for which, transform in spots]) for spots in sheets]


def _tiled(unit: Unit, setup: Setup) -> Iterator[_Layout]:
    avoid, tries = obstacles(unit.blank, unit.back is not None), []
    for turned in (False, True):
        for frame in setup.frames:
            room = setup.room(frame, unit.back is not None)
            size = (room.height, room.width) if turned else (room.width, room.height)
            tries.append((*tiles(unit.box, *size, avoid), frame, room, turned))
    found, _harm, frame, room, turned = min(tries, key=lambda attempt: (len(attempt[0]), attempt[1]))
    for tile in found:
        window = tile.window
        left = room.centre[0] - (window.height if turned else window.width) / 2
        yield _Layout(frame, [(unit, into(window, left, room.y + EDGE, turned))], tile)


def _sheet(layout: _Layout, setup: Setup, words: tuple[str, str, str], style: Style) -> Sheet:
    frame, units, tile = layout
    window = tile.window if tile else None
    place = tile.place if tile else None
    front: list[Item] = [Group(unit.front, transform, window) for unit, transform in units]
    if tile:
        front.append(Group(join_marks(tile, style), units[0][1]))
    if any(unit.cuts for unit, _transform in units) or tile:  # only a cutter needs these
        front += frame.registration
    front.append(Group(captions(frame, *words, style, place), frame.to_page))
    tooling = Tooling(
        cuts=tuple(transform.outline(cut) for unit, transform in units for cut in unit.cuts),
        folds=tuple(transform.line(fold) for unit, transform in units for fold in unit.folds),
        engravings=tuple(transform.line(line) for unit, transform in units for line in unit.blank.engravings),
        marks=tuple(figure for path in frame.registration for figure in path.figures),
        window=units[0][1].box(window) if window else None,
    )
    placed = tuple(side for unit, transform in units for side in _sides(unit, transform, window, setup))
    page = Page(*setup.paper[1:], tuple(front), tooling=tooling if tooling.cuts else None)
    # A tile is glued to its left and its upper neighbour. The part's own joints are counted on the first.
    joints = sum(n > 0 for n in place[:2]) if place else 0
    joints = joints or sum(unit.joints + unit.blank.joints for unit, _transform in units)
    apart = any(unit.apart for unit, _transform in units)
    return Sheet(page, _reverse(layout, setup, words, style), placed, place, joints, apart)


def _reverse(layout: _Layout, setup: Setup, words: tuple[str, str, str], style: Style) -> Page | None:
    frame, units, tile = layout
    backs = []
    for unit, transform in units:
        if unit.back is not None:
            book_turn = mirror_x(unit.blank.width / 2)
            window = book_turn.box(tile.window) if tile else None
            backs.append(Group(unit.back, book_turn.then(transform).then(setup.to_back), window))
    if not backs:
        return None
    _ = style.words
    said = (
        _("This is the back. Cut from the other side.") if any(unit.cuts for unit, _t in units) else words[2]
    )
    strips = captions(frame, *words[:2], said, style)
    upright = mirror_x(frame.printable.centre[0]).then(frame.to_page).then(setup.turn_over)
    items = (Group(tuple(backs), clip=setup.turn_over.box(frame.room)), Group(strips, upright))
    return Page(setup.paper.width, setup.paper.height, items)


def _sides(unit: Unit, transform: Transform, window: Box | None, setup: Setup) -> Iterator[Placed]:
    book_turn = mirror_x(unit.blank.width / 2)
    # For each side: where its face is drawn, and where the sheet's own window lies on that page.
    faces: list[tuple[Side, bool, Transform, Transform]] = [(unit.blank.side, False, transform, transform)]
    if unit.fold_at is not None:
        faces.append(
            ("back", False, motion(2 * unit.fold_at - unit.blank.width, 0).then(transform), transform)
        )
    elif unit.back is not None:
        behind = transform.then(setup.to_back)
        faces.append(("back", True, book_turn.then(behind), behind))
    for part in unit.blank.parts:
        outline = part.box
        for reverse, (side, on_reverse, face, sheet) in enumerate(faces):
            own = book_turn.box(outline) if reverse else outline
            box = face.box(own)
            shown = box.overlap(sheet.box(window)) if window else None
            if shown or not window:
                shared = (unit.blank.front, unit.blank.back or ())[reverse]
                art = part.alone[side == "back"] if part.alone else (at(-own.x, -own.y, *shared),)
                yield Placed(
                    part, side, on_reverse, box, face.box(part.grid) if part.grid else None, shown, art
                )
