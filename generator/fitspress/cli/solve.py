import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, current_thread, main_thread
from typing import TYPE_CHECKING

import click

from fitspress.cli import reporting
from fitspress.cli.options import Parsed, game_option, json_option, rules_option
from fitspress.cli.reporting import printable
from fitspress.engine import DOT, Cell, Mark, Round, kind_of, replay
from fitspress.products.options.kinds import SECONDS, comma_list

if TYPE_CHECKING:
    from fitspress.analysis import Solution

# Light backgrounds of the 256-colour palette, for black numbers.
_COLOURS = (210, 114, 117, 221, 183, 216, 80, 218, 149, 147, 180, 158)


time_limit_option = click.option(
    "--time-limit",
    type=Parsed("seconds", SECONDS.parse),
    default=10.0,
    show_default=True,
    help="How long to search for a board's best score.",
)


@click.command("solve", cls=reporting.Command)
@click.argument("board")
@click.option(
    "--deal", metavar="T5,I3,...", help="The start piece, if there is one, and then the cards as they come."
)
@time_limit_option
@game_option
@rules_option
@json_option
def command(
    board: str, deal: str | None, time_limit: float, game: str | None, rules: str | None, as_json: bool
) -> None:
    """Find a board's best possible score, and moves that reach it.

    Without --deal, that is the best over every order of the cards. At the time limit, or on Ctrl-C, you get
    the best line so far and a score that no line can beat.

    \b
    Examples:
      fitspress solve fits/3
      fitspress solve harbour.toml --time-limit 60 --json
      fitspress solve mini-fits/2 --deal T5,L3,N5,S4,U5,L4,W5,L5,V5,P5,Y5,F5,T4
      fitspress solve dockside.toml --deal "L5,I3,T4/S4,*,U5"
    """
    from fitspress.analysis import solve
    from fitspress.products.checks.specs import load_board
    from fitspress.products.solve import read_deal, solution_json

    spec = load_board(board, rules, game=game)
    reporting.show_problems(spec.warnings)
    cards = None if deal is None else read_deal(spec.game, spec.board, comma_list(deal))
    searching = Event()
    with _interrupt_flag(searching) as cancel, reporting.ProgressLine("Searching; points settled") as line:

        def progress(done: int, total: int) -> None:
            searching.set()
            line(done, total)

        solution = solve(
            spec.game, spec.board, deal=cards, time_limit=time_limit, progress=progress, cancel=cancel
        )
    if as_json:
        reporting.show_json(solution_json(solution))
        return
    scope = "this deal" if cards else "any order of the cards"
    click.secho(
        printable(f"{spec.board.name} ({spec.game.name}, {spec.game.rules} rules), {scope}"), bold=True
    )
    _show(replay(spec.game, spec.board, solution.moves), solution)


@contextmanager
def _interrupt_flag(searching: Event) -> Iterator[Event]:
    """A flag that Ctrl-C sets once the search is under way. Any other Ctrl-C ends the command."""
    flag = Event()
    if current_thread() is not main_thread():
        yield flag
        return

    def on_interrupt(*_details: object) -> None:
        signal.signal(signal.SIGINT, usual)
        if searching.is_set():
            flag.set()
        else:
            signal.raise_signal(signal.SIGINT)

    usual = signal.getsignal(signal.SIGINT)
    signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield flag
    finally:
        signal.signal(signal.SIGINT, usual)


def _show(position: Round, solution: "Solution") -> None:
    from fitspress.products.score import explain, left_out

    turns = {cell: turn for turn, move in enumerate(position.moves, 1) for cell in move.cells or ()}
    colours = _colours(turns)
    click.echo()
    for row in reversed(range(max(position.game.height, *position.skyline))):
        cells = "".join(
            _cell(position, (column, row), turns, colours) for column in range(position.game.width)
        )
        wall = "|" if row < position.game.height else " "
        click.echo(f"  {wall}{cells}{wall}".rstrip())
    click.echo(f"  +{'-' * 5 * position.game.width}+\n")

    _show_moves(position, colours)

    click.echo()
    lines = explain(position)
    for text, points in lines:
        click.echo(printable(f"  {text:{max(len(text) for text, _ in lines)}} {points:5}"))
    for line in left_out(position.board):
        click.echo(printable(f"  {line}"))
    if solution.proven:
        click.secho(f"\nBest score: {solution.score}, proven in {solution.seconds:.2f} s.", bold=True)
    else:
        click.secho(f"\nBest found: {solution.score}, not proven in {solution.seconds:.2f} s.", bold=True)
        click.echo(
            f"No line scores more than {solution.upper_bound}. A longer --time-limit may narrow the gap."
        )


def _show_moves(position: Round, colours: dict[int, int]) -> None:
    """Each move with its number, and with its card where that is a choice or wild."""
    names = [
        card.name if move.piece in ("", card.name) else f"{move.piece} from {card.name}"
        for move, card in zip(position.moves, position.cards, strict=True)
    ]
    width = max(map(len, names), default=0)
    entries = [
        f"{_square(turn, colours)} {printable(name):{width}}     "
        if move.cells
        else f"{turn:^5} {printable(name):{width}} pass"
        for turn, (move, name) in enumerate(zip(position.moves, names, strict=True), 1)
    ]
    across = max(78 // (width + 13), 1)
    for first in range(0, len(entries), across):
        click.echo(f"  {'  '.join(entries[first : first + across])}".rstrip())
    if position.game.has_plain_deck(position.board):
        label, unused = "Passed", [name for name in position.deck.named if name not in names]
    else:
        label, unused = "Left over", list(position.held.elements())
    if unused:
        click.echo(printable(f"  {label}: {', '.join(unused)}"))


def signed_mark(mark: Mark) -> str:
    """A cell's token, with a plus before a bonus."""
    return f"{mark:+}" if isinstance(mark, int) else mark


def _cell(position: Round, cell: Cell, turns: dict[Cell, int], colours: dict[int, int]) -> str:
    if cell in turns:
        return _square(turns[cell], colours)
    if cell[1] >= position.game.height:
        return " " * 5
    mark = position.board.grid[cell]
    # Brackets tell a visible number from a piece's, also where there is no colour.
    text = f"({signed_mark(mark)})" if kind_of(mark).special else str(mark)
    text += "".join(zone.key for zone in position.board.grid.zones if cell in zone.cells and len(text) < 5)
    return click.style(f"{text:^5}", bold=mark != DOT)


def _square(turn: int, colours: dict[int, int]) -> str:
    return click.style(f"{turn:^5}", fg=16, bg=colours[turn])


def _colours(turns: dict[Cell, int]) -> dict[int, int]:
    """A colour for each turn's piece, unlike those of the pieces that it touches."""
    colours: dict[int, int] = {}
    for turn in sorted(set(turns.values())):
        taken = {
            colours.get(turns.get(neighbour, 0))
            for (column, row), owner in turns.items()
            if owner == turn
            for neighbour in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1))
        }
        start = (turn - 1) % len(_COLOURS)
        palette = _COLOURS[start:] + _COLOURS[:start]
        colours[turn] = next((colour for colour in palette if colour not in taken), palette[0])
    return colours
