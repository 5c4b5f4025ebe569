"""Starting a game, and the one function that changes it."""

from __future__ import annotations

import copy
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from . import clock
from .actions import act_as_seat, leave, seat_actions
from .chance import commitment, shuffled
from .endings import give_foul
from .events import EVERYONE, NO_SEAT, Event
from .moderator import act_as_moderator, moderator_actions, void
from .play import Action, Play
from .refusal import Refusal
from .rules import Variant
from .state import FORMAT, MODERATOR, SYSTEM, Checkpoint, Command, Player, State, Step, Viewer
from .steps import advance, deal
from .steps.day import use_shout
from .steps.night import DECOY, NIGHT_VERBS

UNDO_DEPTH = 12
_NOT_UNDONE = frozenset({"pause", "resume", "add_time"})
_NOT_NEWS = frozenset({"phase", "speech", "move", "correction"})


def choose_deck(variant: Variant, players: int, people: int, own: Sequence[str] | None = None) -> tuple[str, ...]:
    """The cards for a table, or a refusal that says why it cannot play."""
    moderators = people - players
    if people < variant.people[0]:
        raise Refusal("too_few_people", least=variant.people[0] - moderators, count=players)
    if people > variant.people[-1]:
        raise Refusal("too_many_people", most=variant.people[-1] - moderators, count=players)
    if not own or variant.check_own_deck is None:
        return variant.deck(players, people)
    if len(own) != players:
        raise Refusal("deck_size", cards=len(own), count=players)
    variant.check_own_deck(own)
    return tuple(own)


def new_game(
    variant: Variant,
    settings: Mapping[str, object],
    cards: Sequence[str],
    seed: str,
    now: int,
    *,
    shuffle: bool = True,
    first_game: bool = True,
    speed: float = 1.0,
) -> tuple[State, list[Event]]:
    """Lay out the cards. `first_game` is false from an evening's second game on."""
    complete = variant.complete(settings)
    moderated = variant.moderator(complete) is not None
    state = State(
        format=FORMAT,
        variant=variant.key,
        settings=tuple(complete.items()),
        seed=seed,
        deck=shuffled(seed, cards) if shuffle else tuple(cards),
        players=(Player(),) * len(cards),
        step=Step("deal", None if moderated else deal.SECONDS),
        moderated=moderated,
        first_game=first_game,
        speed=speed,
        token=1,
        counted_to=now,
    )
    clock.wind(state, now)
    play = Play(state, now)
    play.emit("start", EVERYONE, variant=variant.key, settings=complete, seats=len(cards), commitment=commitment(seed))
    if not variant.online:
        deal.hand_out(play)
    return play.state, play.events


def legal_actions(state: State, viewer: Viewer) -> list[Action]:
    if state.result or viewer is None:
        return []
    if viewer == MODERATOR:
        return moderator_actions(state) if state.moderated else []
    return seat_actions(state, viewer) if state.paused_at is None else []


def apply(state: State, command: Command, now: int) -> tuple[State, list[Event]]:
    """The next state and the events that lead to it. Raises a refusal, and never changes `state`."""
    if state.result:
        raise Refusal("game_over")
    if command.step is not None and command.step != state.token:
        raise Refusal("too_late")
    play = Play(state, now)
    clock.count_time(play.state, now)
    _perform(play, command)
    if play.state.moderated and not play.state.result:
        if command.actor == MODERATOR and command.verb == "undo":
            _undo(play)
        else:
            _keep_history(play, state, command)
    return play.state, play.events


def _perform(play: Play, command: Command) -> None:
    state, actor = play.state, command.actor
    if actor == SYSTEM:
        _act_as_system(play, command)
    elif actor == MODERATOR:
        if not state.moderated:
            raise Refusal("not_moderator")
        act_as_moderator(play, command)
    elif actor not in state.seats():
        raise Refusal("not_playing")
    elif command.seat is not None:
        raise Refusal("not_moderator")
    elif command.verb == "leave":
        leave(play, actor)
    elif state.paused_at is not None:
        raise Refusal("paused")
    else:
        act_as_seat(play, actor, command)
    if play.step_over and not state.result:
        advance(play)


