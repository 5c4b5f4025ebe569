"""Things said with a tap. They change nothing in the game, reach whoever a message would, and bots can read them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..events import EVERYONE
from ..floor import chat_audience, has_floor, team_channel
from ..plans import CLAIMANT_FIRST
from ..play import Action, Play, Verb
from ..state import Command, Plan, State

MOST_IN_A_STEP = 6
PLAN_LENGTH = 4

TO_TRUST = ("check", "claim", "vote", "nomination", "defence", "hunch")
TO_SUSPECT = (*TO_TRUST, "counterclaim", "death", "accused_me", "table", "quiet")
REMARKS = ("greeting", "unsure", "innocent", "agree", "farewell")


def _others(state: State, seat: int) -> tuple[int, ...]:
    return tuple(other for other in state.seats() if other != seat)


def _opinion(verb: str, reasons: tuple[str, ...], state: State, seat: int) -> Action:
    return Action(verb, tuple([other for other in state.living() if other != seat]), options=reasons, plain=True)


def _plan(state: State, seat: int) -> Action:
    return Action("plan", state.living(), several=(1, PLAN_LENGTH), options=(CLAIMANT_FIRST,), plain=True)


def _claim(action: Callable[[State, int], Action], *, by_day: bool = True, at_night: bool = False) -> Verb:
    def offer(state: State, seat: int) -> Action | None:
        if state.step.seat not in (None, seat):
            return None
        may_talk = (by_day and has_floor(state, seat)) or (at_night and team_channel(state, seat))
        return action(state, seat) if may_talk and state.claims.count(seat) < MOST_IN_A_STEP else None

    return Verb(offer, _say, _explain)


def _claims_to_investigate(play: Play, command: Command) -> bool:
    if command.verb == "claim_role":
        return command.option in play.rules.investigators
    return command.verb in ("claim_black", "claim_red")


def _say(play: Play, seat: int, command: Command) -> None:
    state = play.state
    state.claims += (seat,)
    targets = list(command.targets) if command.target is None else [command.target]
    channel = team_channel(state, seat)
    audience = chat_audience(state, channel) if channel else EVERYONE
    if command.verb == "plan":
        team = play.rules.card[state.player(seat).role].team
        state.plans = (
            *[plan for plan in state.plans if plan.team != team],
            Plan(team, command.targets, command.option),
        )
    elif _claims_to_investigate(play, command) and state.claimants is not None and seat not in state.claimants:
        state.claimants += (seat,)
    play.emit("claim", audience, seat=seat, verb=command.verb, targets=targets, option=command.option)


def _explain(state: State, seat: int, command: Command) -> str | None:
    return "too_many_claims" if state.claims.count(seat) >= MOST_IN_A_STEP else None


CLAIMS = {
    "claim_role": _claim(lambda state, seat: Action("claim_role", options=tuple(sorted(set(state.deck))))),
    "claim_black": _claim(lambda state, seat: Action("claim_black", _others(state, seat))),
    "claim_red": _claim(lambda state, seat: Action("claim_red", _others(state, seat))),
    "suspect": _claim(partial(_opinion, "suspect", TO_SUSPECT)),
    "trust": _claim(partial(_opinion, "trust", TO_TRUST)),
    "remark": _claim(lambda state, seat: Action("remark", options=REMARKS), at_night=True),
    "plan": _claim(_plan, by_day=False, at_night=True),
}
