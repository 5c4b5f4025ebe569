"""A club evening round a real table, run by a game master."""

from __future__ import annotations

from collections.abc import Sequence

from ..refusal import Refusal
from ..rules import Ability, Day, Night, NightStep, Rules, Variant, Vote, cards, head_count, only
from ..state import BLACK, Move, State

ROLES = ("citizen", "sheriff", "doctor", "lover", "mafia", "don", "maniac")
FOULS = ("interruption", "night_speech", "shown_card", "wrong_name", "hundred_percent")
STEPS = (
    NightStep("lover", 15, (Ability("block", only("lover"), twice_running=False),)),
    NightStep("mafia", 20, (Ability("shoot", BLACK, teammates=False),), team_sees_picks=True),
    NightStep("don", 15, (Ability("check", only("don"), teammates=False, finds=only("sheriff")),), signalled=True),
    NightStep("maniac", 15, (Ability("shoot", only("maniac")),)),
    NightStep("doctor", 15, (Ability("heal", only("doctor"), own_seat="always", twice_running=False),)),
    NightStep("sheriff", 15, (Ability("check", only("sheriff"), finds=BLACK),), signalled=True),
)


def suggested_deck(players: int, people: int) -> tuple[str, ...]:
    mafia = 1 + (players >= 10) + (players >= 14)
    named = cards(sheriff=1, doctor=1, don=1, mafia=mafia, lover=players >= 11, maniac=players >= 12)
    return cards(citizen=players - len(named)) + named


def check_deck(deck: Sequence[str]) -> None:
    for role in deck:
        if role not in ROLES:
            raise Refusal("unknown_card", role=role)
        if role not in ("citizen", "mafia") and deck.count(role) > 1:
            raise Refusal("one_of_each", role=role)
    black = sum(role in BLACK for role in deck)
    if not black:
        raise Refusal("no_black_card")
    if black >= len(deck) - black:
        raise Refusal("too_many_black", black=black, others=len(deck) - black)


def by_agreement(state: State, picks: Sequence[Move]) -> int | None:
    named = {pick.target for pick in picks if pick.target is not None}
    return named.pop() if len(named) == 1 else None


def winner(state: State) -> str | None:
    red, black, maniacs = head_count(state)
    if black:
        return "mafia" if black >= red + maniacs else None
    if not maniacs:
        return "town"
    return "maniac" if red <= 1 else None


CLUB = Variant(
    key="club",
    online=False,
    people=range(8, 18),
    roles=ROLES,
    deck=suggested_deck,
    check_own_deck=check_deck,
    moderator=lambda settings: "creator",
    rules=lambda settings: Rules(
        night=Night(STEPS, by_agreement, changeable=True, immunity_cards=2),
        day=Day(60, foul_reasons=FOULS),
        vote=Vote("nobody", None, changeable=True, by_hands=True),
        winner=winner,
        reveals=only("voted"),
    ),
)
