"""A ban or a mute holds for its time against the addresses and social logins of its account, even a deleted one."""

from __future__ import annotations

from datetime import datetime
from functools import partial

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import User
from accounts.models.user import outlasts
from games.models import HeldSanction, Report
from games.publishing import bus
from games.services import writer

COLUMNS = {"ban": "banned_until", "mute": "muted_until"}


def hold(user: User) -> None:
    """Call when a sanction is given, and when a sanctioned account's logins change."""
    if user.is_guest:
        return
    for kind, until in _running(user).items():
        rows = HeldSanction.objects.filter(user=user, kind=kind)
        rows.update(until=until)
        new = _digests(user) - set(rows.values_list("digest", flat=True))
        HeldSanction.objects.bulk_create(HeldSanction(digest=one, kind=kind, until=until, user=user) for one in new)


def release(user: User, kind: str) -> None:
    HeldSanction.objects.filter(user=user, kind=kind).delete()


def resume(user: User, added: EmailAddress | SocialAccount | None = None) -> None:
    """A new account, or one that `added` a login, serves the rest of what is held against it.

    No reason comes with it, since anyone can type someone else's address.
    """
    digests = {_digest_of(added)} if added else _digests(user)
    held = HeldSanction.objects.filter(digest__in=digests, until__gt=timezone.now()).exclude(user=user)
    if not (found := list(held)):
        return
    with writer.writing():
        for row in found:
            if outlasts(row.until, getattr(user, COLUMNS[row.kind])):
                setattr(user, COLUMNS[row.kind], row.until)
                User.objects.filter(pk=user.pk).update(**{COLUMNS[row.kind]: row.until})
                transaction.on_commit(partial(bus.disconnect, user.pk))
        orphans = [row.pk for row in found if row.user_id is None]
        Report.objects.filter(holds__in=orphans, user=None).update(user=user, name=user.name)
        HeldSanction.objects.filter(pk__in=orphans).update(user=user)
        hold(user)


def keep_reports(user: User) -> list[Report]:
    """Call before deleting an account. Gives the reports that stay for as long as its ban does."""
    hold(user)
    if not user.is_banned:
        return []
    reports = list(Report.objects.filter(user=user))
    for row in HeldSanction.objects.filter(user=user, kind="ban"):
        row.reports.add(*reports)
    return reports


def forget_ended() -> None:
    ended = HeldSanction.objects.filter(until__lte=timezone.now())
    with writer.writing():
        Report.objects.filter(holds__in=ended, user=None).exclude(holds__until__gt=timezone.now()).delete()
        ended.delete()


def _running(user: User) -> dict[str, datetime]:
    ends = {kind: getattr(user, column) for kind, column in COLUMNS.items()}
    return {kind: end for kind, end in ends.items() if outlasts(end, timezone.now())}


def _digests(user: User) -> set[str]:
    """Of the unconfirmed addresses only the main one: a banned person could list those of strangers."""
    logins = [*EmailAddress.objects.filter(user=user, verified=True), *SocialAccount.objects.filter(user=user)]
    if user.email:
        logins.append(EmailAddress(email=user.email))
    # The account's number gives one with no address a row to keep its reports by.
    return {_digest(f"account:{user.pk}"), *map(_digest_of, logins)}


def _digest_of(login: EmailAddress | SocialAccount) -> str:
    if isinstance(login, SocialAccount):
        return _digest(f"{login.provider}:{login.uid}")
    # ann+2@example.org reaches the mailbox of ann@example.org.
    local, _, domain = login.email.lower().rpartition("@")
    return _digest(f"{local.partition('+')[0]}@{domain}")


def _digest(text: str) -> str:
    return salted_hmac("held sanction", text, algorithm="sha256").hexdigest()