def _act_as_system(play: Play, command: Command) -> None:
    state, day, target = play.state, play.rules.day, command.target
    match command.verb:
        case "tick":
            state.shouts = tuple([shout for shout in state.shouts if shout.until > play.now])
            end = clock.ends_at(state)
            play.step_over = end is not None and end <= play.now
        case "next":
            play.step_over = True
        case "again":
            state.repeated = True
            clock.wind(state, play.now)
        case "void":
            void(play)
        case "foul" if (day.shouts or day.foul_reasons) and target and state.is_alive(target):
            give_foul(play, target, command.option)
        case "use_shout" if target:
            use_shout(state, target)
        case "automate" if state.moderated and play.rules.vote.seconds:
            _automate(play)
        case _:
            raise Refusal("not_now")


def _automate(play: Play) -> None:
    """Hand a moderator's game to the clock. The step that was waiting starts its time now."""
    state, rules = play.state, play.rules
    state.moderated, state.history = False, ()
    play.emit("automated", EVERYONE)
    step = state.step
    if step.kind in ("night_review", "vote_review"):
        play.step_over = True
    elif step.kind == "night":
        state.step = replace(step, seconds=rules.night.step(step.key).seconds)
    elif step.kind == "ballot":
        state.step = replace(step, seconds=rules.vote.seconds)
    elif step.seconds is None:
        state.step = replace(step, seconds=deal.SECONDS)
    clock.wind(state, play.now)


def _keep_history(play: Play, before: State, command: Command) -> None:
    state = play.state
    shown = any(event.audience != NO_SEAT and event.kind not in _NOT_NEWS for event in play.events)
    if command.actor == MODERATOR and command.verb not in _NOT_UNDONE:
        state.history = (*state.history[1 - UNDO_DEPTH :], Checkpoint(replace(before, history=()), command, shown))
    elif isinstance(command.actor, int) and state.history:
        last = state.history[-1]
        later = last.later
        # Only the choice that stands needs playing again, so a restless thumb cannot grow the state.
        if command.verb in ("vote", DECOY, *NIGHT_VERBS):
            same = (command.actor, command.verb, before.token)
            later = tuple(item for item in later if (item[0].actor, item[0].verb, item[0].step) != same)
        later += ((replace(command, step=before.token), play.now),)
        state.history = (*state.history[:-1], replace(last, later=later, shown=last.shown or shown))


def _undo(play: Play) -> None:
    """Take back the moderator's last command. What players did since stays, wherever it still makes sense."""
    current, now = play.state, play.now
    last = current.history[-1]
    same_step = last.state.token == current.token
    state = play.state = copy.copy(last.state)
    state.history = current.history[:-1]
    for field in ("emitted", "played", "played_in_step", "counted_to", "started", "deadline"):
        setattr(state, field, getattr(current, field))

    undone = last.command
    play.emit("undone", NO_SEAT, kept=last.state.emitted)
    if last.shown:
        play.emit("correction", EVERYONE, what="undone")
    else:
        play.emit("correction", NO_SEAT, what="undone", seat=undone.seat, verb=undone.verb, target=undone.target)

    state.paused_at = None
    for command, at in last.later:
        if not state.result and (command.verb == "leave" or command.step == last.state.token == state.token):
            before, play.now = copy.copy(state), at
            try:
                _perform(play, command)
            except Refusal:
                continue
            if not state.result:
                _keep_history(play, before, command)
    play.now = now

    if same_step and state.token == current.token:
        state.paused_at = current.paused_at
        return
    # A step that comes back gets a token never used before, and the checkpoints made in it follow.
    old, state.token = state.token, current.token + 1
    state.history = tuple(_with_token(checkpoint, old, state.token) for checkpoint in state.history)
    if not state.result:
        clock.wind(state, now)


def _with_token(checkpoint: Checkpoint, old: int, new: int) -> Checkpoint:
    state = replace(checkpoint.state, token=new) if checkpoint.state.token == old else checkpoint.state
    later = tuple((replace(c, step=new) if c.step == old else c, at) for c, at in checkpoint.later)
    return replace(checkpoint, state=state, later=later)
