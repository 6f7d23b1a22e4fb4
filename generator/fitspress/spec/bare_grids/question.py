"""The error for a sheet that could be several boards: what they are, and what settles it."""

from collections.abc import Iterator, Sequence

from fitspress.problems import Problem, Reading
from fitspress.spec.bare_grids.placements import Placement
from fitspress.spec.cells import cell_name
from fitspress.spec.source import Source

_NAMED = 4  # readings that the message spells out


def reading_of(source: Source, placement: Placement) -> Reading:
    where = f"{_corner(source, placement, last=False)} to {_corner(source, placement, last=True)}"
    return Reading(placement.size.game, placement.size.title, where, placement.tokens)


def question(source: Source, placements: Sequence[Placement]) -> Problem:
    readings = tuple(reading_of(source, placement) for placement in placements)
    choices = [f"{reading.title} from {reading.where}" for reading in readings[:_NAMED]]
    if len(readings) > _NAMED:
        choices.append(f"{len(readings) - _NAMED} more")
    message = f"This could be {len(readings)} different boards: {', '.join(choices[:-1])}, or {choices[-1]}."
    rows = placements[0].layout.rows
    start = next((line.filled[0] for line in rows if line.filled), placements[0].rows[0][0])
    place = source.grid_place(start.line, start.column)
    return Problem(
        "ambiguous-grid", message, " ".join(_remedies(source, placements)), place, readings=readings
    )


def _remedies(source: Source, placements: Sequence[Placement]) -> Iterator[str]:
    games = list(dict.fromkeys(placement.size.game for placement in placements))
    if len(games) > 1:
        flags = " or ".join(f"--game {game}" for game in games)
        key = 'game = "{}"' if source.kind == "toml" else "# game = {}"
        yield f"Name the game with {flags}, or above the grid with {' or '.join(map(key.format, games))}."
    if len(placements) > len(games):
        ways = dict.fromkeys(_way_to_mark(source, placement) for placement in placements[:_NAMED])
        yield f"Mark the grid's top left cell, or its bottom right if that is in use: {'; '.join(ways)}."


def _way_to_mark(source: Source, placement: Placement) -> str:
    rows, start = placement.rows, _corner(source, placement, last=False)
    if not rows[0][0].text:
        return f"a dot in {start} if it starts there"
    if not rows[-1][-1].text:
        return f"a dot in {_corner(source, placement, last=True)} if it ends there"
    return f"a dot in each of its empty cells if it starts at {start}"


def _corner(source: Source, placement: Placement, *, last: bool) -> str:
    row = placement.rows[-1 if last else 0]
    column = placement.column + (placement.size.width - 1 if last else 0)
    if source.kind != "toml":
        return cell_name(row[0].line, column)
    first = placement.rows[0][0]
    line = (source.grid_place(first.line, 1).line or 1) + row[0].line - first.line
    return f"cell {column} of line {line}"
