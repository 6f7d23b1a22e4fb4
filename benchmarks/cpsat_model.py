"""A board's best score as a CP-SAT model: the peer that `solve_vs_cpsat.py` measures the solver against.

There is a Boolean for each place where a piece could come to rest. The model is given the insight that our
own search relies on: over all deals it needs no order variables, since pieces that do not overlap (hollows
included) can always be dropped in some order. There it counts the cards of each kind that serve each piece.
With one deal, a piece has its Booleans for each turn whose card shows it.
"""

from collections import defaultdict
from dataclasses import dataclass

from ortools.sat.python import cp_model

from fitspress.engine import Move, Round


@dataclass(frozen=True, eq=False)
class Placement:
    move: Move
    filled: frozenset  # its cells and its hollows
    beneath: tuple  # the cell under each of its columns
    on_floor: bool  # or on a wall
    used: cp_model.IntVar
    turn: int | None  # its card's place in the deal


def best_line(game, board, deal, *, workers, time_limit):
    """The best round found (or None), and whether it is proven."""
    model = cp_model.CpModel()
    placements = list(_placements(model, game, board.grid.floor, deal))
    covered = _pack(model, game, placements)
    if deal:
        _follow_deal(model, game, deal, placements)
        start = [(p, p.used) for p in placements if p.turn == 0 and game.deck.start]
    else:
        start = _choose_start(model, game, placements, covered)
        if not game.has_plain_deck(board):
            _give_cards(model, game, board, placements, start)
    if game.deck.start:
        model.add_exactly_one(chosen for _, chosen in start)
    model.maximize(_score(model, board, covered))

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = workers
    solver.parameters.max_time_in_seconds = time_limit
    status = solver.solve(model)
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return None, False
    first = [placement for placement, chosen in start if solver.value(chosen)]
    others = [p for p in placements if solver.value(p.used) and p not in first]
    position = _drop_all(_drop_all(Round(game, board), first, deal), others, deal)
    assert position.score().total == round(solver.objective_value)
    return position, status == cp_model.OPTIMAL


def _offers(game, deal):
    """Each piece that can be dropped, with its turn if there is a deal."""
    for piece in game.pieces:
        turns = (
            [turn for turn, card in enumerate(deal) if piece.name in game.card(card).pieces]
            if deal
            else [None]
        )
        is_used_up = deal and game.deck.start and piece.name == deal[0] and piece.copies == 1
        yield from ((piece, turn) for turn in (turns[:1] if is_used_up else turns))


def _placements(model, game, floor, deal):
    for piece, turn in _offers(game, deal):
        for shape in piece.orientations:
            tops = [max(r for c, r in shape.cells if c == column) for column in range(shape.width)]
            for left in range(game.width - shape.width + 1):
                lowest = max(floor[column] - low for column, low in enumerate(shape.underside, left))
                for row in range(lowest, game.height)[: 1 if turn == 0 and game.deck.start else None]:
                    runs = list(enumerate(zip(shape.underside, tops, strict=True), left))
                    filled = {(c, row + r) for c, (low, top) in runs for r in range(low, top + 1)}
                    beneath = tuple((c, row + low - 1) for c, (low, _) in runs)
                    move = Move(piece.name, shape.at(left, row))
                    yield Placement(
                        move, frozenset(filled), beneath, row == lowest, model.new_bool_var(""), turn
                    )


def _pack(model, game, placements):
    """No overlap, no piece too many, nothing afloat. Gives a Boolean for each cell: whether it is covered."""
    by_piece, covering, filling = defaultdict(list), defaultdict(list), defaultdict(list)
    for placement in placements:
        by_piece[placement.move.piece].append(placement.used)
        for cell in placement.filled:
            filling[cell].append(placement.used)
        for cell in placement.move.cells:
            covering[cell].append(placement.used)
    covered = {cell: model.new_bool_var("") for cell in filling}
    for cell, is_covered in covered.items():
        model.add_exactly_one([*covering[cell], ~is_covered])
        if len(filling[cell]) > len(covering[cell]):
            model.add_at_most_one(filling[cell])
    area = 0
    for name, choices in by_piece.items():
        if game.piece(name).copies == 1:
            played = model.new_bool_var("")
            model.add_exactly_one([*choices, ~played])
        else:
            played = model.new_int_var(0, game.piece(name).copies, "")
            model.add(sum(choices) == played)
        area += game.piece(name).size * played
    model.add(sum(covered.values()) == area)  # implied, but it tightens the bound
    for placement in placements:
        if not placement.on_floor:
            model.add_bool_or(
                [~placement.used, *(covered[cell] for cell in placement.beneath if cell in covered)]
            )
    return covered


