"""A person's export, and deleting their account."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.utils.translation import gettext

from accounts.models import User
from games.engine import Refusal, UnreadableStateError
from games.models import ChatMessage, Participation, Seat, Table
from games.publishing import bus

from . import seats, tables, writer
from .change import Change
from .moderation import personal_data as moderation

exporting = Signal()
"""Sent with `user`. Each receiver returns further parts of the export, by name."""

_ACCOUNT = (
    "id", "username", "email", "date_joined", "last_login", "last_seen", "seconds_played", "city_granted", "rating",
    "rated_games", "xp", "coins", "card_back", "seat_frame", "portrait", "banned_until", "ban_reason", "muted_until",
)  # fmt: skip


def export(user: User) -> dict[str, Any]:
    games = Participation.objects.filter(user=user).order_by("game_id")
    messages = ChatMessage.objects.filter(author=user).order_by("pk")
    added: list[tuple[Any, Any]] = exporting.send(User, user=user)
    return {
        "account": {name: getattr(user, name) for name in _ACCOUNT},
        "emails": list(EmailAddress.objects.filter(user=user).values("email", "verified", "primary")),
        "social_logins": list(SocialAccount.objects.filter(user=user).values("provider", "uid", "extra_data")),
        "games": list(
            games.values(
                "game_id", "number", "name", "role", "side", "out", "fouls", "outcome", "seconds",
                variant=F("game__variant"), finished=F("game__finished"),
            )
        ),
        "ledger": list(user.ledger.order_by("pk").values("created", "kind", "subject", "rating", "xp", "coins")),
        "tables": list(Seat.objects.filter(user=user).values("name", "left", code=F("table__code"))),
        "table_names": list(Table.objects.filter(named_by=user).exclude(name="").order_by("pk").values("code", "name")),
        "setups": list(user.setups.order_by("pk").values("key", "name", "players", "cards", "settings", "created")),
        "messages": list(messages.values("created", "game_id", "channel", "text", "removed")),
        **moderation.export(user),
        **{name: part for _, parts in added for name, part in parts.items()},
    }  # fmt: skip


def open_tables_of(user: User) -> list[int]:
    tables = Table.objects.filter(seats__user=user).exclude(status=Table.Status.CLOSED)
    return list(tables.order_by("pk").values_list("pk", flat=True))


def refresh_tables(table_ids: list[int]) -> None:
    for table_id in table_ids:
        with suppress(Refusal, UnreadableStateError):
            tables.refresh(table_id)


def is_playing(user: User) -> bool:
    return Seat.objects.filter(user=user, left=False, table__status=Table.Status.PLAYING).exists()


def pick_portrait(user: User, key: str) -> None:
    user.portrait = key
    user.save(update_fields=["portrait"])
    refresh_tables(open_tables_of(user))


def is_last_superuser(user: User) -> bool:
    """Another one counts only if they can open the admin."""
    others = User.objects.filter(is_superuser=True, is_staff=True, is_active=True).exclude(pk=user.pk)
    return user.is_superuser and all(other.is_banned for other in others)


def delete_account(user: User) -> None:
    """The person leaves every table. Their seat in past games stays, unnamed, so other people's games are whole."""

    def leave(change: Change) -> None:
        if member := change.info.member_of(user.pk):
            seats.unseat(change, member)

    table_ids = open_tables_of(user)
    named = Table.objects.filter(named_by=user)
    with writer.writing():
        if user.is_superuser:
            # Two who leave at once take turns.
            list(User.objects.filter(is_superuser=True).order_by("pk").select_for_update(no_key=True))
        if is_last_superuser(user):
            text = gettext("You are the site's only superuser. Make another before you delete this account.")
            raise Refusal("last_superuser", text=text)
        table_ids = sorted({*table_ids, *named.exclude(status=Table.Status.CLOSED).values_list("pk", flat=True)})
        for table_id in table_ids:
            with suppress(Refusal, UnreadableStateError):
                writer.run(table_id, leave)
        named.update(name="")
        moderation.erase(user)
        ChatMessage.objects.filter(author=user).update(name="", text="", removed=True)
        ChatMessage.objects.filter(seat__user=user).update(name="")
        Participation.objects.filter(user=user).update(name="")
        Seat.objects.filter(user=user).update(name="", left=True, dealt_as=None)
        transaction.on_commit(partial(bus.disconnect, user.pk))
        user.delete()
        refresh_tables(table_ids)
