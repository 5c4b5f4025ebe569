"""A room full of phones, run by God or by the site."""

from __future__ import annotations

from ..abilities import Limits
from ..effects import Saved
from ..rules import Day, Night, NightStep, Rules, Setting, Variant, Vote
from .parts import ANY_WAY_OUT, NOT_AT_THE_TEAM, abilities, cards, team_abilities, with_roles

ROLES = ("citizen", "police", "doctor", "terrorist", "mafia")
NIGHT = NightStep(
    "everyone",
    45,
    (
        *team_abilities("mafia", NOT_AT_THE_TEAM),
        *abilities("doctor", Limits(own_seat=1), also=(Saved(),)),
        *abilities("police"),
        *abilities("terrorist"),
    ),
    team_sees_picks=True,
    decoy=True,
)
RULES = Rules(
    night=Night((NIGHT,), "most_picks", changeable=True),
    day=Day(180, speeches=False),
    vote=Vote("all", 30, changeable=True, own_seat=False),
    turned_up=ANY_WAY_OUT,
)


def deck(players: int, people: int) -> tuple[str, ...]:
    named = cards(doctor=1, police=1, terrorist=1, mafia=people * 3 // 10)
    return cards(citizen=players - len(named)) + named


PARTY = Variant(
    key="party",
    online=False,
    people=range(6, 21),
    roles=ROLES,
    deck=deck,
    settings=(Setting("god", ("random", "creator", "automatic"), "random"),),
    moderator=lambda settings: None if settings["god"] == "automatic" else str(settings["god"]),
    guests_create=True,
    counts_moderator=True,
    rules=lambda settings: with_roles(RULES, ROLES),
)
