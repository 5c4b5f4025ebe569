"""Starting a game, and the one function that changes it."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from . import clock, history
from .actions import act_as_seat, leave, seat_actions
from .chance import commitment, shuffled
from .endings import give_foul
from .events import EVERYONE, Event
from .first_game import awaits_arrival, keep_pace
from .moderator import act_as_moderator, moderator_actions, void
from .play import Action, Play
from .playable import check_runs_by_itself
from .refusal import Refusal
from .rules import Variant
from .state import FORMAT, MODERATOR, SYSTEM, Command, Player, State, Step, Viewer
from .steps import STEPS, advance, deal
from .steps.ballots import LIFT_SECONDS
from .steps.day import NEWS_SECONDS, use_shout
from .steps.night import DUSK_SECONDS
from .variants import setup_for


def choose_deck(variant: Variant, players: int, people: int, own: Sequence[str] | None = None) -> tuple[str, ...]:
    """The cards for a table, or a refusal that says why it cannot play."""
    apart = 0 if variant.counts_moderator else people - players
    if people < variant.people[0]:
        raise Refusal("too_few_people", least=variant.people[0] - apart, count=people - apart)
    if people > variant.people[-1]:
        raise Refusal("too_many_people", most=variant.people[-1] - apart, count=people - apart)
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
    immune: Collection[int] = (),
    by_hand: bool = False,
    chosen: Mapping[int, str] | None = None,
    learner: int | None = None,
) -> tuple[State, list[Event]]:
    """Lay out the cards. `first_game` is false from an evening's second game on. `immune` seats hold a card.

    With `by_hand` the cards are real ones that have been dealt already, given in seat order. The seats in `chosen`
    are handed a card of that role from the shuffled deck, and everyone is told which seats.
    """
    complete = variant.complete(settings)
    moderated = variant.moderator(complete) is not None
    setup = setup_for(variant, complete, cards)
    if not moderated:
        check_runs_by_itself(setup)
    state = State(
        format=FORMAT,
        variant=variant.key,
        settings=tuple(complete.items()),
        seed=seed,
        deck=shuffled(seed, cards) if shuffle and not by_hand else tuple(cards),
        players=tuple(
            [Player(idle=True, immunity="held" if seat in immune else None) for seat in range(1, len(cards) + 1)]
        ),
        step=Step("deal", None if moderated else deal.SECONDS),
        moderated=moderated,
        first_game=first_game,
        speed=speed,
        token=1,
        counted_to=now,
        setup=setup,
        online=variant.online,
        learner=learner,
    )
    clock.wind(state, now)
    play = Play(state, now)
    told = {"variant": variant.key, "settings": complete, "seats": len(cards), "commitment": commitment(seed)}
    unusual = {"mode": variant.mode, "by_hand": by_hand, "chosen": sorted(chosen or ())}
    play.emit("start", EVERYONE, **told, **{key: value for key, value in unusual.items() if value})
    for seat, role in (chosen or {}).items():
        deal.give_chosen(play, seat, role)
    if not variant.online:
        deal.hand_out(play)
    if learner:
        play.state.deadline = None
    return play.state, play.events


def legal_actions(state: State, viewer: Viewer) -> list[Action]:
    if state.result or viewer is None:
        return []
    if viewer == MODERATOR:
        actions = moderator_actions(state) if state.moderated else []
        return [replace(a, plain=False) if a.verb == "undo" and erased_by_undo(state) else a for a in actions]
    return seat_actions(state, viewer) if state.paused_at is None else []


def erased_by_undo(state: State) -> list[Command]:
    """What players did by phone that the moderator's undo would take with it."""
    if not state.history or not state.history[-1].later:
        return []
    return history.undo(Play(state, state.counted_to), _perform)


def apply(state: State, command: Command, now: int) -> tuple[State, list[Event]]:
    """The next state and the events that lead to it. Raises a refusal, and never changes `state`."""
    if state.result:
        raise Refusal("game_over")
    if command.step is not None and command.step != state.token:
        raise Refusal("too_late")
    play = Play(state, now)
    clock.count_time(play.state, now)
    _perform(play, command)
    keep_pace(play.state, now)
    if play.state.moderated and not play.state.result:
        if command.actor == MODERATOR and command.verb == "undo":
            if history.undo(play, _perform) and command.option is None:
                raise Refusal("confirm_undo")
        else:
            history.remember(play, state, command)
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
    is_complete = STEPS[state.step.kind].is_complete
    if not state.result and (play.step_over or (is_complete and is_complete(state))):
        # Only the moderator's moving on ends a pause, and not the speaker's going out.
        stays_paused = state.paused_at is not None and state.moderated and command.verb not in ("next", "pass")
        advance(play)
        if stays_paused and not state.result:
            state.paused_at = play.now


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
        case "begin" if awaits_arrival(state):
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
        usual = {"deal": deal.SECONDS, "dusk": DUSK_SECONDS, "morning": NEWS_SECONDS, "lift": LIFT_SECONDS}
        state.step = replace(step, seconds=usual[step.kind])
    clock.wind(state, play.now)
