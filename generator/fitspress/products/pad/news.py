"""What an organiser is told about a tournament, in the terminal and on the Print screen."""

from collections.abc import Iterable, Iterator

from fitspress.parts.score_sheets.tournament import Tournament
from fitspress.products.pad.results import Results
from fitspress.products.pad.schedule import repeats
from fitspress.words import counted

_MOST_NAMED = 8


def news(tournament: Tournament, results: Results | None) -> list[str]:
    """Sentences on who has come and gone, on the seating, and on who leads."""
    lines = [*_kept(tournament), *_changes(tournament, results)] if results else []
    if tournament.to_play:
        lines += _seating(tournament)
    if tournament.has_scores:
        best = [player for player in tournament.standings if player.place == 1]
        role = "In the lead" if tournament.to_play else "Winners" if best[1:] else "Winner"
        lines.append(f"{role}: {_listed(player.name for player in best)}, with {best[0].total:g}.")
    return lines


def _kept(tournament: Tournament) -> Iterator[str]:
    played = [game for game in tournament.games if game.is_played]
    if not played:
        yield "The workbook has no scores. If you have typed some, save it first."
        return
    yield f"Kept as played: game{'s' if played[1:] else ''} {', '.join(str(game.number) for game in played)}."
    for game in played:
        seated = {name for table in game.tables for name in table.names}
        scored = {each.name for each in tournament.standings if each.scores[game.number - 1] is not None}
        if missing := seated - scored:
            yield f"Game {game.number} has no score for {_listed(sorted(missing))}: counted as not played."
        if game.tables and (unseated := scored - seated):
            yield f"Game {game.number} has a score for {_listed(sorted(unseated))}, who had no seat in it."
    if tournament.to_play and (skipped := tournament.to_play[0].number) < played[-1].number:
        yield f"Game {skipped} has no scores, though a later game has. Are they in the right column?"


def _changes(tournament: Tournament, results: Results) -> Iterator[str]:
    before = results.scores.keys() - results.left
    now = {player.name for player in tournament.standings} - tournament.left
    if now - before:
        yield f"Joining: {_listed(sorted(now - before))}."
    if before - now:
        yield f"Leaving: {_listed(sorted(before - now))}."
    for game in tournament.to_play:
        if game.number == results.about.final and not game.is_final:
            yield f"Game {game.number} was seated as a final, and no longer is. Give --final to keep it so."
    earlier = dict(enumerate(results.tables, 1))
    if tournament.to_play and all(game.tables == earlier.get(game.number) for game in tournament.to_play):
        yield "Nobody's seat has changed, so the sheets that you have still hold."


def _seating(tournament: Tournament) -> Iterator[str]:
    tables, again = [table.names for table in tournament.to_play[0].tables], repeats(tournament)
    sizes = " or ".join(map(str, sorted({len(table) for table in tables})))
    games = counted(len(tournament.to_play), "more game" if tournament.has_scores else "game")
    yield f"{sum(map(len, tables))} players at {counted(len(tables), 'table')} of {sizes}, for {games}."
    finals = [game for game in tournament.games if game.is_final]
    if again:
        yield f"Pairs who meet more than once: {len(again)}, at most {max(again)} times."
    else:
        yield f"Nobody meets the same player twice{' outside the final' if finals else ''}."
    for game in finals:
        if not game.is_played:
            yield f"Game {game.number} is a final. At table 1: {_listed(tables[0])}."
            places = {player.name: player.place for player in tournament.standings}
            if tables[1:] and places[tables[0][-1]] == places[tables[1][0]]:
                yield f"{tables[1][0]} ties with {tables[0][-1]}, and is at table 2 by the alphabet."


def _listed(names: Iterable[str]) -> str:
    listed = list(names)
    if len(listed) > _MOST_NAMED:
        listed[_MOST_NAMED - 1 :] = [f"{len(listed) - _MOST_NAMED + 1} more"]
    return ("; " if any("," in name for name in listed) else ", ").join(listed)
