"""Moving the frontier of the search over all deals: laying a placement, and passing its cells."""

from fitspress.analysis.kernels.cards import without_a_copy
from fitspress.analysis.kernels.compiling import lowest_bit
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.records import BAND, BEYOND, EASIER, LOOSE, UNSTARTED, Array, Record
from fitspress.analysis.kernels.scan_tables import passing_loss

_NO_SIGN = (1 << 63) - 1


@inner
def copy_frontier(source: Record, copy: Record) -> None:
    copy.cell, copy.on_gaps, copy.mode, copy.built = source.cell, source.on_gaps, source.mode, source.built
    copy.taken_near, copy.taken_far = source.taken_near, source.taken_far
    copy.marked_near, copy.marked_far = source.marked_near, source.marked_far
    copy.left, copy.spare, copy.charged, copy.owed = source.left, source.spare, source.charged, source.owed
    copy.spoilt, copy.start = source.spoilt, source.start
    for word in range(3):
        copy.counts[word] = source.counts[word]


@inner
def loosen(at: Record, child: Record) -> None:
    """The same cell and counts in the loose game, with nothing laid ahead."""
    copy_frontier(at, child)
    child.taken_near = child.taken_far = child.marked_near = child.marked_far = 0
    child.on_gaps = child.built = child.charged = child.owed = 0
    child.mode = EASIER | LOOSE


@inner
def cover_loss(scan: Record, at: Record, near: int, far: int) -> int:
    """What is lost by covering these cells of the window."""
    loss = 0
    while near:
        loss += scan.loss[at.cell + lowest_bit(near), 0]
        near &= near - 1
    while far:
        loss += scan.loss[at.cell + 64 + lowest_bit(far), 0]
        far &= far - 1
    return loss


@inner
def fits(at: Record, placement: Record) -> bool:
    clash = placement.fills_near & at.taken_near | placement.fills_far & at.taken_far
    clash |= placement.hollow_near & at.marked_near | placement.hollow_far & at.marked_far
    if placement.start_columns:
        clash |= ~at.mode & UNSTARTED | placement.start_columns & at.built
    return bool(clash | placement.piece & ~at.left == 0)


@inner
def rests(at: Record, placement: Record) -> bool:
    """Whether it lies on the floor, on a piece, or on a cell that is to be covered anyway."""
    near = placement.props_near & (at.taken_near ^ at.marked_near)
    far = placement.props_far & (at.taken_far ^ at.marked_far)
    return bool(placement.feet & ~at.on_gaps | near | far)


@inner
def lay(at: Record, placement: Record, child: Record, paid: int) -> None:
    """Write to `child` the frontier with the placement laid, which takes `paid` off what props owe."""
    copy_frontier(at, child)
    child.taken_near |= placement.fills_near
    child.taken_far |= placement.fills_far
    child.marked_near = at.marked_near & ~placement.fills_near | placement.hollow_near
    child.marked_far = at.marked_far & ~placement.fills_far | placement.hollow_far
    child.charged += placement.loss - paid
    child.owed -= paid
    child.spare += placement.overhang
    if placement.start_columns:
        child.mode, child.built = at.mode & ~UNSTARTED, 0
    if not at.mode & EASIER:
        child.left = without_a_copy(at.left, placement.copies)
        child.start |= placement.start


@inner
def _pass_groups(scan: Record, work: Array, at: Record, cell: int, visible: int) -> int:
    loss = 0
    for index in range(scan.passing_count[cell]):
        passing = scan.passings[cell, index]
        word, shift = passing.bit >> 6 & 3, passing.bit & 63
        count = at.counts[word] >> shift & passing.mask
        if count <= passing.cap:
            loss += passing_loss(work, passing.outlooks, passing.cap, passing.price, count, visible)
        after = count + (visible & (count < passing.cap))
        at.counts[word] += (
            passing.flat_from if passing.flat_from <= after <= passing.flat_to else after
        ) - count << shift
    return loss


@inner
def advance(scan: Record, work: Array, at: Record) -> int:
    """Pass the cells up to the next free one, and give what their groups lose by them."""
    cell, on_gaps, spoilt, charged, spare = at.cell, at.on_gaps, at.spoilt & 1, at.charged, at.spare
    taken, taken_far, marked, marked_far = at.taken_near, at.taken_far, at.marked_near, at.marked_far
    loss, end, last_column, is_unstarted = 0, scan.cells, scan.width - 1, at.mode & UNSTARTED
    while ((taken | scan.settled[cell]) & 1) & (cell < end):
        visible = marked & 1
        charged, spare = charged - scan.loss[cell, visible], spare - visible
        row_step = scan.row_steps[cell, spoilt, visible]
        loss, spoilt = loss + (row_step >> 1), row_step & 1
        if scan.passing_count[cell]:
            loss += _pass_groups(scan, work, at, cell, visible)
        if is_unstarted:
            at.built |= (taken & ~marked & 1) << cell - scan.row[cell] * scan.width
        on_gaps = on_gaps >> 1 | visible << last_column
        taken, taken_far = taken >> 1 & _NO_SIGN | taken_far << 63, taken_far >> 1
        marked, marked_far = marked >> 1 & _NO_SIGN | marked_far << 63, marked_far >> 1
        cell = cell + 1
    supports = 0 if at.mode & LOOSE else -1
    at.cell, at.on_gaps, at.spoilt, at.charged, at.spare = (
        cell,
        on_gaps & ~taken & supports,
        spoilt,
        charged,
        spare,
    )
    at.taken_near, at.taken_far, at.marked_near, at.marked_far = taken, taken_far, marked, marked_far
    if cell >= scan.band_end:
        at.mode &= ~BAND
    if is_unstarted and cell > scan.last_start:
        return BEYOND
    return BEYOND if cell == end and marked & ~taken | marked_far & ~taken_far else loss


@inner
def band_loss(scan: Record, at: Record, budget: int) -> int:
    """The least that the rows above will lose beyond what is charged; or 0, if that is surely in `budget`."""
    first = at.cell
    least, row, charged = 0, scan.row[first], at.charged
    if scan.band_loss[row + 1] <= budget:
        return 0
    hollows = at.taken_near & at.marked_near
    cells = hollows | (at.taken_near ^ at.marked_near) & scan.dear_to_cover[first]
    while cells:
        step = lowest_bit(cells)
        cells &= cells - 1
        if scan.row[first + step] > row:
            least = max(least, scan.band_loss[row + 1] - charged)
            row = scan.row[first + step]
        charged -= scan.loss[first + step, hollows >> step & 1]
    return int(max(least, scan.band_loss[row + 1] - charged))
