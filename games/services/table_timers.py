"""What a table needs when nobody does anything: a new host, a freed seat, a start, a void game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from games.engine import SYSTEM, Command, Refusal
from games.models import Table
from games.system.times import game_ms

from . import countdown, dealing, device_moves, excuses, hosting, seats
from .change import Change

MINUTE = 60_000
ABANDONED_SECONDS = 600
ROOM_IDLE = 12 * 60 * MINUTE
HOST_AWAY = MINUTE
ROOM_HOST_AWAY = 5 * MINUTE
SEAT_AWAY = 5 * MINUTE
TABLE_EMPTY = 60 * MINUTE
DEMO_PAUSE_SECONDS = 15

Chore = tuple[int, Callable[[], object]]


def _chores(change: Change) -> Iterator[Chore]:
    info = change.info
    if info.status == Table.Status.CLOSED:
        return
    void = partial(change.apply, Command(SYSTEM, "void"))
    close = partial(change.set, status=Table.Status.CLOSED)
    away = [(member.gone_since, member) for member in info.people if member.gone_since is not None]
    nobody_here = len(away) == len(info.people)
    last_seen = max([change.active_at, *(moment for moment, _ in away)])

    if info.kind == Table.Kind.DEMO:
        if not info.playing:
            yield change.active_at + game_ms(DEMO_PAUSE_SECONDS), partial(_start_demo, change)
    elif info.kind == Table.Kind.DEMO_OPEN:
        for moment, member in () if info.playing else away:
            yield moment + HOST_AWAY, partial(seats.unseat, change, member)
    elif not info.rules.online:
        # Neither a locked phone nor leaving loses the roster, so a room goes by taps alone.
        yield change.active_at + ROOM_IDLE, void if info.playing else close
        for moment, member in () if info.playing or nobody_here or info.home else away:
            if member.user_id == info.creator_id:
                yield moment + ROOM_HOST_AWAY, partial(hosting.pass_on, change)
    elif not info.people and not info.playing:
        yield change.now, close
    elif info.playing:
        if nobody_here:
            # A faster clock must still leave time for a reload.
            yield last_seen + max(game_ms(ABANDONED_SECONDS), MINUTE // 4), void
    elif nobody_here:
        yield last_seen + TABLE_EMPTY, close
    else:
        for moment, member in away:
            if member.user_id == info.creator_id:
                yield moment + HOST_AWAY, partial(hosting.pass_on, change)
            elif info.public:
                yield moment + SEAT_AWAY, partial(seats.unseat, change, member)
        if info.starts_at:
            yield info.starts_at, partial(countdown.start, change)
        elif info.waits_for_id and info.waits_until:
            yield info.waits_until, partial(countdown.stand_up, change)


def _start_demo(change: Change) -> None:
    try:
        dealing.start(change)
    except Refusal:
        change.set(active_at=change.now + MINUTE)


def settle(change: Change) -> None:
    """What follows at once from a change of the roster, whatever made it."""
    device_moves.count_votes(change)
    hosting.give_back(change)
    countdown.follow_roster(change)
    seats.forget_former(change)


def schedule(change: Change) -> int | None:
    due = min((moment for moment, _ in _chores(change)), default=None)
    change.set_due(due)
    return due


def do_next(change: Change) -> None:
    """Do one chore that is due. The next, if there is one, is scheduled from what this one leaves."""
    excuses.restart_waits(change, excuses.outage_end(change))
    moment, chore = min(_chores(change), key=lambda chore: chore[0], default=(None, None))
    if chore and moment is not None and moment <= change.now:
        chore()
    change.touch()
