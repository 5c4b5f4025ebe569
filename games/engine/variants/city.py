"""Twelve players, six night steps and a Maniac."""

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
    Settings,
    Variant,
    Vote,
    cards,
    head_count,
    only,
    switch,
)
from ..state import BLACK, Move, State

STEPS = (
    NightStep("seductress", 15, (Ability("block", only("seductress"), twice_running=False),)),
    NightStep("mafia", 20, (Ability("shoot", BLACK, own_seat="always"),), team_sees_picks=True, team_meets=True),
    NightStep("maniac", 15, (Ability("shoot", only("maniac")),)),
    NightStep("doctor", 15, (Ability("heal", only("doctor"), own_seat="once", twice_running=False),)),
    NightStep("commissioner", 15, (Ability("check", only("commissioner"), finds=only("mafia")),)),
    NightStep("don", 15, (Ability("check", only("don"), teammates=False, finds=only("commissioner")),)),
)


def the_don_decides(state: State, picks: Sequence[Move]) -> int | None:
    if don := state.living_with(only("don")):
        picks = [pick for pick in picks if pick.seat in don]
    return picks[-1].target if picks else None


def winner(state: State) -> str | None:
    red, black, maniacs = head_count(state)
    if maniacs:
        return "maniac" if red + black <= 1 else None
    if not black:
        return "town"
    return "mafia" if black >= red else None


def rules(settings: Settings) -> Rules:
    return Rules(
        night=Night(
            STEPS,
            the_don_decides,
            meeting_first=not settings["first_night_shot"],
            audio_meeting=bool(settings["audio_meeting"]),
            skips_roles_out=not settings["keep_night_steps"],
            blind_shots=True,
            announces_blind=bool(settings["announce_blind_shot"]),
            detailed_news=True,
        ),
        day=Day(int(settings["speech_seconds"]), last_words=True, shouts=True, short_speech_from=4),
        vote=Vote("revote", 15, compulsory=True, cancelled_by_removal=True),
        winner=winner,
        reveals=ANY_WAY_OUT if settings["reveal_roles"] else frozenset(),
        draw_after=3,
    )


CITY = Variant(
    key="city",
    online=True,
    people=range(12, 13),
    roles=("civilian", "commissioner", "doctor", "seductress", "mafia", "don", "maniac"),
    deck=lambda players, people: cards(civilian=5, commissioner=1, doctor=1, seductress=1, mafia=2, don=1, maniac=1),
    rules=rules,
    settings=(
        switch("first_night_shot", default=True),
        Setting("speech_seconds", (30, 45, 60, 90), 60),
        switch("reveal_roles", default=False),
        switch("announce_blind_shot", default=False),
        switch("audio_meeting", default=True),
        switch("keep_night_steps", default=False),
    ),
    needs_unlock=True,
)
