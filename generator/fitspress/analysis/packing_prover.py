"""Proving the best line over every order of the cards. `kernels/any_order.py` has the method."""

from collections import Counter

import numpy as np

from fitspress.analysis.bands import Bands
from fitspress.analysis.encoding import Encoding
from fitspress.analysis.grouping import bit_fields
from fitspress.analysis.kernels import records
from fitspress.analysis.kernels.any_order import FIRST_COUNT_BIT, key_words, search_packings
from fitspress.analysis.kernels.placements import list_placements
from fitspress.analysis.kernels.records import HUGE, SHARES, Record
from fitspress.analysis.kernels.scan_tables import price_cells
from fitspress.analysis.pricing import opening_prices
from fitspress.analysis.prover import Prover
from fitspress.analysis.task import Line, Task
from fitspress.engine import Round

_FIRST_ALLOWANCE = 2500  # nodes, for one order of the pieces
_BEFORE_BANDS = 2000  # nodes: most boards need no more, and solving the bands would take longer
_BAND_SHARE = 6  # nodes for each further one of the eased search, until the bands are solved
_WIDEST_EASED = 7


class PackingProver(Prover):
    """Three kinds of work take turns: the plain search, the one that tries the easier game first, and bands.

    Each attempt has a larger allowance and a new order of moves, so that no unlucky one holds the search up.
    """

    head_start = 20_000
    nodes_a_beam_node = 6

    def __init__(self, task: Task) -> None:
        game, setup = task.encoding.game, task.encoding.setup
        cells, shapes = game.width * game.height, int(setup["shape_count"])
        self._scan = scan = _blank_scan(setup)
        before = Round(game, task.encoding.board, task.played)
        playable = _stock(scan, task.encoding, before, int(task.opening[0]["left"]))
        prices, self._work = opening_prices(task, to_cells=True)
        self._top = int(prices[0]["bound"])
        self._shortfalls = np.empty((2 * cells + 2, cells + 1), np.int64)
        price_cells(setup, task.opening, prices, scan, self._work, self._shortfalls)

        for_starts, for_a_band = game.width * shapes, game.width * (records.SPAN * shapes + 1)
        listed = cells * (shapes + 3) + for_starts + for_a_band
        scan["first_spare_choice"], scan["most_choices"] = listed, records.SPAN * shapes + 2
        self._placements = np.empty(listed, records.PLACEMENT)
        self._choices = np.empty(listed + (cells + 3) * scan["most_choices"], np.int64)
        starts = task.encoding.deck.copies(dict.fromkeys(game.deck.start, 1)) if task.must_start else 0
        list_placements(setup, task.opening, scan, self._placements, self._choices, starts, 0)
        free = cells - int(scan["settled"].sum())
        self._spare = free - task.encoding.squares(int(scan["pieces"]))
        self._stack = np.zeros(cells + 4, records.FRONTIER)

        self._ceiling = self._top // SHARES
        idle = -HUGE if task.must_start else before.score().total
        super().__init__(task, Line(idle, ()), key_words(scan))
        self._allowance = _FIRST_ALLOWANCE
        self._bands = Bands(scan, game.height, int(scan["settled"].argmin()) // game.width)
        self._spent = {"plain": 0, "eased": 0, "bands": 0}
        # The easier game grows fast with the width, and knows nothing of a shortage of pieces.
        self._plain_share = 3.0  # nodes for each one of the other two kinds
        if game.width <= _WIDEST_EASED and free - playable <= game.width:
            self._plain_share, self.head_start, self.nodes_a_beam_node = 1 / 24, 600_000, 12

    @property
    def ceiling(self) -> int:
        return max(self.best.score, self._ceiling)

    def _next_way(self) -> str:
        plain, eased, bands = self._spent.values()
        if plain <= self._plain_share * (eased + bands):
            return "plain"
        is_due = not self._bands.solved and bands < _BAND_SHARE * (eased - _BEFORE_BANDS)
        return "bands" if is_due else "eased"

    def _step(self, most_nodes: int) -> None:
        before, way = self.nodes, self._next_way()
        if way == "bands":
            self._attempt_band(min(most_nodes, _BAND_SHARE * self._allowance))
        else:
            self._scan["eases"] = way == "eased"
            self._attempt(min(most_nodes, self._allowance))
        self._spent[way] += max(self.nodes - before, 1)

    def _attempt(self, nodes: int) -> None:
        search, budget = self._search, self._top - self._target * SHARES
        search["salt"] += 1
        loss = self._least_loss(0, budget, nodes)
        if loss is None:
            self._allowance += self._allowance // 4
        elif loss <= budget:
            codes = search["line"][: search["best_length"]].tolist()
            self.best = Line((self._top - loss) // SHARES, tuple(codes))
            self._target = self.ceiling
        else:
            self._ceiling = (self._top - loss) // SHARES
            self._lower_target()

    def _attempt_band(self, nodes: int) -> None:
        scan, row = self._scan, self._bands.row
        if scan["band_end"] != (row + 1) * scan["width"]:
            list_placements(self._setup, self._task.opening, scan, self._placements, self._choices, 0, row)
        loss = self._least_loss(row, self._bands.budget, nodes)
        if loss is not None:
            self._bands.learn(loss)

    def _least_loss(self, band: int, budget: int, nodes: int) -> int | None:
        """As `search_packings`, for a band or (with 0) the real game. None if the nodes run out."""
        scan = self._scan
        self._stack[0] = records.blank(records.FRONTIER)
        root = self._stack[0]
        root["left"], root["counts"] = scan["pieces"], scan["unknown"][band]
        root["cell"] = band * scan["width"] + scan["settled"][band * scan["width"] :].argmin()
        real_mode = records.UNSTARTED if self._task.must_start else 0
        root["mode"] = records.BAND | records.EASIER if band else real_mode
        root["spare"] = self._spare
        self._allow(nodes)
        tables = self._placements, self._choices, self._work, self._shortfalls
        loss: int = search_packings(
            self._setup, scan, self._search, self._stack, *tables, self._memo, 0, budget
        )
        return None if self._search["halted"] else loss


def _blank_scan(setup: Record) -> Record:
    scan = records.blank(records.SCAN)
    rows, groups = setup["first_set"], setup["group_count"]
    scan["loosens"] = groups > setup["first_tallied"]
    scan["tallest"] = setup["over"].max()
    scan["count_bit"][rows:groups] = bit_fields((setup["cap"][rows:groups] + 1).tolist(), FIRST_COUNT_BIT, 3)
    return scan


def _stock(scan: Record, encoding: Encoding, before: Round, left: int) -> int:
    """Write the pieces and cards that remain, and give about how many squares they can bring.

    A move that named no card may yet take any that suits it.
    """
    deck, game = encoding.deck, encoding.game
    if deck.is_simple:
        scan["pieces"] = left
        return encoding.squares(left)
    built = before.moves[1:] if game.deck.start else before.moves
    named = [move.card for move in built if move.card]
    rest, starts = before.deck.without(named), game.deck.start if before.must_start else ()
    shown = {*starts, *(piece for card in rest.cards for piece in card.pieces)}
    held = Counter({piece: copies for piece, copies in before.held.items() if piece in shown})
    scan["pieces"], scan["cards"] = deck.copies(held), deck.cards_of(rest)
    scan["turns"] = before.deck.turn_count - len(named)
    scan["largest_start"] = max((game.piece(name).size for name in starts), default=0)
    served = [move.piece for move in built if not move.card]
    for name, count in (held + Counter(served)).items():
        scan["wanted"][deck.piece_numbers[name]] = count
    squares = int(scan["largest_start"])
    for piece in sorted(map(game.piece, held.elements()), key=lambda piece: -piece.size):
        if len(served) < scan["turns"] and rest.deal_out([*served, piece.name]):
            served.append(piece.name)
            squares += piece.size
    return min(squares, encoding.squares(int(scan["pieces"])))
