"""Why some players cannot be kept apart."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext, gettext_noop

from .draw import SEATS, Draw, Round, meetings

TOO_FEW_OTHERS = gettext_noop(
    "%(players)s is kept apart from so many that only %(number)s others are left to sit with. A table needs 9."
)
TOO_FEW_TABLES = gettext_noop(
    "These players must share a table: %(players)s. They play more games between them than there are (%(number)s)."
)
ODD_RING = gettext_noop(
    "Some of these players must share a table: %(players)s. Each is kept apart from the next, and the last from the "
    "first, which two tables cannot do for an odd number."
)
NOT_FOUND = gettext_noop(
    "No seating was found that keeps all these players apart: %(players)s. "
    "With this many tables (%(number)s), the pairs leave too little room. Drop one of them."
)


@dataclass
class MustMeet(Exception):
    sentence: str
    players: Iterable[int]
    number: int = 0

    def explain(self, name: Callable[[int], str] = str) -> str:
        return gettext(self.sentence) % {"players": ", ".join(map(name, self.players)), "number": self.number}


def check_apart(draw: Draw, rounds: list[Round]) -> None:
    """Raise `MustMeet` if a pair shares a table, with a proof where there is a short one."""
    met = meetings(table for tables in rounds for table in tables)
    clashing = sorted({player for a, b in draw.apart if met[min(a, b), max(a, b)] for player in (a, b)})
    if not clashing:
        return
    avoids: defaultdict[int, set[int]] = defaultdict(set)
    for a, b in draw.apart:
        avoids[a].add(b)
        avoids[b].add(a)
    games = draw.tables * draw.rounds
    fewest_each, with_one_more = divmod(games * SEATS, len(draw.players))
    for player in clashing:
        if (others := len(draw.players) - 1 - len(avoids[player])) < SEATS - 1:
            raise MustMeet(TOO_FEW_OTHERS, [player], others)
        group = _all_apart(player, avoids)
        if len(group) * fewest_each + max(0, with_one_more + len(group) - len(draw.players)) > games:
            raise MustMeet(TOO_FEW_TABLES, sorted(group), games)
        if len(draw.players) == 2 * SEATS and (ring := _odd_ring(player, avoids)):
            raise MustMeet(ODD_RING, ring)
    raise MustMeet(NOT_FOUND, clashing, draw.tables)


def _all_apart(player: int, avoids: Mapping[int, set[int]]) -> set[int]:
    """A large group around this player in which everyone avoids everyone."""
    group, able = {player}, set(avoids[player])
    while able:
        best = max(sorted(able), key=lambda other: len(avoids[other] & able))
        group.add(best)
        able &= avoids[best]
    return group


def _odd_ring(start: int, avoids: Mapping[int, set[int]]) -> list[int]:
    """Walk outwards. Two players at the same distance who avoid each other close a ring of odd length."""
    paths, queue = {start: [start]}, [start]
    for player in queue:
        for other in sorted(avoids[player]):
            if other not in paths:
                paths[other] = [*paths[player], other]
                queue.append(other)
            elif len(paths[other]) == len(paths[player]):
                shared = sum(a == b for a, b in zip(paths[player], paths[other], strict=True))
                return paths[player][shared - 1 :] + paths[other][shared:][::-1]
    return []
