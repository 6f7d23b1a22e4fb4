"""A board's groups of cells, each with its table of points, as the kernels read them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate

from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.records import Record
from fitspress.engine import Board, Cell, Group

_FASTER_FORMS = ("dots", "bonuses", "penalties", "rows", "sets", "broken-sets")
"""The kinds of rule that the kernels know by name. Any other is tallied, and needs no code of its own."""
_WORD = 63  # bits, without the sign


def set_symbols(board: Board) -> Mapping[str, tuple[Cell, ...]]:
    """The cells of each symbol that scores by sets, and not by a table of its own."""
    own = dict(board.symbol_points)
    return {symbol: cells for symbol, cells in board.grid.symbols.items() if symbol not in own}


def tallied_groups(board: Board) -> dict[tuple[str, int | str], Group]:
    """The board's columns, zones and symbols with tables, by their rule's kind and their own key."""
    rules = (rule for rule in board.scoring_rules if rule.kind not in _FASTER_FORMS)
    return {(rule.kind, group.key): group for rule in rules for group in rule.groups}


def column_masks(cells: Iterable[Cell]) -> list[int]:
    masks = [0] * records.COLUMNS
    for column, row in cells:
        masks[column] |= 1 << row
    return masks


def bit_fields(largest: Sequence[int], first_bit: int, words: int) -> list[int]:
    """The first bit for each of some counts, so that none of them lies across two words."""
    used = [first_bit, *[0] * (words - 1)]
    places = [0] * len(largest)
    for index in sorted(range(len(largest)), key=lambda index: -largest[index]):
        bits = largest[index].bit_length()
        word = next((word for word in range(words) if used[word] + bits <= _WORD), None)
        if word is None:
            raise ValueError("The board has too many groups of cells to be analysed.")
        places[index] = 64 * word + used[word]
        used[word] += bits
    return places


def encode_groups(setup: Record, board: Board) -> tuple[Group, ...]:
    """Write the groups to `setup`, and give those that are tallied."""
    rules = board.scoring_rules
    rows = [group for rule in rules if rule.kind == "rows" for group in rule.groups if group.cells]
    sets = [Group(symbol, cells, board.symbol_table(symbol)) for symbol, cells in set_symbols(board).items()]
    # Players plan one group after another: first for cells to keep. No order may depend on a zone's letter.
    tallied = sorted(
        tallied_groups(board).values(),
        key=lambda group: (not _rises(group), sorted(group.cells), group.table),
    )
    groups = [*rows, *sets, *tallied]
    links = [cell for group in groups for cell in sorted(group.cells, key=lambda cell: cell[::-1])]
    if len(groups) > records.GROUPS or max(Counter(links).values(), default=0) > records.GROUPS_A_CELL:
        raise ValueError("The board has too many groups of cells to be analysed.")

    first = len(rows) + len(sets)
    setup["first_set"], setup["first_tallied"], setup["group_count"] = len(rows), first, len(groups)
    caps = [_cap(group) for group in groups]
    for field, values in {
        "first_link": [0, *accumulate(len(group.cells) for group in groups)],
        "link_column": [column for column, _ in links],
        "link_row": [row for _, row in links],
        "table": [points for group in groups for points in group.table],
        "cap": caps,
        "tally_bit": [0] * first + bit_fields(caps[first:], 0, 2),
        "tally_mask": [0] * first + [(1 << cap.bit_length()) - 1 for cap in caps[first:]],
    }.items():
        setup[field][: len(values)] = values
    for number, group in enumerate(tallied, first):
        _encode_tallied(setup, number, group)
    return tuple(tallied)


def _cap(group: Group) -> int:
    return max((count for count, points in enumerate(group.table, 1) if points != group.table[-1]), default=0)


def _rises(group: Group) -> bool:
    return list(group.table) != sorted(group.table, reverse=True)


def _encode_tallied(setup: Record, number: int, group: Group) -> None:
    masks = column_masks(group.cells)
    setup["group_cells"][number] = masks
    setup["column_tallies"] |= [bool(mask) << number for mask in masks]
    if _rises(group):
        setup["rises"][number] = 1
        setup["sought"] |= masks
    rows = sorted(row for _, row in group.cells)
    in_row, all_kept = Counter(rows), group.table[-1] > max(group.table[:-1])
    first = setup["first_link"][number]
    setup["link_sharers"][first : first + len(rows)] = [in_row[row] if all_kept else 1 for row in rows]
