"""What follows when an account's way in changes: a guest signs up, or staff change an address or a password."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from allauth.account.models import EmailAddress
from django.db import transaction

from accounts.models import User
from games.engine import Refusal, UnreadableStateError
from games.models import ChatMessage, FormerHolder, Participation, Table
from games.publishing import bus

from . import device_moves, time_played, writer
from .moderation import held
from .moderation import personal_data as moderation
from .personal_data import open_tables_of


def adopt_guest(guest: User, user: User) -> None:
    """Hand a guest's seats, games, words and record to the account that they logged in to."""
    for table_id in open_tables_of(guest):
        # An account that plays in the same game already keeps its own seat.
        with suppress(Refusal, UnreadableStateError):
            writer.run(table_id, partial(device_moves.adopt, guest=guest, user=user))
    FormerHolder.objects.filter(user=guest).update(user=user)
    FormerHolder.objects.bulk_create(FormerHolder(seat=place, user=user) for place in guest.seats.all())
    time_played.count_once(guest, user)
    Participation.objects.filter(user=guest).exclude(game__participations__user=user).update(user=user)
    ChatMessage.objects.filter(author=guest).update(author=user)
    Table.objects.filter(named_by=guest).update(named_by=user)
    moderation.adopt(guest, user)
    held.hold(user)
    end_sockets(guest)


def replace_email(user: User, email: str) -> None:
    """The new address becomes the only one, so no earlier mailbox, nor a link sent to one, opens the account."""
    user.email = email.lower()
    with writer.writing():
        User.objects.filter(pk=user.pk).update(email=user.email)
        EmailAddress.objects.filter(user=user).exclude(email=user.email).delete()
        if user.email:
            EmailAddress.objects.update_or_create(user=user, email=user.email, defaults={"primary": True})
        held.hold(user)


def end_sockets(user: User) -> None:
    """A socket must not outlive the login that opened it. Those whose login still holds reconnect by themselves."""
    transaction.on_commit(partial(bus.disconnect, user.pk))


def drop_lost_address(user: User) -> None:
    """After staff edit or delete an address's row. The account's own copy of it would still get reset links."""
    addresses = list(EmailAddress.objects.filter(user=user).order_by("-primary", "pk").values_list("email", flat=True))
    if user.email not in addresses:
        User.objects.filter(pk=user.pk).update(email=next(iter(addresses), ""))