def _follow_deal(model, game, deal, placements):
    """`later[cell, turn]`: a piece from after that turn lies in the cell or under it."""
    rows = 1 + max(row for placement in placements for _, row in placement.filled)
    cells = [(column, row) for column in range(game.width) for row in range(rows)]
    later = {(cell, turn): model.new_bool_var("") for cell in cells for turn in range(len(deal) - 1)}
    for ((column, row), turn), variable in later.items():
        if row:
            model.add_implication(later[(column, row - 1), turn], variable)
        if turn:
            model.add_implication(variable, later[(column, row), turn - 1])
    for turn in range(len(deal)):
        model.add_at_most_one(placement.used for placement in placements if placement.turn == turn)
    for placement in placements:
        turn = placement.turn
        consequences = [later[(c, r + 1), turn - 1] for c, r in placement.beneath if turn]
        consequences += [~later[cell, turn] for cell in placement.beneath if (cell, turn) in later]
        model.add_bool_and(consequences).only_enforce_if(placement.used)


def _choose_start(model, game, placements, covered):
    """The start piece lies on the floor, with nothing under it."""
    start = []
    for placement in placements:
        if placement.on_floor and placement.move.piece in game.deck.start:
            chosen = model.new_bool_var("")
            cells = ((column, row) for column, top in placement.beneath for row in range(top + 1))
            under = [~covered[cell] for cell in cells if cell in covered]
            model.add_bool_and([placement.used, *under]).only_enforce_if(chosen)
            start.append((placement, chosen))
    return start


def _give_cards(model, game, board, placements, start):
    """Each piece but the start piece has a card of its own, and a turn."""
    deck = game.deck_for(board)
    serving = {
        (card, name): model.new_int_var(0, count, "")
        for card, count in deck.counts.items()
        for name in card.pieces
    }
    starts = {
        piece.name: sum(chosen for placement, chosen in start if placement.move.piece == piece.name)
        for piece in game.pieces
    }
    for name, is_start in starts.items():
        played = sum(placement.used for placement in placements if placement.move.piece == name)
        model.add(
            played == is_start + sum(serving[card, name] for card in deck.counts if name in card.pieces)
        )
    for card, count in deck.counts.items():
        discarded = starts[card.name] if card.is_plain and game.play.matching_card == "discard" else 0
        model.add(sum(serving[card, name] for name in card.pieces) + discarded <= count)
    model.add(sum(serving.values()) <= deck.turn_count)


def _score(model, board, covered):
    """Each group of cells gets the smallest form that its table allows."""
    tables = {}
    for group in board.groups:  # whole sets and broken ones are two groups of the same cells
        earlier = tables.get(group.cells, [0] * len(group.table))
        tables[group.cells] = [one + other for one, other in zip(earlier, group.table, strict=True)]
    total = 0
    for group, table in tables.items():
        cells = [covered[cell] if cell in covered else model.new_constant(0) for cell in group]
        visible = sum(1 - cell for cell in cells)
        if len(cells) <= 1:
            total += table[0] + (table[-1] - table[0]) * visible
        elif not any(table[1:-1]):
            total += table[0] * _all(model, cells) if table[0] else 0
            total += table[-1] * _all(model, [~cell for cell in cells]) if table[-1] else 0
        else:
            showing = [model.new_bool_var("") for _ in table]
            model.add_exactly_one(showing)
            model.add(sum(count * is_so for count, is_so in enumerate(showing)) == visible)
            total += sum(points * is_so for points, is_so in zip(table, showing, strict=True))
    return total


def _all(model, conditions):
    hold = model.new_bool_var("")
    model.add_bool_and(conditions).only_enforce_if(hold)
    model.add_bool_or([hold, *(~condition for condition in conditions)])
    return hold


def _drop_all(position: Round, placements, deal):
    """Play the placements through the engine, each after all that lie under it."""
    while placements:
        if deal:
            ready = min(placements, key=lambda placement: placement.turn)
        else:
            waiting = {cell for placement in placements for cell in placement.move.cells}
            ready = next(
                placement
                for placement in placements
                if not any((c, r) in waiting for c, top in placement.beneath for r in range(top + 1))
            )
        placements.remove(ready)
        position = position.play(ready.move)
    return position
