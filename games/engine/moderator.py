"""What a game master or God may do."""

from __future__ import annotations

from msgspec.structs import replace

from .abilities import Ability
from .actions import act_as_seat, mismatch, seat_actions
from .choices import count_change
from .clock import span
from .effects import Question
from .endings import finish, give_foul, remove
from .events import EVERYONE, NO_SEAT, Audience
from .play import Action, Play
from .playable import DECOYS
from .refusal import Refusal
from .state import Command, Move, State
from .steps.ballots import FOR_LIFT, cast_vote, offer_vote, tally, vote_of
from .steps.claims import CLAIMS
from .steps.deal import hand_out
from .steps.night import action_for, has_ability, objection, record_move, signal
from .steps.reveal import votes_of
from .variants import rules_of

ADDED_SECONDS = 30
MOST_UNDOS = 200


def void(play: Play) -> None:
    hand_out(play)
    finish(play, "void")


def _holders(state: State) -> list[int]:
    return [seat for seat, player in enumerate(state.players, 1) if player.immunity]


def _own_actions(state: State) -> list[Action]:
    rules, step, living = rules_of(state), state.step, state.living()
    actions = [Action("next"), Action("pause" if state.paused_at is None else "resume"), Action("end")]
    actions.append(Action("remove", living))
    if state.deadline is not None:
        actions.append(Action("add_time"))
    if rules.day.foul_reasons or rules.day.shouts:
        actions.append(Action("foul", living, options=rules.day.foul_reasons))
    if state.history and state.undos < MOST_UNDOS:
        actions.append(Action("undo", options=("confirmed",), plain=not state.history[-1].shown))
    if step.kind == "deal" and rules.night.immunity_cards and not state.first_game:
        holders = _holders(state)
        actions.append(Action("immunity", living if len(holders) < rules.night.immunity_cards else tuple(holders)))
    if step.kind in ("ballot", "vote_review", "lift") and rules.vote.by_hands:
        actions.append(Action("hands"))
    return actions


def _is_locked(state: State, seat: int, verb: str) -> bool:
    """An answer that was signalled cannot change, and neither can a choice that it depended on."""
    for step in rules_of(state).night.steps if state.signalled else ():
        if ability := step.ability(state.player(seat).role, verb):
            answered = step.signalled and seat in state.signalled and ability.effect(Question) is not None
            return answered or ability.sways_answers
    return False


def _team_ability(state: State, verb: str) -> Ability | None:
    """What a verb with no seat stands for."""
    shared = [ability for ability in rules_of(state).night.abilities if ability.team and ability.verb == verb]
    return next((ability for ability in shared if state.living_with(ability.roles)), None)


def _corrections(state: State) -> list[Action]:
    """Choices whose own step is over, and that can still be changed or struck out."""
    actions = []
    if state.step.kind == "vote_review":
        for seat in state.living():
            if vote := offer_vote(state, seat):
                actions.append(replace(vote, seat=seat))
            if vote_of(state, seat) is not None:
                actions.append(Action("strike", seat=seat, options=("vote",)))
    elif state.step.kind in ("night", "signal", "night_review"):
        to_come = {step.key for step in (state.step, *state.queue) if step.kind == "night"}
        for ability in (a for part in rules_of(state).night.steps if part.key not in to_come for a in part.abilities):
            for seat in state.living_with(ability.roles):
                if has_ability(state, seat, ability) and not _is_locked(state, seat, ability.verb):
                    actions.append(replace(action_for(state, seat, ability), seat=seat))
                    if state.move_of(seat, ability.verb):
                        actions.append(Action("strike", seat=seat, options=(ability.verb,)))
    return actions


def moderator_actions(state: State) -> list[Action]:
    """An action with a `seat` is made for that seat. A night's choice with none is a whole team's."""
    for_seats = [
        replace(action, seat=seat)
        for seat in state.seats()
        for action in seat_actions(state, seat)
        if action.verb not in CLAIMS and action.verb not in (*DECOYS, "take_back")
    ] + _corrections(state)
    for_teams: dict[str, Action] = {}
    for action in for_seats if state.phase == "night" else ():
        ability = _team_ability(state, action.verb)
        if ability and action.seat and state.player(action.seat).role in ability.roles:
            for_teams.setdefault(action.verb, replace(action, seat=None))
    return [*_own_actions(state), *for_teams.values(), *for_seats]


