"""A club evening round a real table, run by a game master."""

from __future__ import annotations

from collections.abc import Sequence

from ..abilities import Limits
from ..refusal import Refusal
from ..roles import role_of
from ..rules import Day, Night, NightStep, Rules, Variant, Vote
from .parts import NOT_AT_THE_TEAM, cards, check_deck, team_abilities, wake, with_roles

ROLES = ("citizen", "sheriff", "doctor", "lover", "mafia", "don", "maniac")
FOULS = ("interruption", "night_speech", "shown_card", "wrong_name", "hundred_percent")
STEPS = (
    wake("lover"),
    NightStep("mafia", 20, team_abilities("mafia", NOT_AT_THE_TEAM), team_sees_picks=True),
    wake("don", signalled=True),
    wake("maniac"),
    wake("doctor", Limits(twice_running=False)),
    wake("sheriff", signalled=True),
)
RULES = Rules(
    night=Night(STEPS, "agreement", changeable=True, immunity_cards=2),
    day=Day(60, foul_reasons=FOULS),
    vote=Vote("nobody", None, changeable=True, by_hands=True),
    turned_up=("voted",),
)


def suggested_deck(players: int, people: int) -> tuple[str, ...]:
    mafia = 1 + (players >= 10) + (players >= 14)
    named = cards(sheriff=1, doctor=1, don=1, mafia=mafia, lover=players >= 11, maniac=players >= 12)
    return cards(citizen=players - len(named)) + named


def check_own_deck(deck: Sequence[str]) -> None:
    for role in deck:
        if role not in ROLES and CLUB.key not in role_of(role).joins:
            raise Refusal("unknown_card", role=role)
    check_deck(deck)


CLUB = Variant(
    key="club",
    online=False,
    people=range(8, 18),
    roles=ROLES,
    deck=suggested_deck,
    check_own_deck=check_own_deck,
    moderator=lambda settings: "creator",
    rules=lambda settings: with_roles(RULES, ROLES),
)
