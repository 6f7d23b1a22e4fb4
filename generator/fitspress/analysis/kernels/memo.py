"""What searches remember: bounds on the points still to come from a position.

An entry holds its whole key, so it can be lost when the table is full, but never mistaken for another.
Its first word packs a short part of the key (the tag), the two bounds and the effort they took.
"""

from fitspress.analysis.kernels.compiling import inner, kernel
from fitspress.analysis.kernels.positions import scramble
from fitspress.analysis.kernels.records import HUGE, Array, Record
from fitspress.analysis.kernels.signatures import TABLE, VOID

Key = tuple[int, int, int, int, int, int, int]
"""The tag and six words. A narrow table leaves out the last words, which must then be zero."""

_TAG = (1 << 22) - 1
_FIELD = (1 << 18) - 1
_ZERO = 1 << 17
_UPPER, _LOWER, _EFFORT = 22, 40, 58
_BUCKET = 4


@inner
def _slot(memo: Array, key: Key) -> tuple[int, bool]:
    """The key's entry if there is one, or else the entry that is cheapest to give up."""
    mixed = key[0] + key[1] * 0x1E3779B97F4A7C15 + key[2] * 0x3C6EF372FE94F82B
    mixed = scramble(mixed) + key[3] + key[4] * 0x14057B7EF767814F
    first = scramble(mixed + key[5] * 0x27BB2EE687B0B0FD + key[6] * 0x369DEA0F31A53F85) & len(memo) - _BUCKET
    words = memo.shape[1]
    cheapest = first
    for slot in range(first, first + _BUCKET):
        head = memo[slot, 0]
        if head == 0:
            return slot, False
        if (
            memo[slot, 3] == key[3]
            and memo[slot, 1] == key[1]
            and memo[slot, 2] == key[2]
            and head & _TAG == key[0]
            and (words < 5 or memo[slot, 4] == key[4])
            and (words < 7 or (memo[slot, 5] == key[5] and memo[slot, 6] == key[6]))
        ):
            return slot, True
        if head >> _EFFORT < memo[cheapest, 0] >> _EFFORT:
            cheapest = slot
    return cheapest, False


@inner
def _write(memo: Array, slot: int, key: Key, head: int) -> None:
    memo[slot, 0] = head
    for word in range(1, memo.shape[1]):
        memo[slot, word] = key[word]


@inner
def recall(memo: Array, key: Key) -> tuple[int, int]:
    """The least and the most that is known to come."""
    slot, found = _slot(memo, key)
    if not found:
        return -HUGE, HUGE
    head = memo[slot, 0]
    return (head >> _LOWER & _FIELD) - _ZERO, (head >> _UPPER & _FIELD) - _ZERO


@inner
def remember(search: Record, memo: Array, key: Key, least: int, most: int, nodes: int) -> None:
    effort = 0
    while nodes > 1 and effort < 31:
        nodes >>= 1
        effort += 1
    slot, _found = _slot(memo, key)
    search.stored += memo[slot, 0] == 0
    bounds = max(least, -HUGE) + _ZERO << _LOWER | max(min(most, HUGE), -HUGE) + _ZERO << _UPPER
    _write(memo, slot, key, key[0] | bounds | effort << _EFFORT)


@kernel(VOID(TABLE, TABLE))
def move_entries(old: Array, new: Array) -> None:
    words = old.shape[1]
    for entry in range(len(old)):
        head = old[entry, 0]
        if head:
            key = (
                head & _TAG,
                old[entry, 1],
                old[entry, 2],
                old[entry, 3],
                old[entry, 4] if words > 4 else 0,
                old[entry, 5] if words > 5 else 0,
                old[entry, 6] if words > 5 else 0,
            )
            _write(new, _slot(new, key)[0], key, head)
