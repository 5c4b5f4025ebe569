"""Teams and cards as a game stores them, and the named ways in which a team's picks come to one target."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Literal

from msgspec import Struct


class Win(Struct, frozen=True, omit_defaults=True):
    """A team wins when all of this holds."""

    outlasts: tuple[str, ...] = ()
    """The teams of which nobody may be alive."""
    parity: bool = False
    """It has someone alive, and is at least as many as the rest."""
    most_others: int | None = None
    """It has someone alive, and the rest are this many at most."""

    def holds(self, team: str, living: Mapping[str, int]) -> bool:
        own = living.get(team, 0)
        others = sum(living.values()) - own
        if any(map(living.get, self.outlasts)) or (self.parity and not 0 < own >= others):
            return False
        return self.most_others is None or (own > 0 and others <= self.most_others)


class Team(Struct, frozen=True, omit_defaults=True):
    key: str
    win: Win | None = None
    """None for those who each have a goal of their own."""
    knows_each_other: bool = False
    chat: str | None = None
    """The channel in which it confers at night."""


class Card(Struct, frozen=True, omit_defaults=True):
    """What a role is in one game, its abilities aside."""

    key: str
    team: str
    reads_as: str | None = None
    """The side that a check takes it for, if not its own."""
    knows_own_kind: bool = False
    vests: int = 0
    """On how many nights it survives being shot."""
    goal: Literal["voted_out", "alive"] | None = None
    """A win of its own, whoever else wins."""
    avenges: bool = False
    """On being killed or voted out, it takes a living player along."""
    votes_revealed: int = 0
    """If set, its holder may turn it up by day, and from then on has this many votes."""


class Picks(Struct, frozen=True):
    made: Sequence[tuple[int, int | None]]
    """Each (seat, target), in the order made."""
    members: Collection[int]
    leaders: Collection[int]
    blocked: Collection[int]

    def unblocked(self) -> list[tuple[int, int | None]]:
        return [pick for pick in self.made if pick[0] not in self.blocked]


def _unanimous(picks: Picks) -> int | None:
    targets = [target for _, target in picks.unblocked()]
    return targets[0] if len(targets) == len(picks.members) and len(set(targets)) == 1 else None


def _leader(picks: Picks) -> int | None:
    targets = [target for seat, target in picks.unblocked() if not picks.leaders or seat in picks.leaders]
    return targets[-1] if targets else None


def _agreement(picks: Picks) -> int | None:
    named = {target for _, target in picks.unblocked() if target}
    return named.pop() if len(named) == 1 else None


def _most_picks(picks: Picks) -> int | None:
    """Between equals the latest pick decides. The shot is lost if whoever picked that seat last is blocked."""
    latest_first = [pick for pick in reversed(picks.made) if pick[1]]
    targets = [target for _, target in latest_first]
    shooter, target = max(latest_first, key=lambda pick: targets.count(pick[1]), default=(0, None))
    return None if shooter in picks.blocked else target


PickRule = Literal["unanimous", "leader", "agreement", "most_picks"]
PICK_RULES: dict[PickRule, Callable[[Picks], int | None]] = {
    "unanimous": _unanimous,
    "leader": _leader,
    "agreement": _agreement,
    "most_picks": _most_picks,
}
