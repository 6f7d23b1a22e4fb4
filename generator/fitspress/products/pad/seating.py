"""Who sits with whom in each game of a tournament, so that people meet again as seldom as can be.

This is the social golfer problem. The search swaps players between tables, and stops at a lower bound or
after a number of steps, never by the clock.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice
from math import comb
from random import Random
from typing import NamedTuple

Tables = list[list[int]]
"""One game: at each table its players, numbered from 0."""

_REPEAT = 16  # what two meetings of one pair cost. Three cost a little more than that for each two of them.
_DOUBT = 1  # what it costs to meet someone whom one may have met
_WORK = 60_000  # swaps that one search may try
_RESTARTS = 3
_UPHILL = 0.04  # the chance of making the best swap even if it makes the plan worse
_BINARY_FIELDS = {4: 0b111, 8: 0b1011, 16: 0b10011, 32: 0b100101}  # each with its polynomial


class Past(NamedTuple):
    """How often each pair, the lower number first, has met in games that are over."""

    sure: Counter[tuple[int, int]]
    doubtful: Counter[tuple[int, int]]

    def price(self, pair: tuple[int, int], times: int) -> int:
        """What it costs for the pair to meet so many more times."""
        before = self.sure[pair]
        return _price(before + times) - _price(before) + _DOUBT * times * self.doubtful[pair]


_NO_PAST = Past(Counter(), Counter())


def table_sizes(players: int, seats: int) -> list[int]:
    """As few tables as possible. They differ by one player at most, the larger first."""
    count = -(-players // seats)
    return [len(range(table, players, count)) for table in range(count)]


def seating(players: int, seats: int, games: int) -> list[Tables]:
    sizes = table_sizes(players, seats)
    random, least = Random(0), _least_cost(sizes, games)
    best: list[Tables] = []
    for start in _starts(sizes, games, random):
        plan = start if cost(start) == least else _Search(start, 1).improved(least, random)
        best = min(best or plan, plan, key=cost)
        if cost(best) == least:
            break
    return [sorted(tables, key=len, reverse=True) for tables in best]


def reseating(players: int, seats: int, earlier: list[Tables], past: Past) -> list[Tables]:
    """Seat the games to come. `earlier` has their tables as they were, without those who have left.

    The search starts from those, so people move only where that saves a repeat or fills a table.
    """
    sizes, random = table_sizes(players, seats), Random(0)
    adjusted = [_adjusted(tables, sizes, random) for tables in earlier]
    best = adjusted
    work = min(_WORK, 250 * players**2)  # a small group has few plans, and often none without a repeat
    for start in _restarts(adjusted, seats, past, work, random):
        best = min(best, _Search(start, 1, past).improved(0, random, work), key=lambda plan: cost(plan, past))
        if not cost(best, past):
            break
    if best == earlier:
        return best
    # Repeats come as late as they can, since a final or the end of the evening may yet spare them.
    return sorted(best, key=lambda tables: cost([tables], past))


def _adjusted(tables: Tables, sizes: list[int], random: Random) -> Tables:
    """The tables at these sizes, with as many as can be in their old seats."""
    kept = [table[:size] for table, size in zip([*tables, *([] for _size in sizes)], sizes, strict=False)]
    standing = sorted(set(range(sum(sizes))).difference(*kept))
    queue = iter(random.sample(standing, len(standing)))
    return [[*table, *islice(queue, size - len(table))] for table, size in zip(kept, sizes, strict=True)]


def _restarts(
    adjusted: list[Tables], seats: int, past: Past, work: int, random: Random
) -> Iterator[list[Tables]]:
    """Plans to improve. A fresh one has no repeats of its own, if that can be, and needs only new names."""
    yield adjusted
    players = sum(map(len, adjusted[0]))
    fresh = seating(players, seats, len(adjusted))
    for _attempt in range(_RESTARTS):
        yield _renamed(fresh, past, work, random)


def _renamed(plan: list[Tables], past: Past, work: int, random: Random) -> list[Tables]:
    """The plan with players in each other's places throughout, so that few of its meetings are old ones."""
    players = sum(map(len, plan[0]))
    partners: list[list[int]] = [[] for _player in range(players)]
    for one, other in meetings(plan).elements():
        partners[one].append(other)
        partners[other].append(one)
    names = random.sample(range(players), players)
    prices = [[past.price((min(a, b), max(a, b)), 1) for b in range(players)] for a in range(players)]

    def trouble(*places: int) -> int:
        return sum(prices[names[place]][names[other]] for place in places for other in partners[place])

    for _step in range(work // (4 * len(plan))):
        one, other = random.sample(range(players), 2)
        before = trouble(one, other)
        names[one], names[other] = names[other], names[one]
        if trouble(one, other) > before and random.random() > _UPHILL / 4:
            names[one], names[other] = names[other], names[one]
        elif before and not trouble(one, other) and not trouble(*range(players)):
            break
    return [[[names[each] for each in table] for table in tables] for tables in plan]


def meetings(plan: list[Tables]) -> Counter[tuple[int, int]]:
    return Counter(pair for tables in plan for table in tables for pair in combinations(sorted(table), 2))


def cost(plan: list[Tables], past: Past = _NO_PAST) -> int:
    return sum(past.price(pair, times) for pair, times in meetings(plan).items())


def _price(times: int) -> int:
    return _REPEAT * comb(times, 2) + comb(times, 3)


def _least_cost(sizes: list[int], games: int) -> int:
    """A lower bound on a plan's cost: pairs meet equally often, and tables spread evenly in other games."""

    def spread(things: int, places: int, together: int) -> int:
        each, more = divmod(things, places)
        return more * comb(each + 1, together) + (places - more) * comb(each, together)

    total, pairs = games * sum(comb(size, 2) for size in sizes), comb(sum(sizes), 2)
    forced = comb(games, 2) * sum(spread(size, len(sizes), 2) for size in sizes)
    return _REPEAT * max(forced, spread(total, pairs, 2)) + spread(total, pairs, 3)


def _starts(sizes: list[int], games: int, random: Random) -> Iterator[list[Tables]]:
    """Plans to improve. Those that leave no pair to spare have a symmetry that swaps alone would not find."""
    players = sum(sizes)
    yield _repeated(_lines(sizes), games, random)
    if sizes[-1] < sizes[0] == sizes[-2]:  # one seat is free, so the plan for full tables serves
        full = seating(players + 1, sizes[0], games)
        yield [[[each for each in table if each < players] for table in tables] for tables in full]
    most = comb(players, 2) // sum(comb(size, 2) for size in sizes)  # games that could have no repeat
    periods = sorted(range(3, max(most, games) + 1), key=lambda period: (period < games, abs(period - games)))
    for period in [period for period in periods if players % period <= len(sizes)][:3]:
        (first,) = _Search([_shuffled(sizes, random)], period).improved(0, random)
        turned = [
            [[_turned(each, turn, period, players) for each in table] for table in first]
            for turn in range(period)
        ]
        yield _repeated(turned, games, random)


def _lines(sizes: list[int]) -> list[Tables]:
    """A plan that puts the players in a grid, a row for each table, and seats one slope's lines a game."""
    count, players = len(sizes), sum(sizes)

    def row(table: int, slope: int, column: int) -> int:
        if count not in _BINARY_FIELDS:
            return (table + slope * column) % count
        for bit in range(count.bit_length() - 1):  # table + slope × column, in the field of that size
            table ^= slope * (column >> bit & 1)
            slope = slope * 2 ^ _BINARY_FIELDS[count] * (slope * 2 >= count)
        return table

    plan: list[Tables] = [[[] for _table in sizes] for _slope in sizes]
    for slope, tables in enumerate(plan):
        for player in range(players):
            tables[row(player % count, slope, player // count)].append(player)
    return [*plan, _in_order(list(range(players)), sizes)]


def _repeated(plan: list[Tables], games: int, random: Random) -> list[Tables]:
    """The plan cut to length, or lengthened by repeating it with the players in each other's places."""
    players = sum(map(len, plan[0]))
    whole = list(plan)
    while len(whole) < games:
        other = random.sample(range(players), players)
        whole += [[[other[each] for each in table] for table in tables] for tables in plan]
    return whole[:games]


def _shuffled(sizes: list[int], random: Random) -> Tables:
    return _in_order(random.sample(range(sum(sizes)), sum(sizes)), sizes)


def _in_order(players: list[int], sizes: list[int]) -> Tables:
    queue = iter(players)
    return [[next(queue) for _seat in range(size)] for size in sizes]


def _turned(player: int, turns: int, period: int, players: int) -> int:
    """Turn the seating: players move on round rings of `period`, and those left over stay put."""
    ring = player - player % period
    return player if ring + period > players else ring + (player + turns) % period


class _Search:
    """A tabu search. Each game of the plan stands for `period` games, one for each turn of the rings.

    A `past` has no such symmetry, and needs a period of 1.
    """

    def __init__(self, plan: list[Tables], period: int, past: Past = _NO_PAST) -> None:
        self._plan = [[list(table) for table in tables] for tables in plan]
        players = sum(map(len, plan[0]))
        # Pairs that turn into each other meet equally often, so they share a count.
        self._group = [[-1] * players for _player in range(players)]
        self._prices: list[list[int]] = []
        most = len(plan) * period * len(plan[0][0]) ** 2 + 2
        prices = {
            size: [size * _price(times * period // size) for times in range(most)]
            for size in range(1, period + 1)
        }
        for pair in combinations(range(players), 2):
            if self._group[pair[0]][pair[1]] < 0:
                alike = {
                    frozenset(_turned(each, turn, period, players) for each in pair) for turn in range(period)
                }
                for one, other in alike:
                    self._group[one][other] = self._group[other][one] = len(self._prices)
                if past.sure[pair] or past.doubtful[pair]:
                    self._prices.append([past.price(pair, times) for times in range(len(plan) + 2)])
                else:
                    self._prices.append(prices[len(alike)])
        self._times = [0] * len(self._prices)
        self._cost = 0
        for table in (table for tables in self._plan for table in tables):
            for seat, player in enumerate(table):
                self._meet(player, table[:seat], 1)

    def improved(self, least: int, random: Random, most_work: int = _WORK) -> list[Tables]:
        best, lowest = self._copy(), self._cost
        resting: dict[tuple[int, int, int], int] = {}  # swaps that may not be undone before this step
        tables_of = [(game, table) for game, tables in enumerate(self._plan) for table in tables]
        step = work = 0
        while lowest > least and work < most_work:
            step += 1
            game, home = random.choice(tables_of)
            work += 1
            if not (troubled := [player for player in home if self._has_repeat(player, home)]):
                continue
            player = random.choice(troubled)
            swaps = [
                (total, random.random(), other, table)
                for total, other, table in self._swaps(player, home, self._plan[game])
                if total < lowest or resting.get((game, min(player, other), max(player, other)), 0) < step
            ]
            work += len(swaps)
            total, _tie, other, table = min(swaps, default=(0, 0, player, home))
            if table is home or (total > self._cost and random.random() > _UPHILL):
                continue
            for leaving, coming, at in ((player, other, home), (other, player, table)):
                at.remove(leaving)
                self._meet(leaving, at, -1)
                self._meet(coming, at, 1)
                at.append(coming)
            resting[game, min(player, other), max(player, other)] = step + 10
            if self._cost < lowest:
                best, lowest = self._copy(), self._cost
        return best

    def _swaps(self, player: int, home: list[int], tables: Tables) -> list[tuple[int, int, list[int]]]:
        """The cost after each swap of this player, with the other player and their table."""
        found, meet = [], self._meet
        staying = [each for each in home if each != player]
        meet(player, staying, -1)
        for table in (table for table in tables if table is not home):
            for seat, other in enumerate(table):
                rest = table[:seat] + table[seat + 1 :]
                meet(other, rest, -1)
                meet(other, staying, 1)
                meet(player, rest, 1)
                found.append((self._cost, other, table))
                meet(player, rest, -1)
                meet(other, staying, -1)
                meet(other, rest, 1)
        meet(player, staying, 1)
        return found

    def _meet(self, player: int, others: list[int], change: int) -> None:
        groups, times, prices = self._group[player], self._times, self._prices
        for other in others:
            group = groups[other]
            before = times[group]
            times[group] = before + change
            self._cost += prices[group][before + change] - prices[group][before]

    def _has_repeat(self, player: int, table: list[int]) -> bool:
        groups = (self._group[player][other] for other in table if other != player)
        return any(self._prices[group][self._times[group]] for group in groups)

    def _copy(self) -> list[Tables]:
        return [[list(table) for table in tables] for tables in self._plan]
