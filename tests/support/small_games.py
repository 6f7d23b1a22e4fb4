"""Seeded random games, and a plain brute force that knows nothing but the engine."""

from dataclasses import replace
from random import Random

from fitspress.engine import (
    SYMBOLS,
    WALL,
    ZONES,
    Board,
    Deck,
    Game,
    Grid,
    Piece,
    Play,
    Round,
    Scoring,
    Zone,
    normalise,
)


def drawn_piece(name, drawing):
    rows = drawing.split("/")
    return Piece(
        name, normalise((c, -r) for r, row in enumerate(rows) for c, x in enumerate(row) if x == "#")
    )


HOLLOW_PIECES = (
    drawn_piece("U", "#.#/###"),
    drawn_piece("O", "###/#.#/###"),
    drawn_piece("G", "##./#.#/###"),
)


def random_piece(random, name, size):
    cells = [(0, 0)]
    while len(cells) < size:
        column, row = random.choice(cells)
        cell = random.choice([(column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)])
        if cell not in cells:
            cells.append(cell)
    return Piece(name, normalise(cells))


def make_game(width, height, pieces, starts):
    names = tuple(piece.name for piece in pieces)
    return Game("test", "Test", 1, width, height, "frame", tuple(pieces), Deck.of(names, starts, names), ())


def random_board(random, width, height):
    scale = random.choice([2, 5, 5, 99])

    def points(usual):
        return random.choice([usual, usual, 0, random.randint(-scale, scale)])

    scoring = Scoring(
        dot=points(-1),
        full_row=points(random.randint(1, scale)),
        set_size=random.choice([1, 2, 2, 3, 4]),
        full_set=points(random.randint(1, scale)),
        broken_set=points(-3),
        symbols_fill_rows=random.random() < 0.4,
    )
    numbers, symbols = random.choice([0, 0.15, 0.5]), random.choice([0, 0.25, 0.6])
    alphabet = SYMBOLS[: random.choice([1, 2, 3, 8])]

    def mark():
        if random.random() < symbols:
            return random.choice(alphabet)
        return random.randint(-scale, scale) if random.random() < numbers else "."

    return Board(
        "Test", "1", Grid(tuple(tuple(mark() for _ in range(width)) for _ in range(height))), scoring
    )


def with_advanced_scoring(random, game, board):
    """Walls, columns, zones and symbols' own tables, each of them more often than not."""
    scale = random.choice([2, 5, 9, 99])

    def table(cells):
        points = [random.randint(-scale, scale) for _ in range(cells + 1)]
        all_or_none = [
            points[0] * random.randint(0, 1),
            *[0] * (cells - 1),
            points[-1] * random.randint(0, 1),
        ]
        return tuple(random.choice([points, all_or_none]))

    floor = [random.choice([0, 0, random.randint(0, game.height)]) for _ in range(game.width)]
    grid = board.grid.with_marks(
        {(column, row): WALL for column, top in enumerate(floor) for row in range(top)}
    )
    walled = Round(game, replace(board, grid=grid))
    if not all(any(walled.drops(card)) for card in game.deck.start):
        grid = board.grid
    keys = ZONES[: random.choice([0, 1, 2, 3, 8])]
    painted = {cell: random.choice([*keys, None]) for cell, mark in grid.items() if mark != WALL}
    cells = {key: tuple(cell for cell in painted if painted[cell] == key) for key in keys}
    zones = tuple(Zone(key, own, table(len(own))) for key, own in cells.items() if own)
    tables = tuple((symbol, table(random.randint(1, 4))) for symbol in grid.symbols if random.random() < 0.6)
    scoring = replace(board.scoring, full_column=random.choice([0, 2, random.randint(-scale, scale)]))
    return replace(board, grid=replace(grid, zones=zones), scoring=scoring, symbol_points=tables)


