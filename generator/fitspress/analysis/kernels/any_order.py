"""Branch and bound over every order of the cards, by filling the lowest free cell first.

Count a piece's hollows as part of it, and each of its columns is one unbroken run. "Lies under" has no
cycles among such shapes, so any packing of them has an order in which each piece comes after all that lie
under it. It is a game if every piece also rests on something, and the search sees to that: a piece with
nothing under it yet marks a free cell that a later piece must cover. The pieces must also have cards, which
is `matching.py`'s concern.

Each position is first tried in an easier game, where pieces never run out. That game has far fewer
positions, and its best score is seldom more than a point too high. It has a bound of its own, from bands:
the rows from some row up, solved with anything at all below them. Where groups cross each other, it first
tries a loose game in turn, in which shapes do not matter at all: that finds what their tables rule out.
"""

from fitspress.analysis.kernels.compiling import count_bits, kernel
from fitspress.analysis.kernels.frontiers import (
    advance,
    band_loss,
    copy_frontier,
    cover_loss,
    fits,
    lay,
    loosen,
    rests,
)
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.matching import IMPOSSIBLE, idle_squares
from fitspress.analysis.kernels.memo import Key, recall, remember
from fitspress.analysis.kernels.placements import FIRST_CELLS, LOSS_SHIFT, PLACE_SHIFT, PLACES, insert_choice
from fitspress.analysis.kernels.positions import scramble
from fitspress.analysis.kernels.records import (
    BAND,
    BEYOND,
    COLUMNS,
    EASIER,
    LOOSE,
    PIECES,
    SPAN,
    Array,
    Record,
)
from fitspress.analysis.kernels.searching import must_halt
from fitspress.analysis.kernels.signatures import FRONTIERS, INT, INTS, PLACEMENTS, SCAN, SEARCH, SETUP, TABLE

FIRST_COUNT_BIT = 30  # those under it are for the rest of the key


def key_words(scan: Record) -> int:
    if scan["tallest"] * scan["width"] > 64 or scan["count_bit"].max() >= 128:
        return 8
    return 5 if scan["count_bit"].max() >= 64 else 4


@inner
def _key(at: Record) -> Key:
    counts = at.counts[0] | at.spoilt << 29 | at.built << 13 | at.mode << 9 | at.cell
    near = at.taken_near, counts, at.marked_near, at.left | (at.on_gaps | at.start << COLUMNS) << PIECES
    far = at.counts[1], at.taken_far, at.marked_far, at.counts[2]
    return near + far


@inner
def _sift(scan: Record, choices: Array, at: Record, owner: int, first: int, budget: int) -> tuple[int, int]:
    """Copy the choices that may fit the cell and the budget. Gives their end, and the others' least loss."""
    taken, end = at.taken_near & FIRST_CELLS, first
    unavoidable = scan.band_loss[scan.row[at.cell] + scan.tallest] - at.owed
    too_dear = budget - unavoidable + 1 << LOSS_SHIFT
    for index in range(scan.first_choice[owner], scan.first_choice[owner + 1]):
        choice = choices[index]
        if choice >= too_dear:
            return end, (choice >> LOSS_SHIFT) + unavoidable
        choices[end] = choice
        end += choice & taken == 0
    return end, BEYOND


@inner
def _shuffle(
    search: Record, placements: Array, choices: Array, at: Record, own: int, first: int, end: int
) -> int:
    """Put large pieces first, on the whole: small ones are easier to fit in later. Gives the new end."""
    kept = first
    for index in range(first, end):
        choice = choices[index] & (1 << LOSS_SHIFT) - 1
        placement = placements[own + (choice >> PLACE_SHIFT)]
        if not placement.piece & ~at.left:
            chance = (scramble(placement.piece + search.salt * 0x1E3779B97F4A7C15) & 0xFFFF) * 96 >> 16
            insert_choice(choices, first, kept, 64 * (SPAN - placement.size) + chance << LOSS_SHIFT | choice)
            kept += 1
    return kept