def act_as_moderator(play: Play, command: Command) -> None:
    """Any moderator's command but an undo, which is checked here and carried out by the caller."""
    state = play.state
    offered = [a for a in moderator_actions(state) if (a.verb, a.seat) == (command.verb, command.seat)]
    problems = [mismatch(state, action, command) for action in offered]
    if all(problems):
        raise Refusal(_explain(state, command) or (problems[0] if problems else None) or "not_now")
    if command.seat is not None:
        _act_for(play, command.seat, command)
    elif ability := _team_ability(state, command.verb):
        for seat in state.living_with(ability.roles):
            _act_for(play, seat, command)
    else:
        _run(play, command)


def _explain(state: State, command: Command) -> str | None:
    rules, seat, target = rules_of(state), command.seat, command.target
    if command.verb == "undo":
        if state.undos >= MOST_UNDOS:
            return "too_many_undos"
        return "confirm_undo" if state.history else "nothing_to_undo"
    if command.verb == "immunity" and rules.night.immunity_cards:
        if state.first_game:
            return "immunity_first_game"
        if state.step.kind != "deal":
            return "immunity_too_late"
        return "immunity_limit" if target and state.is_alive(target) else None
    if seat is None and (shared := _team_ability(state, command.verb)):
        seat = min(state.living_with(shared.roles), key=lambda member: member == target)
    if seat is None or not state.is_alive(seat):
        return None
    if command.verb == "nominate" and target in state.nominees():
        return "already_nominated"
    if _is_locked(state, seat, command.option or command.verb):
        return "needs_undo"
    ability = rules.night.ability(state.player(seat).role, command.verb)
    if ability and target and state.dealt and state.is_alive(target):
        return objection(state, seat, ability, target)
    return None


def _correct(play: Play, audience: Audience, what: str, seat: int | None, verb: str, **details: int | None) -> None:
    if count_change(play, None, f"correction:{seat}:{verb}"):
        play.emit("correction", audience, what=what, seat=seat, verb=verb, **details)


def _act_for(play: Play, seat: int, command: Command) -> None:
    state, verb = play.state, command.verb
    subject = command.option if verb == "strike" and command.option else verb
    if any(action.verb == verb for action in seat_actions(state, seat)):
        if state.move_of(seat, verb) or (verb == "vote" and vote_of(state, seat) is not None):
            _correct(play, NO_SEAT, "changed", seat, verb, target=command.target)
        act_as_seat(play, seat, command)
        return
    what = "struck" if verb == "strike" else "changed"
    if subject == "vote":
        # The ballot is still sealed, so the room hears of the correction and not of the choice.
        _correct(play, EVERYONE, what, seat, "vote")
        cast_vote(play, seat, command)
        return
    _correct(play, NO_SEAT, what, seat, subject, target=command.target)
    if verb == "strike":
        state.moves = tuple(move for move in state.moves if (move.seat, move.verb) != (seat, subject))
        if count_change(play, seat, subject):
            play.emit("struck", NO_SEAT, seat=seat, verb=subject)
    else:
        record_move(play, Move(seat, verb, command.target), NO_SEAT)
        if state.step.kind == "signal":
            signal(play, state.step)


def _run(play: Play, command: Command) -> None:
    state, target = play.state, command.target
    match command.verb:
        case "next":
            play.step_over = True
        case "end":
            void(play)
        case "pause":
            state.paused_at = play.now
        case "resume" if state.paused_at is not None:
            if state.deadline is not None:
                state.deadline += play.now - state.paused_at
            state.paused_at = None
        case "add_time" if state.deadline is not None:
            state.deadline = max(state.deadline, state.paused_at or play.now) + span(state, ADDED_SECONDS)
        case "remove" if target:
            remove(play, target, "removed")
        case "foul" if target:
            give_foul(play, target, command.option)
        case "immunity" if target:
            state.update(target, immunity=None if state.player(target).immunity else "held")
        case "hands":
            _count_hands(play, command)


def _count_hands(play: Play, command: Command) -> None:
    """A count of hands stands in for the phones' votes. An empty one takes the count back."""
    state = play.state
    named = [seat for seat, _ in command.counts]
    standing = {FOR_LIFT} if state.step.kind == "lift" else {line.candidate for line in tally(state)}
    if len(set(named)) != len(named) or not set(named) <= standing:
        raise Refusal("bad_target")
    if any(count < 0 for _, count in command.counts):
        raise Refusal("malformed")
    hands, living = sum(count for _, count in command.counts), sum(votes_of(state, seat) for seat in state.living())
    if hands > living:
        raise Refusal("too_many_hands", hands=hands, living=living)
    if set(state.hands) - set(command.counts):
        _correct(play, NO_SEAT, "changed", None, "hands")
    state.hands = command.counts
