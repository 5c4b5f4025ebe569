"""Dusk, the meeting, each role's step, and dawn."""

from __future__ import annotations

from functools import partial

import msgspec

from ..choices import count_change, log_move
from ..endings import put_out
from ..events import EVERYONE, NO_SEAT, Audience
from ..outcome import check_answer, resolve_night
from ..play import Action, Play, StepKind, Verb
from ..rules import Ability
from ..state import BLACK, Answer, Command, Move, State, Step
from ..variants import rules_of
from .claims import CLAIMS

DUSK_SECONDS = 3
MEETING_SECONDS = 60
NIGHT_VERBS = ("block", "shoot", "heal", "check", "bomb")
DECOY = "hunch"


def is_meeting_night(state: State) -> bool:
    return state.round == 1 and rules_of(state).night.meeting_first


def objection(state: State, seat: int, ability: Ability, target: int) -> str | None:
    """Why a living seat cannot be this ability's target."""
    player = state.player(seat)
    if target == seat and ability.own_seat == "never":
        return "own_seat"
    if target == seat and ability.own_seat == "once" and player.chose_self:
        return "own_seat_once"
    if not ability.twice_running and target == player.last_target:
        return "twice_running"
    if not ability.teammates and state.player(target).role in BLACK:
        return "teammate"
    return None


def action_for(state: State, seat: int, ability: Ability) -> Action:
    targets = tuple([target for target in state.living() if not objection(state, seat, ability, target)])
    return Action(ability.verb, targets, no_one=True)


def ability_now(state: State, seat: int) -> Ability | None:
    if state.is_alive(seat):
        role = state.player(seat).role
        for ability in rules_of(state).night.step(state.step.key).abilities:
            if role in ability.roles:
                return ability
    return None


def record_move(play: Play, move: Move, audience: Audience) -> None:
    """A changed choice goes to the end of the list: it counts as of its last tap."""
    state = play.state
    state.moves = (*(m for m in state.moves if (m.seat, m.verb) != (move.seat, move.verb)), move)
    if move.verb != DECOY and count_change(play, move.seat, move.verb, audience):
        log_move(play, move, audience)


def _offer(verb: str, state: State, seat: int) -> Action | None:
    ability = ability_now(state, seat)
    if ability is None or ability.verb != verb:
        return None
    if not rules_of(state).night.changeable and state.move_of(seat, verb):
        return None
    return action_for(state, seat, ability)


def _offer_decoy(state: State, seat: int) -> Action | None:
    if rules_of(state).night.step(state.step.key).decoy and state.is_alive(seat) and not ability_now(state, seat):
        return Action(DECOY, tuple(other for other in state.living() if other != seat), no_one=True)
    return None


def _choose(play: Play, seat: int, command: Command) -> None:
    state = play.state
    shared = play.rules.night.step(state.step.key).team_sees_picks and state.player(seat).role in BLACK
    record_move(play, Move(seat, command.verb, command.target), state.living_with(BLACK) if shared else (seat,))


def _explain(state: State, seat: int, command: Command) -> str | None:
    ability = ability_now(state, seat)
    if ability is None or ability.verb != command.verb:
        return None
    if not rules_of(state).night.changeable and state.move_of(seat, command.verb):
        return "already_chosen"
    if command.target is not None and state.is_alive(command.target):
        return objection(state, seat, ability, command.target)
    return None


def _begin_dusk(play: Play, step: Step) -> Step:
    state = play.state
    state.round += 1
    state.phase = "night"
    state.out_this_round = 0
    state.shouts = state.nominations = ()
    state.vote = "none"
    play.emit("phase", EVERYONE)
    steps = []
    if is_meeting_night(state):
        steps.append(Step("meeting", MEETING_SECONDS))
    else:
        for part in play.rules.night.steps:
            if not part.roles.isdisjoint(state.deck):
                steps.append(Step("night", part.seconds, part.key))
                # The signal comes whether or not anyone checked, so that the room learns nothing from it.
                steps += [Step("signal", key=part.key)] * part.signalled
    play.insert(*steps, Step("night_review"), Step("dawn"))
    return Step("dusk", DUSK_SECONDS)


def _begin_night_step(play: Play, step: Step) -> Step | None:
    night = play.rules.night
    if night.skips_roles_out and not play.state.living_with(night.step(step.key).roles):
        return None
    return step


def _tell(play: Play, answer: Answer) -> None:
    play.state.answers += (answer,)
    play.emit("answer", (answer.seat,), seat=answer.seat, verb=answer.verb, target=answer.target, result=answer.result)


def signal(play: Play, step: Step) -> Step:
    """Give this step's checker the answer, once."""
    state = play.state
    for seat in set(state.living_with(play.rules.night.step(step.key).roles)).difference(state.signalled):
        if (move := state.move_of(seat, "check")) and (answer := check_answer(state, move)):
            state.signalled += (seat,)
            _tell(play, answer)
    return step


def _dawn(play: Play, step: Step) -> None:
    state, night = play.state, play.rules.night
    if is_meeting_night(state):
        play.insert(Step("morning"))
        return
    outcome = resolve_night(state)
    record = msgspec.to_builtins(outcome)
    play.emit("night", NO_SEAT, **{key: list(record[key]) for key in ("shots", "blocked", "saved", "immune")})
    for seat in outcome.immune:
        state.update(seat, immunity="spent")
    _remember_choices(play)
    state.moves = state.signalled = ()
    for answer in outcome.answers:
        _tell(play, answer)
    play.emit(
        "morning",
        EVERYONE,
        news=[list(item) for item in outcome.news],
        blind=night.announces_blind and any(shot.blind for shot in outcome.shots),
        miss=night.announces_miss and not outcome.dead,
    )
    play.insert(Step("morning", seats=outcome.dead))
    put_out(play, outcome.dead, "killed")


def _remember_choices(play: Play) -> None:
    """Limits count what a player chose, whether or not a block cancelled it."""
    state = play.state
    chosen = {move.seat: move.target for move in state.moves if move.verb in ("heal", "block")}
    for seat, player in enumerate(state.players, 1):
        target = chosen.get(seat)
        if target != player.last_target:
            state.update(seat, last_target=target, chose_self=player.chose_self or target == seat)


STEPS = {
    "dusk": StepKind(_begin_dusk),
    "meeting": StepKind(verbs=CLAIMS),
    "night": StepKind(
        _begin_night_step,
        verbs={
            **{verb: Verb(partial(_offer, verb), _choose, _explain) for verb in NIGHT_VERBS},
            DECOY: Verb(_offer_decoy, _choose),
            "plan": CLAIMS["plan"],
            "remark": CLAIMS["remark"],
        },
    ),
    "signal": StepKind(signal),
    "night_review": StepKind(lambda play, step: step if play.state.moderated else None),
    "dawn": StepKind(_dawn),
}
