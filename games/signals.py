"""What games do when something happens to an account."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from allauth.account import signals as account_signals
from allauth.socialaccount import signals as social_signals
from django.contrib.auth.signals import user_logged_out
from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.adapter import forgive_failed_logins
from accounts.identity import guest_adopted
from accounts.models import User
from games.services import logins
from games.services.moderation import held

account_signals.password_reset.connect(forgive_failed_logins)


@receiver(guest_adopted)
def move_seats(guest: User, user: User, **kwargs: Any) -> None:
    logins.adopt_guest(guest, user)


@receiver(user_logged_out)
def end_sockets(user: User | None, **kwargs: Any) -> None:
    # An account that was just deleted has no key left, and no sockets.
    if user is not None and user.pk:
        logins.end_sockets(user)


@receiver(post_save, sender=User)
def check_sockets_again(instance: User, created: bool, update_fields: Collection[str] | None, **kwargs: Any) -> None:
    """Whoever sets a password or switches an account off: its owner, an admin or a command."""
    if not created and (update_fields is None or {"password", "is_active"} & set(update_fields)):
        logins.end_sockets(instance)


@receiver([account_signals.user_signed_up, account_signals.email_added])
def resume_sanctions(user: User, email_address: Any = None, **kwargs: Any) -> None:
    held.resume(user, email_address)


@receiver(social_signals.social_account_added)
def resume_sanctions_of_login(sociallogin: Any, **kwargs: Any) -> None:
    held.resume(sociallogin.user, sociallogin.account)
