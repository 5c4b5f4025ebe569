"""A room full of phones, run by God or by the site."""

from __future__ import annotations

from collections.abc import Sequence

from ..rules import (
    ANY_WAY_OUT,
    Ability,
    Day,
    Night,
    NightStep,
    Rules,
    Setting,
    Variant,
    Vote,
    cards,
    only,
    two_sided_winner,
)
from ..state import BLACK, Move, State

NIGHT = NightStep(
    "everyone",
    45,
    (
        Ability("shoot", BLACK, teammates=False),
        Ability("heal", only("doctor"), own_seat="once", tells_if_saved=True),
        Ability("check", only("police"), finds=BLACK),
        Ability("bomb", only("terrorist")),
    ),
    team_sees_picks=True,
    decoy=True,
)


def deck(players: int, people: int) -> tuple[str, ...]:
    named = cards(doctor=1, police=1, terrorist=1, mafia=people * 3 // 10)
    return cards(citizen=players - len(named)) + named


def most_picks(state: State, picks: Sequence[Move]) -> int | None:
    latest_first = [pick.target for pick in reversed(picks) if pick.target is not None]
    return max(latest_first, key=latest_first.count, default=None)


PARTY = Variant(
    key="party",
    online=False,
    people=range(6, 21),
    roles=("citizen", "police", "doctor", "terrorist", "mafia"),
    deck=deck,
    settings=(Setting("god", ("random", "creator", "automatic"), "random"),),
    moderator=lambda settings: None if settings["god"] == "automatic" else str(settings["god"]),
    guests_create=True,
    counts_moderator=True,
    rules=lambda settings: Rules(
        night=Night((NIGHT,), most_picks, changeable=True),
        day=Day(180, speeches=False),
        vote=Vote("all", 30, changeable=True, own_seat=False),
        winner=two_sided_winner,
        reveals=ANY_WAY_OUT,
    ),
)
