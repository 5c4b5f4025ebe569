"""Things said with a tap or a chat line. They change nothing in the game, and bots can read them.

They reach whoever a message would.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from ..events import EVERYONE
from ..floor import chat_audience, chat_channel, has_floor, team_channel
from ..plans import CLAIMANT_FIRST
from ..play import Action, Play, Verb
from ..state import Command, Detail, Journal, Plan, Said, State

MOST_IN_A_STEP = 6
MOST_TYPED_IN_A_STEP = 30
"""People write more than they tap, and one line may hold several claims."""
LINES_TO_TAKE_BACK = 5
PLAN_LENGTH = 4

TO_TRUST = ("check", "claim", "vote", "nomination", "defence", "hunch")
TO_SUSPECT = (*TO_TRUST, "counterclaim", "death", "accused_me", "table", "quiet")
REMARKS = ("greeting", "unsure", "innocent", "agree", "farewell", "my_vote")
TOPICS = ("suspect", "trust", "why", "role", "vote")


def _others(state: State, seat: int) -> tuple[int, ...]:
    return (*range(1, seat), *range(seat + 1, len(state.players) + 1))


def _opinion(verb: str, reasons: tuple[str, ...], state: State, seat: int) -> Action:
    return Action(verb, tuple([other for other in state.living() if other != seat]), options=reasons, plain=True)


def _plan(state: State, seat: int) -> Action:
    return Action("plan", state.living(), several=(1, PLAN_LENGTH), options=(CLAIMANT_FIRST,), plain=True)


def _ask(state: State, seat: int) -> Action:
    return Action("ask", tuple([other for other in state.living() if other != seat]), no_one=True, options=TOPICS)


def _claim(action: Callable[[State, int], Action], *, by_day: bool = True, at_night: bool = False) -> Verb:
    def offer(state: State, seat: int) -> Action | None:
        if state.step.seat not in (None, seat):
            return None
        may_talk = (by_day and has_floor(state, seat)) or (at_night and team_channel(state, seat))
        return action(state, seat) if may_talk and state.claims.count(seat) < MOST_IN_A_STEP else None

    return Verb(offer, _say, _explain)


def _typed(action: Callable[[State, int], Action], *, by_day: bool = True, at_night: bool = False) -> Verb:
    """It goes where the chat line goes, so a shout is heard too."""

    def offer(state: State, seat: int) -> Action | None:
        may_write = (by_day and chat_channel(state, seat) == "table") or (at_night and team_channel(state, seat))
        said = _journal(state).said
        lately = sum(one.seat == seat and one.typed and one.at >= state.started for one in said)
        return action(state, seat) if may_write and lately < MOST_TYPED_IN_A_STEP else None

    return Verb(offer, _say)


def _claims_to_investigate(play: Play, command: Command) -> bool:
    if command.verb == "claim_role":
        return command.option in play.rules.investigators
    return command.verb in ("claim_black", "claim_red")


def _say(play: Play, seat: int, command: Command) -> None:
    state = play.state
    # An answer is not counted, or a few questions would use up all that a bot may say.
    if not command.typed and not (command.detail and command.detail.to):
        state.claims += (seat,)
    targets = list(command.targets) if command.target is None else [command.target]
    channel = team_channel(state, seat)
    audience = chat_audience(state, channel) if channel else EVERYONE
    team = play.rules.card[state.player(seat).role].team
    plan = Plan(team, command.targets, command.option) if command.verb == "plan" else None
    said = Said(seat, play.now, command.typed, audience, _claims_to_investigate(play, command), plan)
    journal = _journal(state)
    if said.typed or (journal.said and (said.plan or said.investigates)):
        state.journal = replace(journal, said=(*journal.said, said))
    _take_in(state, said)
    more = {"typed": True} if command.typed else _told(command.detail)
    play.emit("claim", audience, seat=seat, verb=command.verb, targets=targets, option=command.option, **more)


def _told(detail: Detail | None) -> dict[str, Any]:
    return {**to_builtins(detail), "lines": list(detail.lines)} if detail else {}


def _take_in(state: State, said: Said) -> None:
    if said.plan:
        state.plans = (*[plan for plan in state.plans if plan.team != said.plan.team], said.plan)
    elif said.investigates and state.claimants is not None and said.seat not in state.claimants:
        state.claimants += (said.seat,)


def _journal(state: State) -> Journal:
    kept = state.journal
    if kept and kept.said and (kept.round, kept.phase) == (state.round, state.phase):
        return kept
    return Journal(state.round, state.phase, state.plans, state.claimants)


def _explain(state: State, seat: int, command: Command) -> str | None:
    return "too_many_claims" if state.claims.count(seat) >= MOST_IN_A_STEP else None


def _offer_take_back(state: State, seat: int) -> Action | None:
    """Only for a seat that could still speak to the same listeners, or it would be a way to signal to them."""
    if state.journal is None:
        return None
    if not (team_channel(state, seat) or has_floor(state, seat) or (state.phase == "day" and state.is_alive(seat))):
        return None
    lines = dict.fromkeys(str(said.at) for said in _journal(state).said if said.seat == seat and said.typed)
    return Action("take_back", options=tuple(lines)[-LINES_TO_TAKE_BACK:]) if lines else None


def _take_back(play: Play, seat: int, command: Command) -> None:
    state = play.state
    journal = _journal(state)
    line = [said for said in journal.said if said.typed and (said.seat, str(said.at)) == (seat, command.option)]
    state.journal = replace(journal, said=tuple([said for said in journal.said if said not in line]))
    state.plans, state.claimants = journal.plans, journal.claimants
    for said in state.journal.said:
        _take_in(state, said)
    play.emit("taken_back", line[0].audience, seat=seat, said_at=line[0].at)


_BY_DAY: dict[str, Callable[[State, int], Action]] = {
    "claim_role": lambda state, seat: Action("claim_role", options=tuple(sorted(set(state.deck)))),
    "claim_black": lambda state, seat: Action("claim_black", _others(state, seat)),
    "claim_red": lambda state, seat: Action("claim_red", _others(state, seat)),
    "suspect": partial(_opinion, "suspect", TO_SUSPECT),
    "trust": partial(_opinion, "trust", TO_TRUST),
    "ask": _ask,
}


def _verbs(make: Callable[..., Verb]) -> dict[str, Verb]:
    return {
        **{verb: make(action) for verb, action in _BY_DAY.items()},
        "remark": make(lambda state, seat: Action("remark", options=REMARKS), at_night=True),
        "plan": make(_plan, by_day=False, at_night=True),
    }


CLAIMS = _verbs(_claim)
TYPED_CLAIMS = _verbs(_typed)
TAKE_BACK = Verb(_offer_take_back, _take_back)
