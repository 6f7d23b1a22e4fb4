"""Who is in a tournament once people have come and gone."""

from collections.abc import Iterator, Sequence

from fitspress.problems import refusal
from fitspress.products.pad.options import MOST_PLAYERS, PadOptions, refuse_unprintable
from fitspress.products.pad.results.record import Results, Scores, folded
from fitspress.spec.names import nearest, quoted


def attendance(results: Results, options: PadOptions, games: int) -> tuple[dict[str, Scores], frozenset[str]]:
    """Everyone's scores in so many games, and those of them who have left.

    A name that is there already stays, or comes back, so the club's whole list may be given again.
    Someone who leaves before any game of theirs is played is not kept.
    """
    known = {folded(name): name for name in (*options.names, *results.scores)}
    leaving = set(_leaving(options.leave, known))
    left = (results.left - {known[folded(name)] for name in options.names}) | leaving
    played = (tables for index, tables in enumerate(results.tables) if results.is_played(index))
    seated = {name for tables in played for table in tables for name in table.names}
    scores = {}
    for name in known.values():
        own = (*results.scores.get(name, ()), *(None,) * games)[:games]
        if name not in left or name in seated or any(score is not None for score in own):
            scores[name] = own
    if (count := len(scores.keys() - left)) > MOST_PLAYERS:
        message = f"A tournament takes {MOST_PLAYERS} names at most, and would have {count}."
        raise refusal("bad-option", message, "Give fewer --names.")
    refuse_unprintable(("name", name) for name in scores)
    return scores, frozenset(left & scores.keys())


def _leaving(typed: Sequence[str], known: dict[str, str]) -> Iterator[str]:
    rest = list(typed)
    while rest:
        # A line is split at commas, which parts one player called "Ruiz, Ana".
        length = 2 if folded(", ".join(rest[:2])) in known else 1
        name, rest = ", ".join(rest[:length]), rest[length:]
        if folded(name) not in known:
            starts = [each for key, each in known.items() if folded(name) in key.replace(",", "").split()]
            like = starts[0] if len(starts) == 1 else nearest(name, known.values())
            hint = f"Did you mean {quoted(like)}?" if like else "Write the name as the workbook has it."
            raise refusal("bad-option", f"--leave names {quoted(name)}, who is not in this tournament.", hint)
        yield known[folded(name)]
