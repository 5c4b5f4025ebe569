"""When bots think. They move by the same timers and commands as everything else."""

from __future__ import annotations

import logging
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from games import bots, engine
from games.bots.cast import CAST, Character
from games.engine import Refusal, State
from games.engine.first_game import has_a_speaker
from games.engine.floor import has_floor
from games.selectors.snapshots import game_events
from games.system import randomness
from games.system.times import game_ms

from .change import Change

logger = logging.getLogger(__name__)

MOST_TURNS_IN_A_STEP = 8
LONGEST_PAUSE_FOR_A_NEWCOMER = 6.5
SECONDS_TO_JOIN = (3.0, 10.0)


def plan(change: Change, state: State) -> None:
    """Ask each bot when it wants to think: in a new step, and when something happens that it may want to answer."""
    before = change.before
    fresh = before is None or before.token != state.token or (before.paused_at is not None and state.paused_at is None)
    news = change.user_id is not None and any(map(_is_news, change.events))
    if not change.bot_turns:
        return
    if not fresh:
        _plan_answers(change, state)
        if before and change.user_id is not None and len(state.asked) > len(before.asked):
            _plan_to_join(change, state)
    if not (fresh or news):
        return
    for seat, moment in change.bot_turns.items():
        if fresh or moment is None:
            busy = any(action.verb != "shout" for action in engine.legal_actions(state, seat))
            chance = _chance("delay", state, seat)
            delay = bots.delay(engine.view(state, seat), chance, _character(change, seat)) if busy else None
            change.bot_turns[seat] = None if delay is None else change.now + _wait(state, delay)


def _wait(state: State, seconds: float) -> int:
    """A newcomer waits only for what can be read: bots take no time over moves that nobody sees."""
    if state.learner:
        seconds = min(seconds, LONGEST_PAUSE_FOR_A_NEWCOMER) if has_a_speaker(state) else 0
    return game_ms(seconds)


def _plan_answers(change: Change, state: State) -> None:
    """A bot that has the floor answers a person within seconds. Another bot waits for a turn already planned."""
    said = [event.told() for event in change.events if event.kind in ("claim", "nomination")]
    for seat, moment in change.bot_turns.items():
        addresses = [address for told in said if (address := bots.address_in(told, seat))]
        urgent = any(moment is None or address.pointed for address in addresses)
        if urgent and has_floor(state, seat) and (character := _character(change, seat)):
            soon = change.now + game_ms(bots.delay_to_answer(_chance("answer", state, seat), character))
            change.bot_turns[seat] = min(soon, moment or soon)


def _plan_to_join(change: Change, state: State) -> None:
    """A person who asks for the vote hears from the bots within seconds."""
    for seat, moment in change.bot_turns.items():
        if state.is_alive(seat) and seat not in state.asked:
            soon = change.now + game_ms(_chance("join", state, seat).uniform(*SECONDS_TO_JOIN))
            change.bot_turns[seat] = min(soon, moment or soon)


def _character(change: Change, seat: int) -> Character | None:
    return next((CAST[m.character] for m in change.info.members if m.seat == seat and m.character), None)


def _chance(use: str, state: State, seat: int) -> Random:
    return randomness.source(use, state.seed, state.token, seat)


def _is_news(event: engine.Event) -> bool:
    """A pick counts only where the team sees it."""
    return event.kind in ("claim", "out", "undone") or (event.kind == "move" and len(event.audience or ()) > 1)


def play(change: Change, *, until: float) -> None:
    """Let the bots whose turn comes by `until` think, in the order of their turns, while this step lasts."""
    state = change.running
    if state is None or state.paused_at is not None or change.game_id is None or change.before is None:
        return
    token, stored = change.before.token, None
    for _ in range(MOST_TURNS_IN_A_STEP * len(change.bot_turns)):
        waiting = [
            (moment, seat) for seat, moment in change.bot_turns.items() if moment is not None and moment <= until
        ]
        if not waiting or (state := change.running) is None or state.token != token:
            return
        if stored is None:
            stored = game_events(change.game_id)
        _think(change, state, min(waiting)[1], stored + change.events)


def _think(change: Change, state: State, seat: int, events: list[engine.Event]) -> None:
    change.bot_turns[seat] = None
    try:
        log = engine.log_for(seat, events, over=False)
        view, chance = engine.view(state, seat), _chance("turn", state, seat)
        turn = bots.decide(view, log, chance, change.info.bot_strength, _character(change, seat))
    except Exception as error:
        # The game goes on without this move. A traceback would tell the log's readers the bot's role.
        logger.error("A bot could not decide in game %s: %s", change.game_id, type(error).__name__)
        return
    for command in turn.commands:
        with suppress(Refusal):
            change.apply(replace(command, actor=seat, step=state.token))
    if turn.again is not None:
        change.bot_turns[seat] = change.now + _wait(state, turn.again)
