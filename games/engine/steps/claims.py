"""Things said with a tap. They change nothing in the game, reach whoever a message would, and bots can read them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..events import EVERYONE
from ..floor import conferring, has_floor
from ..play import Action, Play, Verb
from ..state import Command, State

MOST_IN_A_STEP = 6
PLAN_LENGTH = 4

TO_TRUST = ("check", "claim", "vote", "nomination", "defence", "hunch")
TO_SUSPECT = (*TO_TRUST, "counterclaim", "death", "accused_me", "table", "quiet")
REMARKS = ("greeting", "unsure", "innocent", "agree", "farewell")
CLAIMANT_FIRST = "claimant_first"
"""A plan's rider: whoever claims to be the town's investigator is shot before the seats that it lists."""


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
        may_talk = (by_day and has_floor(state, seat)) or (at_night and seat in conferring(state))
        return action(state, seat) if may_talk and state.claims.count(seat) < MOST_IN_A_STEP else None

    return Verb(offer, _say, _explain)


def _say(play: Play, seat: int, command: Command) -> None:
    state = play.state
    state.claims += (seat,)
    targets = list(command.targets) if command.target is None else [command.target]
    audience = conferring(state) or EVERYONE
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
