"""The picture, the name and the sentence of each of the engine's scoring rules."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from fitspress.drawing.text import signed
from fitspress.engine import RULE_KINDS, SYMBOLS, Board, Game, ScoringRule
from fitspress.parts.art import icons
from fitspress.parts.art.icons import ICON_ASPECT, Icon
from fitspress.parts.art.marks import shown_on
from fitspress.parts.deck_text import own_turns, taking_out
from fitspress.words import Translator, translatable

_SYMBOL_NAMES = (
    *(translatable("Stars"), translatable("Hearts"), translatable("Diamonds"), translatable("Triangles")),
    *(translatable("Moons"), translatable("Crosses"), translatable("Hexagons"), translatable("Squares")),
)
_LONGEST_NAME = 24  # characters, of a line of a score sheet that lists the names of several symbols
# For one zone, and for several that score alike. Pieces hide a zone's edge, so its size is given.
_ALL_OR_NONE = (
    (
        translatable("{name} ({cells} cells): {scores}."),
        translatable("{points} if fully covered"),
        translatable("{points} if fully visible"),
    ),
    (
        translatable("{name} ({cells} cells each): {scores}."),
        translatable("{points} for each that is fully covered"),
        translatable("{points} for each that is fully visible"),
    ),
)


class Step(NamedTuple):
    """A column of a table of points."""

    visible: range
    label: str  # such as "2", "1–3" or "4+"
    points: int


class Entry(NamedTuple):
    """One line of a board's legend."""

    name: str  # what is counted, in a word or two
    words: str  # a sentence; or the caption of `steps`
    icon: Icon
    aspect: float = ICON_ASPECT  # of the icon's ink
    steps: tuple[Step, ...] = ()
    rule: ScoringRule | None = None  # None for what the engine does not score
    every_round: bool = False  # it is a house rule of the game, and not of this board alone

    @property
    def sentence(self) -> str:
        """The entry's words, with any table spelt out."""
        return f"{self.words} {', '.join(f'{s.label} → {signed(s.points)}' for s in self.steps)}".rstrip()

    @property
    def points(self) -> str:
        return _points(self.rule) if self.rule else ""

    @property
    def each(self) -> int | None:
        """The points that a player multiplies by a count, if it is scored that way."""
        return self.rule.points if self.rule else None

    @property
    def own(self) -> bool:
        """Whether the board's designer made it up, so that no picture and figure can tell it."""
        return self.rule is None or RULE_KINDS[self.rule.kind].tabled


@lru_cache(maxsize=128)
def legend(board: Board, words: Translator) -> tuple[Entry, ...]:
    """Every way to score on the board: the engine's rules in their order, and then the house rules."""
    _ = words
    entries = []
    for rule in board.scoring_rules:
        name, describe = _LOOKS[rule.kind]
        entries.append(describe(_(name), rule, board, _)._replace(rule=rule))
    for house in board.house_rules:
        name, text = (_.spec_text(part, board.bundled) for part in (house.name, house.text))
        entries.append(
            Entry(
                name, _("{name}: {text}", name=name, text=text), icons.house, 1, every_round=house.every_round
            )
        )
    return tuple(entries)


def explanations(board: Board, _: Translator) -> tuple[Entry, ...]:
    """The legend, with what else a stranger must be told."""
    if not board.grid.walls:
        return legend(board, _)
    if board.scoring.full_row or board.scoring.full_column:
        sentence = _("Pieces rest on walls. Walls count as covered, but never score alone.")
    else:
        sentence = _("Pieces rest on walls, which score nothing.")
    return *legend(board, _), Entry(_("Walls"), sentence, icons.wall, 1)


def deck_entries(game: Game, board: Board, _: Translator) -> tuple[Entry, ...]:
    """What the board does to the build cards for its round."""
    entries = []
    if board.without:
        entries.append(Entry(_("Cards"), taking_out(game, board, _), icons.card_taken_out, 1))
    if board.turns is not None:
        entries.append(Entry(_("Cards"), own_turns(board, _), icons.turns(board.turns), 1.2))
    return tuple(entries)


