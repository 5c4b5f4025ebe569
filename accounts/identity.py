"""Who is asking: an account, or a guest known by the session. A guest is never `request.user`."""

import secrets
from datetime import timedelta
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext

from accounts import limits, names
from accounts.addresses import client_address
from accounts.models import User
from accounts.models.user import outlasts
from accounts.text import clean_name

GUEST_KEY = "guest_id"
SEEN_PRECISION = timedelta(hours=1)

# Sent with `guest` and `user`, inside a transaction, when a guest signs up or logs in.
guest_adopted = Signal()


def person(request: HttpRequest) -> User | None:
    """The account that is logged in, or else the session's guest."""
    # An error page may be drawn before the session and login middleware have run.
    if not hasattr(request, "user"):
        return None
    if not request.user.is_authenticated and "_guest" not in vars(request):
        vars(request)["_guest"] = _guest(request.session.get(GUEST_KEY))
    found: User | None = request.user if request.user.is_authenticated else vars(request)["_guest"]
    if found and timezone.now() - found.last_seen > SEEN_PRECISION:
        found.last_seen = timezone.now()
        User.objects.filter(pk=found.pk).update(last_seen=found.last_seen)
    return found


def become_guest(request: HttpRequest, name: str) -> User:
    """Give the visitor a name. A guest is renamed and an account is returned as it is.

    Raises ValidationError for a bad name, or when the address has made too many guests.
    """
    known = person(request)
    if known and not known.is_guest:
        return known
    name = clean_name(name)
    if not known or name != known.name:
        names.check_not_reserved(name)
        if known and known.is_muted:
            raise ValidationError(gettext("You cannot change your name while you are muted."), code="muted")
    if known:
        known.guest_name = name
        known.save(update_fields=["guest_name"])
        return known
    if not limits.allow("guest", client_address(request)):
        raise ValidationError(
            gettext("Too many guests have joined from your network. Try again in ten minutes."), code="rate_limited"
        )
    # No account's name can hold a colon.
    guest = User.objects.create_user(f"guest:{secrets.token_hex(8)}", is_guest=True, guest_name=name)
    request.session.cycle_key()
    request.session[GUEST_KEY] = guest.pk
    vars(request)["_guest"] = guest
    return guest


def person_for_session(session_key: str | None) -> User | None:
    """`person` for a socket, from its session cookie."""
    # A cookie can hold what no database column can.
    if not session_key or not (session_key.isascii() and session_key.isalnum()):
        return None
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    user = get_user(request)
    return user if isinstance(user, User) else _guest(request.session.get(GUEST_KEY))


def adopt_guest(request: HttpRequest, user: User, **kwargs: Any) -> None:
    """At login, hand what the session's guest had to the account. The emptied guest is left for the clean-up."""
    guest_id = request.session.pop(GUEST_KEY, None)
    if guest_id is None:
        return
    with transaction.atomic():
        guest = User.objects.select_for_update(no_key=True).filter(pk=guest_id, is_guest=True, is_active=True).first()
        if guest is None:
            return
        user.refresh_from_db(fields=["banned_until", "ban_reason", "muted_until", "portrait"])
        # Signing up is no way out of a sanction.
        if guest.is_banned and outlasts(guest.banned_until, user.banned_until):
            user.banned_until, user.ban_reason = guest.banned_until, guest.ban_reason
        if guest.is_muted and outlasts(guest.muted_until, user.muted_until):
            user.muted_until = guest.muted_until
        # A new account keeps the face that the guest had, picked or not.
        user.portrait = user.portrait or (guest.shown_portrait if user.pk > guest.pk else guest.portrait)
        User.objects.filter(pk=user.pk).update(
            portrait=user.portrait,
            seconds_played=F("seconds_played") + guest.seconds_played,
            banned_until=user.banned_until,
            ban_reason=user.ban_reason,
            muted_until=user.muted_until,
        )
        User.objects.filter(pk=guest.pk).update(seconds_played=0, is_active=False)
        user.refresh_from_db(fields=["seconds_played"])
        guest_adopted.send(sender=User, guest=guest, user=user)


def _guest(pk: int | None) -> User | None:
    return None if pk is None else User.objects.filter(pk=pk, is_guest=True, is_active=True).first()
