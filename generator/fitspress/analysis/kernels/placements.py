"""The ways to fill each cell, for the search over all deals, with the cheapest first."""

from fitspress.analysis.kernels.compiling import kernel, lowest_bit
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.positions import landing_row, pack_move, unpack_move
from fitspress.analysis.kernels.records import COLUMNS, PASS, SPAN, Array, Record
from fitspress.analysis.kernels.signatures import INT, INTS, PLACEMENTS, POSITIONS, SCAN, SETUP, VOID

# A choice packs a placement's loss, its place in its cell's list, and the first cells that it fills. Those
# are enough to refuse most placements without reading them.
PLACE_SHIFT, LOSS_SHIFT = 24, 37
FIRST_CELLS, PLACES = (1 << PLACE_SHIFT) - 1, (1 << LOSS_SHIFT - PLACE_SHIFT) - 1
_NEEDS_NO_PROP = 1 << COLUMNS


@inner
def _window(step: int) -> tuple[int, int]:
    """The set of the one cell that is so many steps on."""
    return (1 << step, 0) if step < 64 else (0, 1 << step - 64)


@inner
def _clear(placement: Record, move: int, copies: int, size: int) -> None:
    placement.fills_near = placement.fills_far = placement.hollow_near = placement.hollow_far = 0
    placement.props_near = placement.props_far = placement.feet = placement.loss = placement.start_columns = 0
    placement.move, placement.size, placement.overhang, placement.start = move, size, 0, 0
    placement.piece, placement.copies = copies & -copies, copies


@inner
def _fill(scan: Record, placement: Record, cell: int, step: int, visible: int) -> None:
    near, far = _window(step)
    placement.fills_near |= near
    placement.fills_far |= far
    placement.hollow_near |= near * visible
    placement.hollow_far |= far * visible
    placement.loss += scan.loss[cell + step, visible]
    placement.overhang += cell + step >= scan.cells and not visible


@inner
def _place(
    setup: Record, position: Record, scan: Record, placement: Record, cell: int, move: int, is_start: int
) -> None:
    """Describe the part of a drop that lies from `cell` on. Under a start piece, all stays visible."""
    shape, left_edge, row = unpack_move(move)
    piece = setup.shape_piece[shape]
    _clear(placement, move, setup.copies[piece], setup.piece_size[piece])
    if is_start and not setup.is_simple:
        placement.start = piece + 1
    for offset in range(setup.shape_width[shape]):
        column, bottom = left_edge + offset, row + setup.under[shape, offset]
        floor = lowest_bit(position.free[column])
        for level in range(floor if is_start else bottom, row + setup.over[shape, offset]):
            step = level * setup.width + column - cell
            if step >= 0:
                visible = 1 if level < bottom else setup.hollow[shape, offset] >> level - row & 1
                _fill(scan, placement, cell, step, visible)
        placement.start_columns |= is_start << column
        step = bottom * setup.width + column - cell
        if bottom == floor or step < 0:
            placement.feet |= _NEEDS_NO_PROP
        elif step < setup.width:
            placement.feet |= 1 << step
        else:
            near, far = _window(step - setup.width)
            placement.props_near |= near
            placement.props_far |= far


@inner
def _first_column(setup: Record, shape: int, row: int) -> int:
    """The first column with a square or a hollow in that row of the shape; -1 if it has no such row."""
    for offset in range(setup.shape_width[shape]):
        if setup.under[shape, offset] <= row < setup.over[shape, offset]:
            return offset
    return -1


@inner
def _is_repeat(placements: Array, first: int, last: int) -> bool:
    new = placements[last]
    for index in range(first, last):
        old = placements[index]
        same_near = old.fills_near == new.fills_near and old.hollow_near == new.hollow_near
        same_far = old.fills_far == new.fills_far and old.hollow_far == new.hollow_far
        if same_near and same_far and old.feet & _NEEDS_NO_PROP:
            return True
    return False


@inner
def _sort_choices(placements: Array, choices: Array, first: int, end: int) -> None:
    for index in range(first, end):
        placement = placements[index]
        choice = (
            placement.loss << LOSS_SHIFT | index - first << PLACE_SHIFT | placement.fills_near & FIRST_CELLS
        )
        insert_choice(choices, first, index, choice)


@inner
def insert_choice(choices: Array, first: int, end: int, choice: int) -> None:
    while end > first and choices[end - 1] > choice:
        choices[end] = choices[end - 1]
        end -= 1
    choices[end] = choice


@kernel(VOID(SETUP, POSITIONS, SCAN, PLACEMENTS, INTS, INT, INT))
def list_placements(
    setup: Record, positions: Array, scan: Record, placements: Array, choices: Array, starts: int, band: int
) -> None:
    """List the ways to fill every cell, given the start pieces; or only a `band`'s first row, unless 0.

    A band's first row may also be filled by the top of any piece that reaches up from below.
    """
    position = positions[0]
    scan.band_end = (band + 1) * setup.width
    for index in range(setup.width if band else 2 * scan.cells):
        cell, owner = (
            (band * setup.width + index, 2 * scan.cells + index) if band else (index % scan.cells, index)
        )
        first = end = scan.first_choice[owner]
        is_loose = index >= scan.cells and not band
        for shape in range(0 if is_loose or scan.settled[cell] else setup.shape_count):
            copies = setup.copies[setup.shape_piece[shape]]
            if not scan.pieces & copies:
                continue
            for sunk in range(SPAN if band else 1):
                offset = _first_column(setup, shape, sunk)
                left_edge, row = cell % setup.width - offset, scan.row[cell] - sunk
                if offset < 0 or left_edge < 0 or left_edge + setup.shape_width[shape] > setup.width:
                    continue
                landing = landing_row(setup, position, shape, left_edge)
                may_start = row == landing and starts & copies != 0
                for is_start in range(0 if row < landing else 2 if may_start else 1):
                    _place(
                        setup,
                        position,
                        scan,
                        placements[end],
                        cell,
                        pack_move(shape, left_edge, row),
                        is_start,
                    )
                    end += not (sunk and _is_repeat(placements, first, end))
                    scan.last_start = cell if is_start else scan.last_start
        for visible in range(0 if is_loose else 1, 2):  # a lone square, and a gap
            _clear(placements[end], PASS, 0, 0)
            _fill(scan, placements[end], cell, 0, visible)
            placements[end].feet = _NEEDS_NO_PROP
            end += 1
        _sort_choices(placements, choices, first, end)
        scan.first_choice[owner + 1] = end