@kernel(INT(SETUP, SCAN, SEARCH, FRONTIERS, PLACEMENTS, INTS, INTS, TABLE, TABLE, INT, INT))
def search_packings(
    setup: Record,
    scan: Record,
    search: Record,
    stack: Array,
    placements: Array,
    choices: Array,
    work: Array,
    shortfalls: Array,
    memo: Array,
    depth: int,
    budget: int,
) -> int:
    """The loss of a line on from `stack[depth]` that is within `budget`, or else a lower bound over it.

    Such a line of the real game is left in `search.line`. If the search is halted, the result means nothing.
    """
    at, child = stack[depth], stack[depth + 1]
    easier = at.mode & EASIER
    idle = 0 if easier or setup.is_simple else idle_squares(setup, scan, search, at)
    if idle == IMPOSSIBLE:
        return BEYOND
    if at.cell == scan.cells:
        search.best_length = search.best_length if easier else depth
        return 0
    if must_halt(search):
        return BEYOND
    if not easier:
        least: int = shortfalls[2 * at.cell + at.spoilt, max(at.spare + idle, 0)] - at.charged
        if least <= budget and scan.eases:
            copy_frontier(at, child)
            child.mode, child.left, child.start = at.mode | EASIER, scan.pieces, 0
            least = search_packings(
                setup, scan, search, stack, placements, choices, work, shortfalls, memo, depth + 1, budget
            )
        if least > budget:
            return least
    key = _key(at)
    reached, most = recall(memo, key)
    if -most > budget:
        return -most
    if -reached <= budget:
        return -reached

    nodes_before = search.nodes
    if easier and scan.loosens and not at.mode & LOOSE:
        loosen(at, child)
        least = search_packings(
            setup,
            scan,
            search,
            stack,
            placements,
            choices,
            work,
            shortfalls,
            memo,
            depth + 1,
            budget + at.charged,
        )
        if least - at.charged > budget:
            return int(least - at.charged)
    owner = at.cell + (scan.cells if at.mode & LOOSE else 0)
    if at.mode & BAND:
        owner = 2 * scan.cells + at.cell % scan.width
    own, first = scan.first_choice[owner], scan.first_spare_choice + depth * scan.most_choices
    end, least = _sift(scan, choices, at, owner, first, budget)
    if not easier:
        end = _shuffle(search, placements, choices, at, own, first, end)
    for index in range(first, end):
        placement = placements[own + (choices[index] >> PLACE_SHIFT & PLACES)]
        if not fits(at, placement):
            continue
        paid = 0
        if at.owed:
            paid = cover_loss(
                scan, at, placement.fills_near & at.marked_near, placement.fills_far & at.marked_far
            )
        near, far, tries = 0, 0, 1
        if not rests(at, placement):
            near, far = placement.props_near, placement.props_far
            tries = count_bits(near) + count_bits(far)
        for _ in range(tries):
            prop_near, prop_far = near & -near, 0 if near else far & -far
            near, far = near ^ prop_near, far ^ prop_far
            newly_paid = paid - cover_loss(scan, at, prop_near, prop_far)
            loss = placement.loss - newly_paid
            if loss <= budget:
                lay(at, placement, child, newly_paid)
                child.marked_near |= prop_near
                child.marked_far |= prop_far
                loss += advance(scan, work, child)
                above = band_loss(scan, child, budget - loss)
                if loss + above <= budget:
                    search.line[depth] = placement.move
                    above = search_packings(
                        setup,
                        scan,
                        search,
                        stack,
                        placements,
                        choices,
                        work,
                        shortfalls,
                        memo,
                        depth + 1,
                        budget - loss,
                    )
                    if search.halted:
                        return BEYOND
                loss += above
            if loss <= budget:
                if easier:
                    remember(search, memo, key, -loss, most, search.nodes - nodes_before)
                return int(loss)
            least = min(least, loss)
    remember(search, memo, key, reached, -least, search.nodes - nodes_before)
    return least
