"""Django code for `site.run`: games stopped at a chosen step, or in the middle of their deal."""

import time
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from accounts.models import User
from games import engine
from games.engine import SYSTEM, Command, Refusal
from games.models import Table
from games.services import dealing, seats, tables, writer

STOPPED = 0.001


def seat_twelve(user_ids):
    creator, *others = (User.objects.get(pk=pk) for pk in user_ids)
    creator.city_granted = True
    table = tables.create_table(creator, "city")
    for user in others:
        tables.join(table, user)
    return table


def game_at(user_ids, kind):
    """Night 1 is harmless and gives the Commissioner an answer. Then on to its `ballot`, or to the next `night`."""

    def work(change):
        dealing.start(change)
        change.state.speed = STOPPED
        while not _arrived(change.state, kind):
            state = change.state
            if state.round == 1:
                _play_first_round(change, state, nominate=kind == "ballot")
            change.apply(Command(SYSTEM, "next"))

    table = seat_twelve(user_ids)
    writer.run(table.pk, work)
    return table.code


def game_with_bots(user_id):
    def work(change):
        seats.add_bots(change, 9)
        dealing.start(change)

    table = tables.create_table(User.objects.get(pk=user_id), "classic")
    writer.run(table.pk, work)
    return table.code


def _arrived(state, kind):
    return state.step.kind == "ballot" if kind == "ballot" else (state.round, state.step.key) == (2, "mafia")


def _play_first_round(change, state, nominate):
    for seat in state.seats():
        for action in engine.legal_actions(state, seat):
            if action.verb in ("shoot", "heal", "check"):
                civilian = next(n for n in state.seats() if state.player(n).role == "civilian")
                change.apply(Command(seat, action.verb, civilian))
            elif action.verb == "nominate" and nominate and seat < 3:
                change.apply(Command(seat, "nominate", seat))


def run_clock(code, *, step_seconds=None, speed=None):
    """Start the current step's clock afresh, at a speed, or so that the step lasts so many real seconds."""

    def work(change):
        if change.running:
            change.state.speed = speed or change.state.step.seconds / step_seconds
            change.apply(Command(SYSTEM, "again"))
            change.state.repeated = False

    writer.run(Table.objects.get(code=code).pk, work)


def speed_up(speed):
    """Set every running game to this speed, unless it has it already."""

    def work(change):
        if change.running and change.state.speed != speed:
            change.state.speed = speed
            change.apply(Command(SYSTEM, "again"))

    for table_id in Table.objects.filter(status=Table.Status.PLAYING).values_list("pk", flat=True):
        writer.run(table_id, work)


def deal_together(*rosters):
    """Deal at a second table while the first one's deal is not yet committed. Gives what became of the second."""
    table_ids = []
    for roster in rosters:
        creator, *others = (User.objects.get(pk=pk) for pk in roster)
        table = tables.create_table(creator)
        for user in others:
            tables.join(table, user)
        table_ids.append(table.pk)

    def deal_second():
        try:
            writer.run(table_ids[1], dealing.start)
        except Refusal as refusal:
            return refusal.reason
        finally:
            connection.close()
        return "dealt"

    with ThreadPoolExecutor(1) as pool, writer.writing():
        writer.run(table_ids[0], dealing.start)
        second = pool.submit(deal_second)
        while not (second.done() or _is_waited_for()):
            time.sleep(0.01)
    return second.result()


def _is_waited_for():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone() is not None
