"""Sport Mafia for ten."""

from __future__ import annotations

from collections.abc import Sequence

from ..rules import (
    Ability,
    Day,
    Night,
    NightStep,
    Rules,
    Setting,
    Settings,
    Variant,
    Vote,
    cards,
    only,
    two_sided_winner,
)
from ..state import BLACK, Move, State

SHOT = NightStep("shot", 7, (Ability("shoot", BLACK, own_seat="always"),))
CHECKS = NightStep(
    "checks",
    7,
    (
        Ability("check", only("sheriff"), finds=BLACK),
        Ability("check", only("don"), teammates=False, finds=only("sheriff")),
    ),
)


def all_pick_the_same(state: State, picks: Sequence[Move]) -> int | None:
    agreed = len(picks) == len(state.living_with(BLACK)) and len({pick.target for pick in picks}) == 1
    return picks[0].target if agreed else None


def rules(settings: Settings) -> Rules:
    return Rules(
        night=Night((SHOT, CHECKS), all_pick_the_same, meeting_first=True, announces_miss=True),
        day=Day(60, last_words=True, best_move=True, shouts=True, short_speech_from=4),
        vote=Vote("lift", 15, compulsory=True, cancelled_by_removal=True, first_day=str(settings["first_day"])),
        winner=two_sided_winner,
        draw_after=3,
    )


CLASSIC = Variant(
    key="classic",
    online=True,
    people=range(10, 11),
    roles=("civilian", "sheriff", "mafia", "don"),
    deck=lambda players, people: cards(civilian=6, sheriff=1, mafia=2, don=1),
    rules=rules,
    settings=(Setting("first_day", ("no_lone_vote", "lift_only", "no_vote"), "no_lone_vote"),),
    rewarded=True,
)
