"""The rules in pictures, for a game whose points are pictures to count, with a track to keep the score."""

from collections.abc import Callable, Sequence
from functools import partial

from fitspress.drawing.geometry import Box, Point
from fitspress.drawing.layout import Block, stack
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import circle, lines, rect
from fitspress.drawing.text import centred, paragraph
from fitspress.drawing.theme import WHITE
from fitspress.engine import Board, Game
from fitspress.parts.art import icons
from fitspress.parts.art.boards import position_art
from fitspress.parts.art.brand import board_title
from fitspress.parts.art.marks import mark_art
from fitspress.parts.counting import STAR, most_points, pictures_won
from fitspress.parts.manual.contents import build_card
from fitspress.parts.manual.drop_pictures import Picture, drop_pictures
from fitspress.parts.manual.examples import round_to_count
from fitspress.parts.manual.page import Typesetter

_NARROWEST = 38.0  # of a picture with its words
_IN_A_ROW = 5  # pictures to count, as on a hand


def picture_rules(game: Game, steps: Sequence[str], page: Typesetter) -> list[Block]:
    """`steps` tell in words how to set up and play a round, for the grown-up who teaches it."""
    _ = page.style.words
    drops = drop_pictures(game, page.style)
    card = max(
        game.deck.cards, key=lambda each: (not each.wild, sum(game.piece(name).size for name in each.pieces))
    )
    picking = _("Pick one piece") if card.is_choice else _("Turn up a card")
    pictures: list[Picture] = [(picking, "", partial(build_card, game, card, page.style)), *drops]
    makers = [partial(_captioned, game, page, title, draw) for title, _text, draw in pictures]
    playing = page.grid(makers, _NARROWEST, len(makers))
    boards = page.grid([partial(_counted, game, board, page) for board in game.boards], _NARROWEST, 4)
    counting = _(
        "Hide all the dots in a row to win its star. Count your stars, and the pictures that you can see."
    )
    moving = _("Put a coin on the house, and move it a step for each picture. In the end, the farthest wins.")
    words = paragraph(" ".join([*steps, drops[0][1]]), page.width, page.style.theme.ink, page.size * 0.85)
    return [
        *page.titled(_("Play"), [*playing, words]),
        *page.titled(_("Count"), [stack([page.text(counting, page.width), boards[0]], 1.5), *boards[1:]]),
        *page.titled(
            _("Move"), [stack([page.text(moving, page.width), _track(most_points(game), page)], 1.5)]
        ),
    ]


def _captioned(
    game: Game, page: Typesetter, title: str, draw: Callable[[Box], tuple[Item, ...]], width: float
) -> Block:
    height = page.size * 13
    box = Box(0, 0, min(width, height * game.width / game.height), height)
    return stack([Block(box.height, () if page.draft else draw(box)), page.text(title, width, bold=True)], 1)


def _counted(game: Game, board: Board, page: Typesetter, width: float) -> Block:
    """A finished round, over the pictures that it wins."""
    theme, _, size = page.style.theme, page.style.words, page.size
    position = round_to_count(game, board)
    rows = max(game.height, *position.skyline)
    cell = min(width / (game.width + 0.8), size * 11.5 / rows)
    won = pictures_won(position)
    pitch = min(width / (_IN_A_ROW + 0.2), size * 2.1)
    places = [(n % _IN_A_ROW, n // _IN_A_ROW) for n in range(len(won) + 1)]
    places[-1] = (0, places[-1][1] + 1) if places[-1][0] == _IN_A_ROW - 1 else places[-1]  # for the total
    height = max(2, places[-1][1] + 1) * pitch
    picture: list[Item] = []
    tally: list[Item] = []
    if not page.draft:
        played = position_art(board.grid, position.moves, cell, theme)
        star, edge = mark_art(STAR, cell * 0.9, theme), (game.width + 0.45) * cell
        stars = (at(edge, (rows - row - 0.5) * cell, star) for row in position.score().full_rows)
        picture = [at(0, (rows - game.height) * cell, *played), *stars]
        *spots, (x, y) = (((column + 0.5) * pitch, (row + 0.5) * pitch) for column, row in places)
        tally = [
            at(*spot, mark_art(mark, pitch * 1.12, theme)) for spot, mark in zip(spots, won, strict=True)
        ]
        plate = Box(0, 0, pitch * _IN_A_ROW, height).grown(0.4)
        tally.insert(0, rect(plate, theme.wash, None if theme.filled else theme.rule, 0.16, 1.5))
        tally.append(centred(f"= {len(won)}", x + pitch * 0.45, y, pitch * 0.85, theme.ink, "black"))
    title = board_title(board, Box(0, 0, width, size * 1.9), size * 1.1, size * 1.7, 1.2, "black", theme, _)
    blocks = (
        Block(size * 1.9, tuple(title)),
        Block(rows * cell + 1.5, tuple(picture)),
        Block(height, tuple(tally)),
        paragraph(_.spec_text(board.description, board.bundled), width, theme.ink, size * 0.85),
    )
    return stack(blocks, 1)


def _track(last: int, page: Typesetter) -> Block:
    """Numbered steps that wind down the page from a house."""
    theme = page.style.theme
    across = int(page.width / (page.size * 4.4))
    pitch = page.width / across
    down = pitch * 0.98

    def place(step: int) -> Point:
        row, column = divmod(step, across)
        return ((across - 1 - column if row % 2 else column) + 0.5) * pitch, (row + 0.5) * down

    items: list[Item] = [
        lines([[place(step) for step in range(last + 1)]], theme.gold.base, pitch * 0.12, round=True)
    ]
    for step in range(last + 1):
        x, y = place(step)
        swatch = theme.players[(step + 4) // 5 % 4]  # a colour for each five
        items.append(circle(x, y, pitch * 0.41, swatch.tint if theme.filled else WHITE, swatch.base, 0.5))
        figure = centred(str(step), x, y, pitch * 0.42, theme.ink, "black")
        items.append(figure if step else at(x, y, *icons.house(pitch * 0.5, theme)))
    return Block((last // across + 1) * down, tuple(items))
