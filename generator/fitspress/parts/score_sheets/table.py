"""Everyone on one sheet: a column a player, and a line for each way to score in each round."""

from fitspress.drawing.fonts import text_width
from fitspress.drawing.geometry import Box
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import SMALLEST_NAME, best_setting, centred, label, legible, name_label
from fitspress.drawing.theme import WHITE
from fitspress.engine import Board
from fitspress.parts.art.emblems import emblem
from fitspress.parts.art.legend import Entry, legend
from fitspress.parts.art.legend_layout import icon_before, legend_strip
from fitspress.parts.labels import board_name
from fitspress.parts.score_sheets.elements import (
    CORNER,
    between,
    crown,
    frame,
    head,
    name_and_points,
    round_title,
    rule_width,
    tinted,
    total_name,
)
from fitspress.parts.score_sheets.painting import (
    WRITING_HEIGHT,
    WRITING_WIDTH,
    RoundSpan,
    ScoreBox,
    SheetArt,
    SheetRequest,
)
from fitspress.parts.score_sheets.piece_tiles import SEAT_LETTERS

_NARROWEST_LABELS = 25.0
_LABELS_WITH_WORDS = 33.0
_BRIEF_ROUND = 7.2  # the lowest row that holds a round's name over its legend


def table_face(request: SheetRequest, span: RoundSpan) -> SheetArt | None:
    """A table's sheet, with a line for each rule if there is room, or else a line for each round."""
    return detailed_table_face(request, span) or _Table(request, span, detailed=False).sheet_art()


def detailed_table_face(request: SheetRequest, span: RoundSpan) -> SheetArt | None:
    return _Table(request, span, detailed=True).sheet_art()


