"""What a person, or the timer, does to a running game."""

from __future__ import annotations

import math
from typing import Any

from games import engine
from games.engine import SYSTEM, Command, Refusal
from games.engine.first_game import DECISIONS
from games.models import Table
from games.system.times import now_ms

from . import activity, bot_turns, deadlines, table_timers, writer
from .change import Change


def act(change: Change, game_id: int, step: int, verb: str, **arguments: Any) -> None:
    """The actor is whoever the login says, never whoever the message says."""
    if change.state is None or game_id != change.game_id:
        raise Refusal("game_over")
    if change.actor is None:
        raise Refusal("not_playing")
    if verb == "leave":
        raise Refusal("not_now")
    activity.note(change)
    change.apply(Command(change.actor, verb, step=step, **arguments))


def skip(change: Change, step: int | None) -> None:
    """End a wait that is not the lone person's own. The bots make their moves first."""
    state = change.running
    if state is None or state.token != step or not isinstance(change.actor, int):
        raise Refusal("too_late")
    mine = engine.view(state, change.actor)["mine"]
    if mine and DECISIONS & {action["verb"] for action in mine["actions"]} - {one["verb"] for one in mine["choices"]}:
        raise Refusal("your_turn")
    bot_turns.play(change, until=math.inf)
    if (state := change.running) and state.token == step:
        change.apply(Command(SYSTEM, "next"))


def look(table_id: int) -> None:
    """Do whatever is due at a table. Early, late and repeated looks do nothing."""
    due = Table.objects.filter(pk=table_id).values_list("game__due_at", "due_at").first() or (None, None)
    game_due, chores_due = (moment is not None and moment <= now_ms() for moment in due)
    if game_due:
        with writer.writing():
            change = Change(table_id)
            # Bots go first: one whose turn fell before the deadline does not lose it to a late timer.
            bot_turns.play(change, until=change.now)
            deadlines.catch_up(change)
            writer.save(change)
    if chores_due:
        writer.run(table_id, table_timers.do_next)
