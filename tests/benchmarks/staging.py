"""Django code for `site.run`: City tables of twelve logged-in accounts, with their games brought to some stage."""

import random
import secrets
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import User
from games import engine
from games.models import Seat
from games.services import dealing, tables, writer
from games.system.times import now_ms
from tests.benchmarks.city import CITY, random_game, speeches, to_speeches

SEATS = 12
LONGEST_SPEECH = {"speech_seconds": 90}


def _session(user):
    values = {
        auth.SESSION_KEY: str(user.pk),
        auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
        auth.HASH_SESSION_KEY: user.get_session_auth_hash(),
    }
    expires = timezone.now() + timedelta(days=1)
    return Session(secrets.token_hex(16), SessionStore().encode(values), expires)


def _table(work, rules=None):
    """`work` gets the change that deals, and may give more to tell of the table."""
    names = [f"p{secrets.token_hex(6)}" for _ in range(SEATS)]
    told = {}

    def deal(change):
        dealing.start(change)
        told.update(work(change) or {}, game=change.game_id)

    with writer.writing():
        users = User.objects.bulk_create(User(username=name, password="!", city_granted=True) for name in names)
        sessions = Session.objects.bulk_create(map(_session, users))
        table = tables.new_row(CITY, creator=users[0], public=True)
        if rules:
            table.settings = CITY.complete(rules)
            table.save(update_fields=["settings"])
        Seat.objects.bulk_create(
            Seat(table=table, user=user, name=user.username, position=position, away_at=now_ms())
            for position, user in enumerate(users, 1)
        )
        writer.run(table.pk, deal)
    return told | {"code": table.code, "sessions": [session.pk for session in sessions]}


def at_speeches(count, day=1):
    """Tables at the first speech of a day. `moves` are that day's public actions."""

    def work(change):
        for command in to_speeches(change.state, day):
            change.apply(command)
        return {"moves": speeches(change.state), "events": change.state.emitted, "round": change.state.round}

    return [_table(work, LONGEST_SPEECH) for _ in range(count)]


def at_mixed_stages(count, seed):
    """Tables at a random moment of a random game, so that a step is as common as it is long."""
    rng = random.Random(seed)

    def work(change):
        turns = list(random_game(change.state, rng))
        moment = rng.uniform(change.now, turns[-1][1] - 1)
        for command, at in turns:
            if at > moment:
                break
            change.state, events = engine.apply(change.state, command, at)
            change.events += events
        # The game ran ahead of the clock, and is now set back to it.
        state, ahead = change.state, round(moment) - change.now
        state.started, state.deadline = state.started - ahead, state.deadline - ahead
        state.counted_to, state.shouts = change.now, ()

    return [_table(work) for _ in range(count)]


def waiting():
    """A table in the lobby, and the session of somebody who may sit down at it."""
    host, visitor = (User.objects.create_user(f"p{secrets.token_hex(6)}") for _ in range(2))
    session = _session(visitor)
    session.save()
    return {"code": tables.create_table(host).code, "game": None, "sessions": [session.pk]}