def random_game(seed, *, widths=(1, 4), heights=(1, 6), pieces=(1, 4), sizes=(1, 5)):
    """Two seeds in three give a board with the advanced scoring."""
    random = Random(seed)
    width, height = random.randint(*widths), random.randint(*heights)
    found = []
    for name in "PQRSTUVWXYZ"[: random.randint(*pieces)]:
        piece = random_piece(random, name, random.randint(*sizes))
        if width >= 3 and random.random() < 0.12:
            piece = Piece(name, random.choice(HOLLOW_PIECES).shape)
        while min(piece.shape.width, piece.shape.height) > width:
            piece = random_piece(random, name, random.randint(*sizes))
        found.append(piece)
    starts = random.sample([piece.name for piece in found], random.randint(1, min(2, len(found))))
    game, board = make_game(width, height, found, starts), random_board(random, width, height)
    return game, with_advanced_scoring(random, game, board) if seed % 3 else board


def with_random_deck(random, game, board, most_cards=3):
    """Copies, cards alike, choices, wild and start cards, turns, discards, no flipping, a board's deck."""
    flips = random.random() < 0.6
    pieces = tuple(replace(piece, copies=random.choice([1, 1, 2, 3])) for piece in game.pieces)
    names = [piece.name for piece in pieces]

    def card():
        shown = random.sample(names, min(random.choice([1, 1, 1, 2, 2, 3]), len(names)))
        return "*" if random.random() < 0.15 else "/".join(shown)

    build = [card() for _ in range(random.randint(1, most_cards + 1))]
    board = replace(board, without=tuple(random.sample(build, random.choice([0, 0, 0, len(build) > 1]))))
    turns = random.choice([None, random.randint(1, most_cards)])
    if turns is None and len(build) > most_cards:
        turns = most_cards
    if random.random() < 0.2:
        board = replace(board, turns=random.randint(1, most_cards))
    droppable = [name for name in names if any(Round(game, board).drops(name))]
    starts = random.choices(droppable, k=random.choice([0, 1, 2, 3]))
    play = Play(matching_card=random.choice(["sit-out", "discard"]), flip=flips)
    deck = Deck.of(names, starts, build, turns)
    dealt = replace(game, pieces=pieces, deck=deck, play=play)
    if not all(any(Round(dealt, board).drops(name)) for name in starts):  # it fitted only when flipped
        dealt = replace(dealt, play=replace(play, flip=True))
    return dealt, replace(board, without=tuple(dealt.card(name).name for name in board.without))


def random_deck_game(seed, most_cards=3, **size):
    return with_random_deck(Random(f"deck {seed}"), *random_game(seed, **size), most_cards)


def largest_game(seed):
    random = Random(seed)
    pieces = [
        *HOLLOW_PIECES,
        drawn_piece("I", "########"),
        *(random_piece(random, f"P{n}", 8) for n in range(36)),
    ]
    cells = random.sample([(column, row) for column in range(16) for row in range(24)], 44)
    marks = [*SYMBOLS * 3, *(random.randint(-9, 9) for _ in range(20))]
    grid = Grid.blank(16, 24).with_marks(dict(zip(cells, marks, strict=True)))
    return make_game(16, 24, pieces, ["I", "O", "P0"]), Board(
        "Large", "1", grid, Scoring(full_row=4, set_size=3)
    )


def with_largest_deck(game):
    """64 cards: the last, which is wild, is the sign of a kernel's set of cards."""
    names, random = [piece.name for piece in game.pieces], Random(0)
    build = [*names[:20], *("/".join(random.sample(names, 4)) for _ in range(28)), *"*" * 16]
    return replace(game, deck=Deck.of(names, game.deck.start, build))


def brute_force(game, board, deal=None, played=()):
    """The best score, by trying every move in every position."""
    known = {}

    def options(position):
        if deal is not None:
            return position.options(deal[len(position.moves)]) if len(position.moves) < len(deal) else []
        names = [piece.name for piece in game.pieces if position.may_play(piece.name)]
        return [move for name in names for move in position.drops(name)]

    def best(position):
        start = tuple(move.piece for move in position.moves[:1])
        key = start, len(position.moves), frozenset(position.held.items()), position.covered
        if key not in known:
            scores = [best(Round(game, board, (*position.moves, move))) for move in options(position)]
            known[key] = max(scores if position.must_start else [*scores, position.score().total])
        return known[key]

    return best(Round(game, board, tuple(played)))
