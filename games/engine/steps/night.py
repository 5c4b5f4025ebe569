"""Dusk, the meeting, each role's step, and dawn."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache, partial

import msgspec

from ..abilities import Ability, Use
from ..choices import count_change, log_move
from ..endings import put_out
from ..events import EVERYONE, NO_SEAT, Audience
from ..outcome import resolve_night
from ..play import Action, Play, StepKind, Verb
from ..playable import DECOYS
from ..state import Answer, Command, Move, State, Step
from ..variants import is_online, rules_of
from .claims import CLAIMS

DUSK_SECONDS = 3
DECOY = DECOYS[0]
_TEAM_TALK = ("plan", "remark")


def is_meeting_night(state: State) -> bool:
    return state.round == 1 and rules_of(state).night.meeting_first


def objection(state: State, seat: int, ability: Ability, target: int) -> str | None:
    """Why a living seat cannot be this ability's target."""
    return _objections(state, seat, ability).get(target)


def _objections(state: State, seat: int, ability: Ability) -> dict[int, str]:
    rules, player, limits = rules_of(state), state.player(seat), ability.limits
    team = () if limits.teammates else state.living_with(rules.cards_of[rules.card[player.role].team])
    return limits.objections(player.use(ability.verb), seat, team)


def action_for(state: State, seat: int, ability: Ability) -> Action:
    barred = _objections(state, seat, ability)
    return Action(ability.verb, tuple([target for target in state.living() if target not in barred]), no_one=True)


def has_ability(state: State, seat: int, ability: Ability) -> bool:
    player, nights = state.player(seat), ability.limits.nights
    holds = player.role in ability.roles and player.out is None
    return holds and (nights is None or player.use(ability.verb).nights < nights)


def ability_now(state: State, seat: int, verb: str) -> Ability | None:
    ability = rules_of(state).night.step(state.step.key).ability(state.player(seat).role, verb)
    return ability if ability and has_ability(state, seat, ability) else None


def record_move(play: Play, move: Move, audience: Audience) -> None:
    """A changed choice goes to the end of the list: it counts as of its last tap."""
    state = play.state
    state.moves = (*[m for m in state.moves if m.seat != move.seat or m.verb != move.verb], move)
    if move.verb not in DECOYS and count_change(play, move.seat, move.verb, audience):
        log_move(play, move, audience)


def _is_final(state: State, seat: int, verb: str) -> bool:
    return not rules_of(state).night.changeable and state.move_of(seat, verb) is not None


def _offer(verb: str, state: State, seat: int) -> Action | None:
    ability = ability_now(state, seat, verb)
    return action_for(state, seat, ability) if ability and not _is_final(state, seat, verb) else None


def taps_asked(state: State) -> int:
    """How many choices every living phone makes now. It follows from the deck alone. Online nobody sees a hand."""
    if state.step.kind != "night" or is_online(state):
        return 0
    step = rules_of(state).night.step(state.step.key)
    return step.taps(state.deck) if step.decoy else 0


def _offer_decoy(verb: str, state: State, seat: int) -> Action | None:
    taps = taps_asked(state)
    if not taps or not state.is_alive(seat):
        return None
    own = sum(has_ability(state, seat, one) for one in rules_of(state).night.step(state.step.key).abilities)
    if verb not in DECOYS[: taps - own]:
        return None
    return Action(verb, tuple(other for other in state.living() if other != seat), no_one=True)


def teammates_watching(state: State, seat: int) -> tuple[int, ...]:
    """The living team that sees all of this seat's choices now, the seat among them. Empty if there is none."""
    rules, player = rules_of(state), state.player(seat)
    if not rules.night.step(state.step.key).team_sees_all or player.out:
        return ()
    team = rules.team_of[player.role]
    return state.living_with(rules.cards_of[team.key]) if team.knows_each_other else ()


def _choose(play: Play, seat: int, command: Command) -> None:
    state, ability = play.state, ability_now(play.state, seat, command.verb)
    audience: Audience = (seat,)
    if ability and ability.team and play.rules.night.step(state.step.key).team_sees_picks:
        audience = state.living_with(ability.roles)
    elif ability:
        audience = teammates_watching(state, seat) or audience
    record_move(play, Move(seat, command.verb, command.target), audience)


