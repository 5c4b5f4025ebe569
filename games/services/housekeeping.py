"""The hourly clean-up, and the demo tables."""

from __future__ import annotations

from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts import mail
from accounts.models import User
from games import engine, jobs
from games.engine import Refusal
from games.engine.variants import showcase
from games.models import ChatMessage, Game, Receipt, Seat, Table
from games.system.times import to_ms

from . import dealing, seats, tables, writer
from .change import Change
from .moderation import held

RECEIPTS_KEPT = timedelta(days=1)
DEMO_GAMES_KEPT = timedelta(days=1)
UNUSED_TABLES_KEPT = timedelta(days=7)
CHAT_KEPT = timedelta(days=30)
GUESTS_KEPT = timedelta(days=30)
BATCH = 500

DEMO_TABLES = (*((Table.Kind.DEMO, key) for key in showcase.DEMOS), (Table.Kind.DEMO_OPEN, showcase.OPEN_DEMO))


def clean_up() -> None:
    now = timezone.now()
    _delete(Receipt.objects.filter(at__lt=to_ms(now - RECEIPTS_KEPT)))
    _delete(ChatMessage.objects.filter(created__lt=now - CHAT_KEPT))
    _delete(Session.objects.filter(expire_date__lt=now))
    shown = Table.objects.filter(game=OuterRef("pk"))
    _delete(Game.objects.filter(~Exists(shown), table__kind=Table.Kind.DEMO, finished__lt=now - DEMO_GAMES_KEPT))
    unused = Table.objects.filter(status=Table.Status.CLOSED, created__lt=now - UNUSED_TABLES_KEPT, games__isnull=True)
    _delete(unused)
    seated = Seat.objects.filter(user=OuterRef("pk"), left=False).exclude(table__status=Table.Status.CLOSED)
    guests = User.objects.filter(~Exists(seated), is_guest=True, last_seen__lt=now - GUESTS_KEPT)
    _delete(guests.exclude(banned_until__gt=now))
    held.forget_ended()
    jobs.forget_old()
    mail.forget_old_failures()


def _delete(rows: QuerySet[Any]) -> None:
    """In short transactions, so that no game waits behind the clean-up."""
    while batch := list(rows.values_list("pk", flat=True)[:BATCH]):
        with writer.writing():
            rows.model._default_manager.filter(pk__in=batch).delete()


def keep_demo_tables() -> None:
    """Open the demo tables if the site runs with them, and close them if it does not."""
    demo = Table.objects.filter(kind__in=[kind for kind, _ in DEMO_TABLES]).exclude(status=Table.Status.CLOSED)
    if not settings.MAFIA_DEMO:
        for table_id in demo.values_list("pk", flat=True):
            tables.close_table(table_id)
        return
    for kind, variant in DEMO_TABLES:
        if not demo.filter(kind=kind, variant=variant).exists():
            with suppress(Refusal), writer.writing():
                table = tables.new_row(engine.VARIANTS[variant], kind=kind)
                writer.run(table.pk, partial(_seat_bots, spare=int(kind == Table.Kind.DEMO_OPEN)))


def _seat_bots(change: Change, spare: int) -> None:
    seats.add_bots(change, change.info.rules.people[-1] - spare)
    if not spare:
        dealing.start(change)