def scoring_label(key: str) -> str:
    """What a form calls a `[scoring]` key, in English: the name of the rule whose points it gives."""
    names = {kind.key: _LOOKS[name].name for name, kind in RULE_KINDS.items()}
    return names.get(key) or key.replace("_", " ").capitalize()


def _points(rule: ScoringRule) -> str:
    """What the rule is worth each time: "+1", or a span such as "+1…+3"."""
    values = sorted(rule.values, reverse=max(rule.values) < 0)
    return "…".join(dict.fromkeys(signed(value) for value in (values[0], values[-1])))


def _rows(name: str, rule: ScoringRule, board: Board, _: Translator) -> Entry:
    filler = next(iter(board.grid.symbols), None) if board.scoring.symbols_fill_rows else None
    if filler:
        sentence = _("{points} for each full row. A visible symbol fills its cell.", points=_points(rule))
    else:
        sentence = _("{points} for each row that is fully covered.", points=_points(rule))
    return Entry(name, sentence, icons.full_row(filler and shown_on(board.grid, filler)))


def _columns(name: str, rule: ScoringRule, _board: Board, _: Translator) -> Entry:
    sentence = _("{points} for each column that is fully covered.", points=_points(rule))
    return Entry(name, sentence, icons.full_column, 1)


def _numbers(name: str, rule: ScoringRule, _board: Board, _: Translator) -> Entry:
    ends = list(dict.fromkeys((rule.values[0], rule.values[-1])))
    if ends[0] > 0:
        sentence = _("Each visible bonus scores its number.")
    else:
        sentence = _("Each visible penalty costs its number.")
    return Entry(name, sentence, icons.in_a_row(ends, 1.05), len(ends))


def _sets(name: str, rule: ScoringRule, board: Board, _: Translator) -> Entry:
    size = board.scoring.set_size
    sentence = _.plural(
        "{points} for each visible symbol.",
        "{points} for each {count} visible symbols of a kind.",
        size,
        points=_points(rule),
    )
    keys, grid = [str(group.key) for group in rule.groups], board.grid
    icon, aspect = icons.so_many(shown_on(grid, keys[0]), size), ICON_ASPECT
    if size == 1 and grid.looks:
        icon, aspect = icons.symbols(grid, keys), min(len(keys), ICON_ASPECT)
    if not (names := _own_names(board, keys, _)):
        return Entry(name, _except_tables(sentence, board, _), icon, aspect)
    sentence = _.plural(
        "{names}: {points} for each that is visible.",
        "{names}: {points} for each {count} of a kind that are visible.",
        size,
        names=names,
        points=_points(rule),
    )
    if len(names) <= _LONGEST_NAME:
        name = names if size == 1 else _("{name}: {text}", name=name, text=names)
    return Entry(name, sentence, icon, aspect)


def _broken_sets(name: str, rule: ScoringRule, board: Board, _: Translator) -> Entry:
    size = board.scoring.set_size
    if board.scoring.full_set:
        sentence = _("{points} for each kind of symbol with some left over.", points=_points(rule))
    else:  # no other line gives the size of a set
        sentence = _(
            "{points} for each kind of symbol with some left over from sets of {size}.",
            points=_points(rule),
            size=size,
        )
    shown = [shown_on(board.grid, rule.groups[0].key)] * (size - 1 if size <= 3 else 1)
    names = _own_names(board, [str(group.key) for group in rule.groups], _)
    if names and not board.scoring.full_set:  # no other line gives them
        sentence = _("{name}: {text}", name=names, text=sentence)
    else:
        sentence = _except_tables(sentence, board, _)
    return Entry(name, sentence, icons.in_a_row([*shown, None]))