class _Table:
    def __init__(self, request: SheetRequest, span: RoundSpan, *, detailed: bool) -> None:
        self.request, self.span, self.detailed = request, span, detailed
        self.theme, self.scale = request.style.theme, request.scale
        wanted = max(
            min((34 if request.letters else 40) * self.scale, request.width - 10 * request.players),
            request.width * 0.3,
        )
        if request.style.is_large:  # labels cannot shrink, so the columns give way
            wanted = min(46 * self.scale, request.width - 7.5 * request.players)
        self.left = max(wanted, _NARROWEST_LABELS)
        self.column = (request.width - self.left) / request.players
        self.items: list[Item] = []
        self.blanks: list[ScoreBox] = []
        self.game: list[str] = []  # which one is being drawn, if the sheet holds several
        self.y = 0.0

    def sheet_art(self) -> SheetArt | None:
        request, span, _ = self.request, self.span, self.request.style.words
        if self.column < WRITING_WIDTH:
            return None
        top = head(request, _("Score sheet"))
        self.items += top.items
        self.y = top.height
        self._players()

        gap = 1.1 * self.scale
        total, winner = (1.25, 1.15) if self.detailed else (0.85, 0.75)  # in rows
        rows = sum(map(self._rows_of, span.boards)) + (not span.first) + total + winner * span.last
        gaps = gap * (len(span.boards) + (not span.first) + 1 + span.last)
        room = request.height - self.y
        roomy = (6.2 if self.detailed else 9) * max(self.scale, 1)
        # A short game is on the sheet several times over, rather than in rows of a silly height.
        games = (
            max(1, int(room / (rows * roomy + gaps)))
            if span.first and span.last and not request.letters
            else 1
        )
        row = min((room / games - gaps - 2 * gap * (games - 1) / games) / rows, roomy * 2)
        if row < (WRITING_HEIGHT if self.detailed else _BRIEF_ROUND):
            return None
        for game in range(1, games + 1):
            self.game = [_("Game {number}", number=game)] if games > 1 else []
            if not span.first:
                self._sum(_("Carried over"), self._next(row, gap), gold=False)
            for board in span.boards:
                self._round(board, self._next(row * self._rows_of(board), gap), row)
            self._sum(total_name(span, _), self._next(row * total, gap), gold=True)
            if span.last:
                self._winner(self._next(row * winner, gap))
            self.y += 2 * gap
        return SheetArt(tuple(self.items), tuple(self.blanks))

    def _next(self, height: float, gap: float) -> Box:
        self.y += gap + height
        return Box(0, self.y - height, self.request.width, height)

    def _rows_of(self, board: Board) -> int:
        if not self.detailed:
            return 1 + len(board.house_rules)
        # The sum of a game's only round is its total, which has a row already.
        return max(1, len(board.scoring_rules) + len(board.house_rules) + (len(self.request.game.boards) > 1))

    def _cells(self, row: Box) -> list[Box]:
        return [
            Box(self.left + n * self.column, row.y, self.column, row.height)
            for n in range(self.request.players)
        ]

    def _players(self) -> None:
        """The head of each column. Names stand on end where the columns are too narrow for them."""
        theme, names, _ = self.theme, self.request.names, self.request.style.words
        cap, size = (3.6 if self.request.letters else 2.6) * self.scale, 3.6 * self.scale
        level = Box(0, 0, self.column - 1.6, 6.4 * self.scale)
        upright = self.column < 9 or any(
            best_setting(name, level, size, "bold")[0] < legible(SMALLEST_NAME) for name in names
        )
        if upright and names:
            longest = max(text_width(name, 1, "bold") for name in names)
            tallest = (40 if self.request.style.is_large else 26) * self.scale
            height = min(max(longest * legible(2.6 * self.scale) + 2, level.height), tallest)
        else:
            height = 12 * self.scale if upright else level.height
        row = self._next(cap + height, 0)
        self.items += label(
            _("Players"),
            Box(0, row.y + cap, self.left - 1.5, height),
            2.9 * self.scale,
            theme.muted,
            anchor="end",
        )
        for player, cell in enumerate(self._cells(row)):
            letters = self.request.letters
            owner = SEAT_LETTERS.index(letters[player]) if letters else self.request.first_player + player
            swatch = theme.players[owner]
            panel = theme.panel(swatch)
            cell = between(cell, cell.x + 0.3, cell.right - 0.3)
            below = Box(cell.x, cell.y + cap, cell.width, height)
            middle = cell.centre[0], cell.y + cap * 0.58
            self.items += [
                rect(cell, panel.fill, swatch.base, 0.3, CORNER),
                rect(below.grown(-0.15), WHITE, radius=CORNER - 0.15),
                centred(letters[player], *middle, legible(cap * 0.8), panel.text, "black")
                if letters and self.request.game.deck.start
                else at(*middle, emblem(owner, cap * 0.62, panel.text)),
            ]
            if player < len(names):
                width, depth = (height - 1.6, cell.width - 0.6) if upright else (level.width, level.height)
                room = Box(-width / 2, -depth / 2, width, depth)
                text = name_label(names[player], room, size, theme.ink, "middle")
                self.items.append(at(*below.centre, *text, turn=-90 if upright else 0))

    def _round(self, board: Board, box: Box, height: float) -> None:
        theme, _ = self.theme, self.request.style.words
        rows = [Box(0, box.y + n * height, box.width, height) for n in range(self._rows_of(board))]
        every = legend(board, _)
        entries = [entry for entry in every if self.detailed or not entry.rule]
        for entry, row in zip(entries, rows, strict=False):
            self._rule(entry, between(row, 1.2, self.left - 1.2))
        if len(rows) > len(entries):
            place = between(rows[-1], 1.2, self.left - 1.2)
            size = min(3.2 * self.scale, height * 0.56)
            if self.detailed:
                self.items += [tinted(rows[-1], theme), *label("=", place, size, theme.ink, anchor="end")]
                place = between(place, place.x, place.right - size * 0.7)
            else:
                place = Box(place.x, place.y + 0.4, place.width, min(height * 0.44, 5 * self.scale))
                size = min(size, place.height * 0.74)
                strip = Box(place.x, place.bottom, place.width, box.bottom - place.bottom - 0.7)
                key = legend_strip([entry for entry in every if entry.rule], strip, 3.6 * self.scale, theme)
                self.items += [tinted(between(rows[-1], 0, self.left), theme), *key]
            self.items += round_title(board, place, size, theme, _)
        across = [((0.2, row.y), (row.right - 0.2, row.y)) for row in rows[1:]]
        self.items.append(lines(across, theme.rule, rule_width(theme)))
        name = board_name(board, _)
        self._close(box, rows, [*(f"{name}, {entry.name}" for entry in entries), name])

    def _rule(self, entry: Entry, box: Box) -> None:
        theme = self.theme
        icon = min(box.height * 0.74, 4.2 * self.scale)
        size = min(2.8 * self.scale, box.height * 0.5)
        picture, words = icon_before(entry, box, icon, icon * 0.3, theme)
        named = self.left >= _LABELS_WITH_WORDS * min(self.scale, 1)
        self.items += [picture, *name_and_points(entry, words, size, theme, named=named)]

    def _sum(self, name: str, row: Box, *, gold: bool) -> None:
        size = min((4 if gold else 3) * self.scale, row.height * 0.6)
        words = label(
            name, between(row, 2, self.left - 1.2), size, self.theme.ink, "black" if gold else "bold"
        )
        self.items += [tinted(row, self.theme, gold=gold), *words]
        self._close(row, [row], [name])

    def _close(self, box: Box, rows: list[Box], captions: list[str]) -> None:
        down = [((cell.x, box.y + 0.2), (cell.x, box.bottom - 0.2)) for cell in self._cells(box)]
        self.items += [lines(down, self.theme.rule, rule_width(self.theme)), frame(box, self.theme)]
        _, names = self.request.style.words, self.request.names
        players = [
            *names,
            *(_("Player {number}", number=n + 1) for n in range(len(names), self.request.players)),
        ]
        self.blanks += [
            ScoreBox(cell, ", ".join((*self.game, player, caption)))
            for row, caption in zip(rows, captions, strict=False)
            for player, cell in zip(players, self._cells(row), strict=True)
        ]

    def _winner(self, row: Box) -> None:
        theme, _ = self.theme, self.request.style.words
        size = min(3.4 * self.scale, row.height * 0.6)
        words = between(row, 2 + size * 1.9, self.left - 1.2)
        floor = min(row.bottom - 0.3, row.centre[1] + size)
        self.items += [
            crown(2 + size * 0.7, row.centre[1], size * 1.4, theme),
            *label(_("Winner"), words, size, theme.ink, "black"),
            lines([((self.left, floor), (row.right - 0.3, floor))], theme.navy.base, 0.3, round=True),
        ]
