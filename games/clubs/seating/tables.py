"""Who shares a table: simulated annealing on the fourth power of each pair's distance from the mean of meetings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from itertools import combinations
from operator import itemgetter
from random import Random

from .draw import SEATS, Draw, Round, games_played, meetings

# A count of steps and not a time, so that a seed gives the same seating on every machine.
STEPS = 80_000
REPORTS = 50
HOT, COLD = 80.0, 10.0
# What one meeting costs a pair that is kept apart: more than any evenness that it could buy.
FORBIDDEN = 1e9


class Search:
    """Players are indexes into `draw.players` here."""

    def __init__(self, draw: Draw, rng: Random) -> None:
        self.draw, self.rng = draw, rng
        index = {player: at for at, player in enumerate(draw.players)}
        self.everyone = range(len(index))
        self.apart = {(index[a], index[b]) for pair in draw.apart for a, b in (pair, pair[::-1])}
        self.rounds: list[Round] = []
        self.resting: list[list[int]] = []
        self._start()

        self.met = [[0] * len(index) for _ in index]
        earlier = [[index[player] for player in table if player in index] for table in draw.played]
        for (a, b), times in meetings([*earlier, *(table for tables in self.rounds for table in tables)]).items():
            self.met[a][b] = self.met[b][a] = times
        mean = sum(map(sum, self.met)) / (len(index) * (len(index) - 1))
        most = draw.rounds + max(games_played(earlier).values(), default=0)
        self.rise = [(times + 1 - mean) ** 4 - (times - mean) ** 4 for times in range(most + 1)]
        # What it would cost for a pair to meet once more, and once less.
        self.more = [[0.0] * len(index) for _ in index]
        self.less = [[0.0] * len(index) for _ in index]
        for a, b in combinations(self.everyone, 2):
            self._meet(a, b, 0)

    def _start(self) -> None:
        """Those with most games rest, which levels the games played. No later move changes anyone's count.

        Between equals, those kept apart from others rest first: with one table, only rests can part them.
        """
        avoids = Counter(player for player, _ in self.apart)
        earlier = games_played(self.draw.played)
        games = [earlier[player] for player in self.draw.players]
        places = self.draw.tables * SEATS
        for _ in range(self.draw.rounds):
            order = sorted(self.rng.sample(self.everyone, len(games)), key=lambda at: (games[at], avoids[at]))
            playing = self.rng.sample(order[:places], places)
            self.rounds.append([playing[at : at + SEATS] for at in range(0, places, SEATS)])
            self.resting.append(order[places:])
            for player in playing:
                games[player] += 1

    def _meet(self, a: int, b: int, change: int) -> None:
        times = self.met[a][b] = self.met[b][a] = self.met[a][b] + change
        more, less = (FORBIDDEN, -FORBIDDEN) if (a, b) in self.apart else (self.rise[times], -self.rise[times - 1])
        self.more[a][b] = self.more[b][a] = more
        self.less[a][b] = self.less[b][a] = less

    def _replace(self, table: list[int], leaving: int, coming: int) -> float:
        """Seat one player in another's place, and give the change of cost."""
        table.remove(leaving)
        cost = 0.0
        for other in table:
            cost += self.less[leaving][other] + self.more[coming][other]
            self._meet(leaving, other, -1)
            self._meet(coming, other, 1)
        table.append(coming)
        return cost

    def _moving_costs(self, home: list[int], away: list[int], heat: float) -> list[tuple[float, int]]:
        at_home, at_away, chance = itemgetter(*home), itemgetter(*away), self.rng.random
        return [
            (sum(at_home(self.less[player])) + sum(at_away(self.more[player])) + heat * (chance() - 0.5), player)
            for player in home
        ]

    def swap_tables(self, heat: float) -> None:
        """Of the hundred swaps between two tables, make the best, as judged through some noise."""
        one, other = self.rng.sample(self.rng.choice(self.rounds), 2)
        going, coming = self._moving_costs(one, other, heat), self._moving_costs(other, one, heat)
        more = self.more
        cost, a, b = min([(out + back - 2 * more[a][b], a, b) for out, a in going for back, b in coming])
        if cost < 0:
            self._replace(one, a, b)
            self._replace(other, b, a)

    def swap_rests(self, heat: float) -> None:
        """Two players exchange the rounds in which they rest."""
        first, second = self.rng.sample(range(len(self.rounds)), 2)
        a, b = self.rng.choice(self.resting[first]), self.rng.choice(self.resting[second])
        if a in self.resting[second] or b in self.resting[first]:
            return
        of_b = next(table for table in self.rounds[first] if b in table)
        of_a = next(table for table in self.rounds[second] if a in table)
        if self._replace(of_b, b, a) + self._replace(of_a, a, b) < heat * self.rng.expovariate(4):
            self.resting[first][self.resting[first].index(a)] = b
            self.resting[second][self.resting[second].index(b)] = a
        else:
            self._replace(of_b, a, b)
            self._replace(of_a, b, a)

    def spread(self) -> tuple[int, int]:
        """Meetings of those kept apart, and the gap between the pairs that meet most and least."""
        free = [self.met[a][b] for a, b in combinations(self.everyone, 2) if (a, b) not in self.apart]
        return sum(self.met[a][b] for a, b in self.apart), max(free, default=0) - min(free, default=0)


def share_tables(draw: Draw, rng: Random, progress: Callable[[float], None], steps: int = STEPS) -> list[Round]:
    search = Search(draw, rng)
    moves = [search.swap_tables] * 3 if draw.tables > 1 else []
    if search.resting[0] and draw.rounds > 1:
        moves.append(search.swap_rests)
    for done in range(REPORTS):
        if not moves or search.spread() in ((0, 0), (0, 1)):
            break
        heat = HOT * (COLD / HOT) ** (done / (REPORTS - 1))
        for move in rng.choices(moves, k=steps // REPORTS):
            move(heat)
        progress((done + 1) / REPORTS)
    return [[[draw.players[at] for at in table] for table in tables] for tables in search.rounds]
