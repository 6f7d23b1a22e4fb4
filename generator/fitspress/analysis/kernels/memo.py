"""What searches remember: bounds on the points still to come from a position.

An entry holds its whole key, so it can be lost when the table is full, but never mistaken for another.
Its first word packs the two bounds and the effort they took.
"""

from fitspress.analysis.kernels.compiling import kernel
from fitspress.analysis.kernels.inlining import inner
from fitspress.analysis.kernels.positions import scramble
from fitspress.analysis.kernels.records import BEYOND, Array, Record
from fitspress.analysis.kernels.signatures import TABLE, VOID

Key = tuple[int, int, int, int, int, int, int, int]
"""A table has room for three words or more. Those that it leaves out must be zero."""

_FIELD = (1 << 28) - 1
_ZERO = 2 * BEYOND
_LOWER, _EFFORT = 28, 56
_BUCKET = 4


@inner
def _slot(memo: Array, key: Key) -> tuple[int, bool]:
    """The key's entry if there is one, or else the entry that is cheapest to give up."""
    mixed = key[4] + key[0] * 0x1E3779B97F4A7C15 + key[1] * 0x3C6EF372FE94F82B + key[7] * 0x2F0B4C47A94E8D3B
    mixed = scramble(mixed) + key[2] + key[3] * 0x14057B7EF767814F
    first = scramble(mixed + key[5] * 0x27BB2EE687B0B0FD + key[6] * 0x369DEA0F31A53F85) & len(memo) - _BUCKET
    cheapest = first
    for slot in range(first, first + _BUCKET):
        head = memo[slot, 0]
        if head == 0:
            return slot, False
        difference = memo[slot, 1] ^ key[0] | memo[slot, 2] ^ key[1] | memo[slot, 3] ^ key[2]
        if difference == 0:
            for word in range(3, 8):
                difference |= _word(memo, slot, word) ^ key[word]
            if difference == 0:
                return slot, True
        if head >> _EFFORT < memo[cheapest, 0] >> _EFFORT:
            cheapest = slot
    return cheapest, False


@inner
def _word(memo: Array, slot: int, word: int) -> int:
    stored: int = memo[slot, word + 1] if word + 1 < memo.shape[1] else 0
    return stored


@inner
def _write(memo: Array, slot: int, key: Key, head: int) -> None:
    memo[slot, 0] = head
    for word in range(8):
        if word + 1 < memo.shape[1]:
            memo[slot, word + 1] = key[word]


@inner
def recall(memo: Array, key: Key) -> tuple[int, int]:
    """The least and the most that is known to come."""
    slot, found = _slot(memo, key)
    if not found:
        return -BEYOND, BEYOND
    head = memo[slot, 0]
    return (head >> _LOWER & _FIELD) - _ZERO, (head & _FIELD) - _ZERO


@inner
def remember(search: Record, memo: Array, key: Key, least: int, most: int, nodes: int) -> None:
    effort = 0
    while nodes > 1 and effort < 31:
        nodes >>= 1
        effort += 1
    slot, _found = _slot(memo, key)
    search.stored += memo[slot, 0] == 0
    bounds = max(least, -BEYOND) + _ZERO << _LOWER | max(min(most, BEYOND), -BEYOND) + _ZERO
    _write(memo, slot, key, bounds | effort << _EFFORT)


@kernel(VOID(TABLE, TABLE))
def move_entries(old: Array, new: Array) -> None:
    for entry in range(len(old)):
        head = old[entry, 0]
        if head:
            first = _word(old, entry, 0), _word(old, entry, 1), _word(old, entry, 2), _word(old, entry, 3)
            last = _word(old, entry, 4), _word(old, entry, 5), _word(old, entry, 6), _word(old, entry, 7)
            key = first + last
            slot, _found = _slot(new, key)
            _write(new, slot, key, head)
