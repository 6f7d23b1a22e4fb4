"""The print guide: what to get, what to print on what, and what is glued to what."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from fitspress.drawing.geometry import Box
from fitspress.drawing.layout import Block, beside, columns, rows_of, stack
from fitspress.drawing.scene import Item, at
from fitspress.drawing.shapes import lines, rect
from fitspress.drawing.text import centred, fit
from fitspress.drawing.theme import Style
from fitspress.parts.art.brand import badge, masthead
from fitspress.parts.guide import pictures
from fitspress.parts.guide.instructions import (
    Effort,
    Facts,
    Instructions,
    Run,
    Step,
    Stock,
    matching_tips,
    printing_steps,
)
from fitspress.parts.labels import game_title, rules_name
from fitspress.parts.manual.page import Typesetter, set_pages
from fitspress.words import Translator


def guide_pages(instructions: Instructions, facts: Facts, area: Box, style: Style) -> list[tuple[Item, ...]]:
    return set_pages(partial(_content, instructions, facts), area, style)


def _content(instructions: Instructions, facts: Facts, page: Typesetter) -> list[Block]:
    game, _ = facts.game, page.style.words
    players = _.plural("{count} player", "{count} players", facts.players)
    subtitle = " · ".join(
        filter(
            None,
            (_("Print guide"), instructions.title and _(instructions.title), players, rules_name(game, _)),
        )
    )

    def checklist(title: str, entries: Iterator[str], width: float) -> Block:
        return page.section(title, width, stack(page.listed(entries, width), page.size * 0.12))

    lists = [
        partial(checklist, _("You need"), _materials(instructions, facts, _)),
        partial(checklist, _("Printer settings"), _settings(facts, _)),
    ]
    making = [*printing_steps(facts, _), *instructions.steps(facts, _)]
    if instructions.playing:
        body = [
            page.text(_contents(facts, _), page.width),
            *_steps(page, _("Getting ready"), making, 4),
            *_steps(page, _("Playing with paper pieces"), [*instructions.playing(facts, _)], 2),
        ]
    else:
        across = 2 if len(making) in (2, 4) else 3 if len(making) <= 6 else 4
        body = [
            *([_effort(facts.effort, page)] if facts.effort.cuts else []),
            page.section(_("What goes on which stock"), page.width, _table(facts, page)),
            *_steps(page, _("Making it"), making, across),
        ]
    return [
        masthead(game_title(game, _), subtitle, page.width, page.style, page.size * 6),
        *page.grid(lists, 70, 2),
        *body,
        *_tips(page, [*matching_tips(facts, _), *instructions.tips(facts, _)]),
    ]


def _steps(page: Typesetter, title: str, steps: list[Step], across: int) -> list[Block]:
    makers = [partial(_step, page, number, step) for number, step in enumerate(steps, 1)]
    return page.titled(title, page.grid(makers, 42, across))


def _pages(run: Run) -> str:
    return str(run.first) if run.first == run.last else f"{run.first}–{run.last}"


def _contents(facts: Facts, _: Translator) -> str:
    """What is on which page, and how long the cutting takes."""
    entries = []
    for run in facts.runs[1:]:
        entry = f"{_pages(run)}\N{NO-BREAK SPACE}{run.title}"
        entries.append(_("{pages} (both sides)", pages=entry) if run.two_sided else entry)
    sentences = [_("Pages: {pages}.", pages=", ".join(entries))]
    if facts.effort.cuts:
        sentences.append(_("Cutting takes one person about {minutes} min.", minutes=facts.effort.minutes))
    if "piece" in facts.kinds and facts.players > 1:
        sentences.append(
            _(
                "One set of pieces takes about {minutes} min, so it is quickest if all cut at once.",
                minutes=facts.minutes_a_set,
            )
        )
    return " ".join(sentences)


def _materials(instructions: Instructions, facts: Facts, _: Translator) -> Iterator[str]:
    paper, label, card = (
        sum(run.sheets for run in facts.runs if run.stock == stock) for stock in get_args(Stock)
    )
    yield _.plural("{count} sheet of plain paper", "{count} sheets of plain paper", paper)
    if label:
        yield _.plural("{count} whole-sheet sticky label", "{count} whole-sheet sticky labels", label)
    if card:
        yield _.plural(
            "{count} sheet of card, 200 to 250 g/m²", "{count} sheets of card, 200 to 250 g/m²", card
        )
    yield from instructions.materials(facts, _)


def _effort(effort: Effort, page: Typesetter) -> Block:
    """A tile for each kind of work that the kit has."""
    theme, _, size = page.style.theme, page.style.words, page.size

    def metres(length: int) -> str:
        return _("{length} m", length=_.decimal(round(length / 1000, 1)))

    estimate = _("for one person (estimate)")
    if effort.hours:
        estimate = _("about {hours} h for one person", hours=_.decimal(effort.hours))
    figures = [
        (figure, name)
        for present, figure, name in (
            (True, _("{minutes} min", minutes=effort.minutes), estimate),
            (effort.cuts, str(effort.cuts), _("cuts, {length} in all", length=metres(effort.cut_mm))),
            (effort.inside_corners, str(effort.inside_corners), _("inside corners")),
            (effort.fold_mm, metres(effort.fold_mm), _("of folds")),
            (effort.glue_joints, str(effort.glue_joints), _("joints to stick")),
        )
        if present
    ]

    def tile(figure: str, name: str, width: float) -> Block:
        box = Box(0, 0, width, size * 2.9)
        words = (
            fit(centred(figure, width / 2, size * 0.95, size * 1.2, theme.ink, "black"), width - 2),
            fit(centred(name, width / 2, size * 2.15, size * 0.85, theme.ink, "regular"), width - 2),
        )
        return Block(box.height, (_ground(box, page), *words))

    count, width = columns(page.width, 32, 2, len(figures))
    return stack(rows_of([tile(*figure, width) for figure in figures], count, width + 2), 2)


def _ground(box: Box, page: Typesetter) -> Item:
    theme = page.style.theme
    return rect(box.grown(-0.1), theme.wash, None if theme.filled else theme.rule, radius=2)


def _settings(facts: Facts, _: Translator) -> Iterator[str]:
    two_sided = any(run.two_sided for run in facts.runs)
    yield _("{paper} paper, at 100% (actual size). Never fit to page.", paper=facts.paper)
    if facts.backs == "duplex":
        yield {
            "long": _(
                "Two-sided, flipped on the long edge, for every page. Some backs are blank on purpose."
            ),
            "short": _(
                "Two-sided, flipped on the short edge, for every page. Some backs are blank on purpose."
            ),
        }[facts.flip]
        if facts.mounted_sheets:
            yield _("But labels can peel off in the printer: print only their odd pages, one-sided.")
    elif facts.backs == "manual" and two_sided:
        yield _("One-sided. The backs are in kit-backs.pdf: see the first steps below.")
    else:
        yield _("One-sided, for every page.")
    if two_sided and any(facts.back_offset):
        x, y = map(_.decimal, facts.back_offset)
        yield _("The backs are moved {x} mm right and {y} mm down to suit your printer.", x=x, y=y)
    yield _("Print page {page} first, and measure its ruler.", page=facts.ruler_page)
    if facts.effort.fold_mm:
        yield _("Cut solid lines. Score dashed lines, and fold them with the print outside.")


def _table(facts: Facts, page: Typesetter) -> Block:
    theme, _, size = page.style.theme, page.style.words, page.size
    starts = [share * page.width for share in (0.01, 0.15, 0.64, 0.88, 1)]

    def row(cells: tuple[str, ...], head: bool) -> Block:
        texts = (
            page.text(text, starts[n + 1] - starts[n] - 1, bold=head or n == 0)
            for n, text in enumerate(cells)
        )
        block = beside(*zip(starts, texts, strict=False))
        height = block.height + size * 0.36
        ground = rect(Box(0, 0, page.width, height), theme.wash if head else None, radius=1)
        rule = lines([((0, height), (page.width, height))], theme.rule)
        return Block(height, (ground, rule, at(0, size * 0.18, *block.items)))

    stocks = {
        "paper": (_("Plain paper"), _("Plain paper, both sides")),
        "label": (_("Label paper"),),
        "card": (_("Card"), _("Card, both sides")),
    }
    rows = [row((_("Pages"), _("What"), _("Stock"), _("Sheets")), True)]
    for run in facts.runs:
        stock = stocks[run.stock][run.two_sided]
        rows.append(row((_pages(run), run.title, stock, str(run.sheets)), False))
    return stack(rows)


def _step(page: Typesetter, number: int, step: Step, width: float) -> Block:
    title, text, draw = step
    across, down = pictures.FRAME
    scale = min(width / across, page.size / 3.2)
    sketch = pictures.Sketch(scale, page.style)
    if not page.draft:
        draw(sketch)
    picture = Block(down * scale + 2, (at((width - across * scale) / 2, 1, *sketch.items),))
    theme, size = page.style.theme, page.size
    mark = Block(0, badge(str(number), size * 0.62, size * 0.62, size * 1.24, theme.navy, theme))
    name = beside((0, mark), (size * 1.65, page.text(title, width - size * 1.65, bold=True)))
    return stack([picture, name, page.text(text, width)], 0.5)


def _tips(page: Typesetter, tips: list[tuple[str, str]]) -> Iterator[Block]:
    """Rows of panels, those in a row equally high."""
    pad = page.size * 0.7
    count, width = columns(page.width, 56, 2, 2 if len(tips) == 4 else max(1, len(tips)))
    room = width - 2 * pad
    texts = [stack([page.text(title, room, bold=True), page.text(text, room)]) for title, text in tips]
    for first in range(0, len(texts), count):
        row = texts[first : first + count]
        box = Box(0, 0, width, max(text.height for text in row) + 2 * pad)
        panels = [Block(box.height, (_ground(box, page), at(pad, pad, *text.items))) for text in row]
        yield from rows_of(panels, count, width + 2)
