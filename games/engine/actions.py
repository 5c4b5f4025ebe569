"""What a seat may do, and the one check that every command passes."""

from __future__ import annotations

from collections.abc import Iterable

from .endings import remove
from .play import Action, Play, Verb
from .refusal import Refusal
from .state import Command, State
from .steps import STEPS, verbs_now
from .steps.claims import TAKE_BACK, TYPED_CLAIMS


def seat_actions(state: State, seat: int) -> list[Action]:
    """A seat's moves in this step. Leaving is always possible, and is not listed."""
    step, player = state.step, state.players[seat - 1]
    if player.out and step.seat != seat:
        return []
    kind = STEPS[step.kind]
    verbs: Iterable[Verb]
    if step.seat and step.seat != seat:
        verbs = kind.for_listeners
    else:
        verbs = kind.for_card(state, player.role) if kind.for_card else kind.verbs.values()
    actions = []
    for verb in (*verbs, TAKE_BACK) if state.journal else verbs:
        if action := verb.offer(state, seat):
            actions.append(action)
    return actions


def mismatch(state: State, action: Action, command: Command) -> str | None:
    """Why a command is not an instance of an action."""
    if command.counts and action.verb != "hands":
        return "malformed"
    if command.option not in action.options and (command.option is not None or (action.options and not action.plain)):
        return "bad_option"
    if action.several:
        least, most = action.several
        named = command.targets
        if command.target is not None or not least <= len(set(named)) == len(named) <= most:
            return "wrong_count"
    elif command.targets:
        return "malformed"
    elif command.target is None:
        return "target_needed" if action.targets is not None and not action.no_one else None
    else:
        named = (command.target,)
    for target in named:
        if target not in (action.targets or ()):
            return "target_out" if target in state.seats() and not state.is_alive(target) else "bad_target"
    return None


def _verb_of(state: State, command: Command) -> Verb | None:
    if command.typed:
        return TYPED_CLAIMS.get(command.verb)
    return TAKE_BACK if command.verb == "take_back" else verbs_now(state).get(command.verb)


def act_as_seat(play: Play, seat: int, command: Command) -> None:
    state = play.state
    verb = _verb_of(state, command)
    action = verb.offer(state, seat) if verb else None
    if action is None:
        problem: str | None = "not_now" if state.is_alive(seat) else "you_are_out"
    else:
        problem = mismatch(state, action, command)
    if verb and not problem:
        if state.player(seat).idle:
            state.update(seat, idle=False)
        verb.perform(play, seat, command)
        return
    helpful = verb.explain(state, seat, command) if verb and problem != "you_are_out" else None
    raise Refusal(helpful or problem or "not_now")


def leave(play: Play, seat: int) -> None:
    """A living player who leaves is removed. One who is out leaves freely, and gives up any last word."""
    state = play.state
    if state.player(seat).played_until is not None:
        raise Refusal("you_are_out")
    state.update(seat, played_until=state.played)
    if state.is_alive(seat):
        remove(play, seat, "left")
    elif state.step.seat == seat:
        play.step_over = True