def _except_tables(sentence: str, board: Board, _: Translator) -> str:
    tabled = any(symbol in board.grid.symbols for symbol, _table in board.symbol_points)
    return _("Other symbols: {rule}", rule=sentence) if tabled else sentence


def _dots(name: str, rule: ScoringRule, _board: Board, _: Translator) -> Entry:
    return Entry(name, _("{points} for each visible dot.", points=_points(rule)), icons.dot, 1)


def _symbol_tables(name: str, rule: ScoringRule, board: Board, _: Translator) -> Entry:
    keys = [str(group.key) for group in rule.groups]
    if len(keys) == 1:
        name = symbol_name(board, keys[0], _)
        caption = _("{name}, by how many are visible:", name=name)
    elif names := _own_names(board, keys, _):
        name = names if len(names) <= _LONGEST_NAME else name
        caption = _("{names}, each by how many are visible:", names=names)
    else:
        caption = _("Each kind, by how many are visible:")
    return Entry(name, caption, icons.symbols(board.grid, keys), min(len(keys), ICON_ASPECT), _steps(rule))


def symbol_name(board: Board, symbol: str, _: Translator) -> str:
    """Its designer's name for it, or else a word for what is printed."""
    name, picture = board.grid.look(symbol)
    if name:
        return _.spec_text(name, board.bundled)
    return _("Pictures") if picture else _(_SYMBOL_NAMES[SYMBOLS.index(symbol)])


def _own_names(board: Board, symbols: Sequence[str], _: Translator) -> str:
    """The names of these symbols in a list. It is empty unless their designer has named one."""
    if not any(board.grid.look(symbol).name for symbol in symbols):
        return ""
    return ", ".join(dict.fromkeys(symbol_name(board, symbol, _) for symbol in symbols))


def _zones(name: str, rule: ScoringRule, board: Board, _: Translator) -> Entry:
    keys, zone = [str(group.key) for group in rule.groups], rule.groups[0]
    name = _.spec_text(zone.name, board.bundled) or name
    icon, aspect = icons.zones(keys), min(len(keys), ICON_ASPECT)
    covered, *between, clear = zone.table
    if any(between) or not between:
        one, several = (
            _("{name}, by visible cells:", name=name),
            _("{name}, each by its visible cells:", name=name),
        )
        return Entry(name, several if keys[1:] else one, icon, aspect, _steps(rule))
    frame, *clauses = _ALL_OR_NONE[len(keys) > 1]
    ends = zip(clauses, (covered, clear), strict=True)
    scores = "; ".join(_(clause, points=signed(points)) for clause, points in ends if points)
    return Entry(name, _(frame, name=name, cells=len(zone.cells), scores=scores), icon, aspect)


def _steps(rule: ScoringRule) -> tuple[Step, ...]:
    table = rule.groups[0].table
    steps = []
    for points, run in groupby(range(len(table)), table.__getitem__):
        first, *rest = run
        last = rest[-1] if rest else first
        label = str(first) if not rest else f"{first}+" if last == len(table) - 1 else f"{first}–{last}"
        steps.append(Step(range(first, last + 1), label, points))
    return tuple(steps)


class _Look(NamedTuple):
    name: str
    describe: Callable[[str, ScoringRule, Board, Translator], Entry]


_LOOKS = {
    "rows": _Look(translatable("Full rows"), _rows),
    "columns": _Look(translatable("Full columns"), _columns),
    "zones": _Look(translatable("Zone"), _zones),
    "bonuses": _Look(translatable("Bonuses"), _numbers),
    "symbol-tables": _Look(translatable("Symbols"), _symbol_tables),
    "sets": _Look(translatable("Sets"), _sets),
    "broken-sets": _Look(translatable("Broken sets"), _broken_sets),
    "penalties": _Look(translatable("Penalties"), _numbers),
    "dots": _Look(translatable("Dots"), _dots),
}
