"""Things said with a tap. They change nothing in the game, reach whoever a message would, and bots can read them."""

from __future__ import annotations

from collections.abc import Callable

from ..events import EVERYONE
from ..floor import has_floor, meeting
from ..play import Action, Play, Verb
from ..state import Command, State

MOST_IN_A_STEP = 6
PLAN_LENGTH = 4

REASONS = ("vote", "nomination", "claim", "counterclaim", "check", "death", "defence", "quiet", "accused_me", "hunch")
REMARKS = ("greeting", "unsure", "innocent", "agree", "farewell")


def _others(state: State, seat: int) -> tuple[int, ...]:
    return tuple(other for other in state.seats() if other != seat)


def _living_others(state: State, seat: int) -> tuple[int, ...]:
    return tuple(other for other in state.living() if other != seat)


def _claim(action: Callable[[State, int], Action], *, by_day: bool = True, at_night: bool = False) -> Verb:
    def offer(state: State, seat: int) -> Action | None:
        may_talk = (by_day and has_floor(state, seat)) or (at_night and seat in meeting(state))
        return action(state, seat) if may_talk and state.claims.count(seat) < MOST_IN_A_STEP else None

    return Verb(offer, _say, _explain)


def _say(play: Play, seat: int, command: Command) -> None:
    state = play.state
    state.claims += (seat,)
    targets = list(command.targets) if command.target is None else [command.target]
    audience = meeting(state) or EVERYONE
    play.emit("claim", audience, seat=seat, verb=command.verb, targets=targets, option=command.option)


def _explain(state: State, seat: int, command: Command) -> str | None:
    return "too_many_claims" if state.claims.count(seat) >= MOST_IN_A_STEP else None


CLAIMS = {
    "claim_role": _claim(lambda state, seat: Action("claim_role", options=tuple(sorted(set(state.deck))))),
    "claim_black": _claim(lambda state, seat: Action("claim_black", _others(state, seat))),
    "claim_red": _claim(lambda state, seat: Action("claim_red", _others(state, seat))),
    "suspect": _claim(lambda state, seat: Action("suspect", _living_others(state, seat), options=REASONS, plain=True)),
    "trust": _claim(lambda state, seat: Action("trust", _living_others(state, seat), options=REASONS, plain=True)),
    "remark": _claim(lambda state, seat: Action("remark", options=REMARKS), at_night=True),
    "plan": _claim(
        lambda state, seat: Action("plan", state.living(), several=(1, PLAN_LENGTH)), by_day=False, at_night=True
    ),
}