def _explain(state: State, seat: int, command: Command) -> str | None:
    ability = ability_now(state, seat, command.verb)
    if ability is None:
        return None
    if _is_final(state, seat, command.verb):
        return "already_chosen"
    if command.target is not None and state.is_alive(command.target):
        return objection(state, seat, ability, command.target)
    return None


@lru_cache(maxsize=512)
def _verbs(verbs: tuple[str, ...]) -> Mapping[str, Verb]:
    return {verb: Verb(partial(_offer, verb), _choose, _explain) for verb in verbs} | _AT_ANY_STEP


def _for_card(state: State, card: str) -> tuple[Verb, ...]:
    rules = rules_of(state)
    step = rules.night.step(state.step.key)
    talks = step.team_meets and rules.team_of[card].chat is not None
    return _some_verbs(step.verbs_of.get(card, ()), step.decoy and not is_online(state), talks)


@lru_cache(maxsize=512)
def _some_verbs(own: tuple[str, ...], taps: bool, talks: bool) -> tuple[Verb, ...]:
    return tuple(_verbs(own)[verb] for verb in (*own, *DECOYS * taps, *_TEAM_TALK * talks))


def _begin_dusk(play: Play, step: Step) -> Step:
    state = play.state
    state.round += 1
    state.phase = "night"
    state.out_this_round = 0
    state.shouts = state.nominations = state.silenced = ()
    state.vote = "none"
    play.emit("phase", EVERYONE)
    steps = []
    if is_meeting_night(state):
        steps.append(Step("meeting", play.rules.night.meeting_seconds))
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
    result = list(answer.result) if isinstance(answer.result, tuple) else answer.result
    play.emit("answer", (answer.seat,), seat=answer.seat, verb=answer.verb, target=answer.target, result=result)


def signal(play: Play, step: Step) -> Step:
    """Give this step's answers, once."""
    state, part = play.state, play.rules.night.step(step.key)
    for answer in resolve_night(state).answers:
        if part.ability(state.player(answer.seat).role, answer.verb):
            state.signalled += (answer.seat,)
            _tell(play, answer)
    return step


def _dawn(play: Play, step: Step) -> None:
    state, night = play.state, play.rules.night
    if is_meeting_night(state):
        play.insert(Step("morning"))
        return
    outcome = resolve_night(state)
    record = msgspec.to_builtins(outcome)
    play.emit(
        "night",
        NO_SEAT,
        **{key: list(record[key]) for key in ("shots", "blocked", "saved", "immune", "vested", "worked", "fired")},
    )
    for seat in outcome.immune:
        state.update(seat, immunity="spent")
    for seat in outcome.vested:
        state.update(seat, vests_spent=state.player(seat).vests_spent + 1)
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
        **({"silenced": list(outcome.silenced)} if outcome.silenced else {}),
    )
    state.silenced = outcome.silenced
    play.insert(Step("morning", seats=outcome.dead))
    put_out(play, outcome.dead, "killed")


def _remember_choices(play: Play) -> None:
    """Limits count what a player chose, whether or not a block cancelled it."""
    state = play.state
    for ability in play.rules.night.abilities:
        if not ability.limits.need_memory or ability.roles.isdisjoint(state.deck):
            continue
        for seat in state.living_with(ability.roles):
            player, move = state.player(seat), state.move_of(seat, ability.verb)
            use, target = player.use(ability.verb), move.target if move else None
            if target or use.last:
                now = Use(use.verb, use.nights + bool(target), use.own_seat + (target == seat), target)
                state.update(seat, uses=(*[other for other in player.uses if other is not use], now))


def _begin_review(play: Play, step: Step) -> Step | None:
    return step if play.state.moderated and not is_meeting_night(play.state) else None


_AT_ANY_STEP = {
    **{verb: Verb(partial(_offer_decoy, verb), _choose) for verb in DECOYS},
    **{verb: CLAIMS[verb] for verb in _TEAM_TALK},
}

STEPS = {
    "dusk": StepKind(_begin_dusk),
    "meeting": StepKind(verbs=CLAIMS, keeps_clock=True),
    "night": StepKind(
        _begin_night_step,
        verbs=_AT_ANY_STEP,
        for_card=_for_card,
        verbs_from_setup=lambda state: _verbs(rules_of(state).night.step(state.step.key).verbs),
    ),
    "signal": StepKind(signal),
    "night_review": StepKind(_begin_review),
    "dawn": StepKind(_dawn),
}
