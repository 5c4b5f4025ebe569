"""What games do when something happens to an account."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any

from allauth.account import signals as account_signals
from django.contrib.auth.signals import user_logged_out
from django.db import transaction
from django.dispatch import receiver

from accounts.identity import guest_adopted
from accounts.models import User
from games.engine import Refusal, UnreadableStateError
from games.live import bus
from games.models import Participation, Table
from games.services import places, time_played, writer
from games.services.moderation import personal_data


@receiver(guest_adopted)
def move_seats(guest: User, user: User, **kwargs: Any) -> None:
    open_tables = Table.objects.filter(seats__user=guest).exclude(status=Table.Status.CLOSED)
    for table_id in open_tables.order_by("pk").values_list("pk", flat=True):
        # An account that plays in the same game already keeps its own seat.
        with suppress(Refusal, UnreadableStateError):
            writer.run(table_id, partial(places.adopt, guest=guest, user=user))
    time_played.count_once(guest, user)
    Participation.objects.filter(user=guest).exclude(game__participations__user=user).update(user=user)
    personal_data.adopt(guest, user)
    transaction.on_commit(partial(bus.disconnect, guest.pk))


@receiver([user_logged_out, account_signals.password_changed, account_signals.password_reset])
def end_sockets(user: User | None, **kwargs: Any) -> None:
    """A socket must not outlive the login that opened it. Those of other devices reconnect by themselves."""
    if user is not None:
        bus.disconnect(user.pk)
