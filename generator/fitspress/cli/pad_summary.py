"""What `fitspress pad` says about the pad that it has made."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from fitspress.engine import STANDARD
from fitspress.parts.score_sheets.tournament import Standing
from fitspress.products.pad import CALLER, LESSON, Pad
from fitspress.products.pad.stack import Stack
from fitspress.words import counted

_BOXED_RULES = "published"
_MOST_STANDINGS = 30
_SECTIONS = {
    "seating": "the seating, to put on the wall.",
    "standings": "the standings.",
    "pieces": "large pieces, for the caller to hold up. --large-pieces none leaves them out.",
    "caller": "the caller's deals (--seed {seed}). Do not cut them.",
}


def abridged(things: Sequence[object], between: str) -> str:
    return between.join(map(str, things if len(things) < 4 else (*things[:2], "...", things[-1])))


def summary(
    pad: Pad, rule_sets: Collection[str], news: Sequence[str], written: Sequence[Path]
) -> Iterator[str]:
    """`news` is that of a tournament, and `written` are the pad's own files."""
    game, options, stack = pad.game, pad.options, pad.stack
    if options.style == CALLER:
        what = f"{counted(pad.page_count, 'slide')} for {counted(options.game_count, 'game')}"
    else:
        what = _sheets(pad, stack) if stack else "all games are played"
    yield f"{game.pack_name or game.name}, {game.rules} rules: {what}."
    if (
        game.rules == STANDARD
        and _BOXED_RULES in rule_sets
        and options.style != LESSON
        and not options.results
    ):
        yield f"Playing the boxed game? Add --rules {_BOXED_RULES} to score as its rules do."
    if options.style == CALLER:
        yield f"A pencil pad or a tournament with --seed {options.seed} has the same deals."
        yield f"Wrote {abridged(written, ', ')}: show it on a full screen, a page at a time."
        return
    yield from news
    if pad.tournament and pad.tournament.has_scores:
        yield from _standings(pad.tournament.standings)
    if stack:
        yield from _handling(pad, stack)
    first = pad.stack_pages + 1
    for name, pages in pad.loose.items():
        span = f"Pages {first} to {first + len(pages) - 1}" if pages[1:] else f"Page {first}"
        yield f"{span}: {_SECTIONS[name].format(seed=options.seed)}"
        first += len(pages)
    pages_text = counted(pad.page_count, f"{options.paper.label} page")
    yield f"Wrote {abridged(written, ', ')}: print {pages_text}, one-sided, at 100%."


def _standings(players: Sequence[Standing]) -> Iterator[str]:
    for player in players[:_MOST_STANDINGS]:
        yield f"{player.place:5}. {player.total:6g}  {player.name}"
    if rest := players[_MOST_STANDINGS:]:
        yield f"{'':15}and {len(rest)} more"


def _sheets(pad: Pad, stack: Stack) -> str:
    style, layout = pad.options.style, stack.layout
    kind = "table" if pad.tournament else "pencil" if style == LESSON else style
    size = f"{layout.width:.0f} x {layout.height:.0f} mm{' and a cover' if pad.options.cover else ''}"
    return f"{counted(stack.sheets, f'{kind} sheet')} of {size}, {layout.per_page} to a page"


def _handling(pad: Pad, stack: Stack) -> Iterator[str]:
    options, layout = pad.options, stack.layout
    if options.size is None and layout.per_page < 4 and options.style != LESSON and not options.large_print:
        cause = "this game or these names" if pad.tournament else "this game"
        yield f"A quarter of the page was too small for {cause}."
    if not pad.tournament and len(stack.sheet_arts) > 1:
        yield f"One game runs over {len(stack.sheet_arts)} sheets at this size."
    if layout.per_page > 1 and pad.stack_pages > 1:
        pages = f"Cut pages 1 to {pad.stack_pages} as one stack" if pad.loose else "Cut the whole stack"
        yield f"{pages} at the marks, pile it up in number order, and bind the top edge."
