"""A game's pieces, with every problem in them."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import dedent

from fitspress.engine import Cell, Piece, Shape, is_connected, normalise
from fitspress.problems import Code, Problem
from fitspress.spec import limits
from fitspress.spec.cells import plain
from fitspress.spec.inventory import Inventory, Written, latest
from fitspress.spec.names import quoted, suggestion

_DRAWING = "Draw it with # for each square and . for each gap, a row a line."


def read_pieces(inventory: Inventory, problems: list[Problem], *, flips: bool = True) -> tuple[Piece, ...]:
    """The pieces that have any copies, or none at all if one of them was refused."""
    pieces: dict[str, Piece | None] = {}
    shapes: dict[Shape, Piece] = {}
    problems += _count_problems(inventory)
    for drawing in inventory.in_play:
        name, cells = drawing.name, cells_of(drawing.value or "")
        fault = _name_fault(name, pieces) or (drawing.value is not None and drawing_fault(cells))
        pieces[name] = None
        if fault:
            code, message, hint = fault
            problems.append(drawing.problem(code, f"Piece {quoted(name)} {message}.", hint))
        elif cells:
            piece = pieces[name] = Piece(name, normalise(cells), inventory.count(name), flips)
            problems += _size_problems(piece, drawing, inventory)
            if twin := shapes.get(piece.shape):
                message = f"Piece {quoted(name)} has the same shape as {quoted(twin.name)}."
                if piece.shape in replace(twin, flips=False).orientations:
                    hint = "Pieces may be turned. Change one, or keep one and give it 2 under [copies]."
                else:
                    hint = "Pieces may be flipped. Change one, or put flip = false under [play]."
                problems.append(drawing.problem("same-shape", message, hint, "warning"))
            else:
                shapes |= dict.fromkeys(piece.orientations, piece)
    good = tuple(piece for piece in pieces.values() if piece)
    return good if len(good) == len(pieces) else ()


def _count_problems(inventory: Inventory) -> Iterator[Problem]:
    drawn = [drawing.name for drawing in inventory.drawings]
    for name, copies in inventory.copies.items():
        if name not in drawn:
            message = f"There is no piece {quoted(name)} to have copies."
            yield copies.problem("copies-without-piece", message, suggestion(name, drawn, "The pieces are"))
    count = sum(map(inventory.count, drawn))
    where = latest(inventory.keys.get("copies"), inventory.keys["pieces"])
    if not count:
        yield where.problem("no-pieces", "The game has no pieces.", 'Add one, such as I3 = "###".')
    elif count > limits.PIECES:
        message = f"Each player would hold {count} pieces, copies included, which is past the limit."
        yield where.problem("too-many", message, f"Keep at most {limits.PIECES}.")


def _size_problems(piece: Piece, drawing: Written, inventory: Inventory) -> Iterator[Problem]:
    width, height = inventory.keys.get("width"), inventory.keys.get("height")
    short, long = sorted((piece.shape.width, piece.shape.height))
    if not (width and width.value):
        return
    if short > width.value:
        message = f"Piece {quoted(piece.name)} cannot enter a grid {width.value} wide, however it is turned."
        hint = f"Make the grid at least {short} wide, or change the piece."
        yield latest(drawing, width).problem("piece-too-wide", message, hint)
        return
    needed = short if long <= width.value else long
    if height and height.value and needed > height.value:
        message = (
            f"Piece {quoted(piece.name)} is {long} by {short}, so it cannot lie inside a grid of "
            f"{width.value} x {height.value}: it always sticks out at the top."
        )
        hint = f"Make the piece smaller, or the grid at least {needed} high."
        yield latest(drawing, width, height).problem("piece-too-tall", message, hint, "warning")


def cells_of(drawing: str) -> list[Cell] | None:
    """None if the drawing has a stray character. Spaces are gaps only where no dots are."""
    rows = [plain(row).replace(" ", "").replace("\t", "") for row in drawing.split("\n")]
    if not set("".join(rows)) <= {"#", "."}:
        return None
    if not any("." in row for row in rows):
        rows = dedent(drawing).split("\n")
    rows = [row for row in rows if row.strip()]
    return [(x, -y) for y, row in enumerate(rows) for x, character in enumerate(row) if character == "#"]


def drawing_of(shape: Shape) -> str:
    """The text that `cells_of` reads as this shape."""
    rows = ["".join(".#"[(x, y) in shape.cells] for x in range(shape.width)) for y in range(shape.height)]
    return rows[0] if len(rows) == 1 else "".join(f"{row}\n" for row in reversed(rows))


def _name_fault(name: str, earlier: dict[str, Piece | None]) -> tuple[Code, str, str] | None:
    if not name or "," in name:
        return "bad-piece", "needs another name", "A name has no commas, since they part the cards of a deal."
    if name in earlier:
        return "bad-piece", "has the same name as another", "Give each piece a name of its own."
    return None


def drawing_fault(cells: list[Cell] | None) -> tuple[Code, str, str] | None:
    """Why these cells are no piece: a code, the words that follow the piece's name, and the fix."""
    if cells is None:
        return "bad-piece", "is drawn with something other than # and .", _DRAWING
    if not cells:
        return "empty-piece", "has no squares", _DRAWING
    if len(cells) > limits.SQUARES:
        return "piece-too-large", f"has {len(cells)} squares", f"A piece has at most {limits.SQUARES}."
    if not is_connected(cells):
        return (
            "disconnected-piece",
            "is not connected",
            "Join every square to another along an edge, not a corner.",
        )
    return None
