"""What a person is told of the sanctions against them."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import TypedDict

from django.core.cache import cache
from django.utils import formats, timezone
from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.engine import Refusal
from games.models import Sanction

FOR_GOOD = datetime(9999, 1, 1, tzinfo=UTC)
CACHED_SECONDS = 3600

TOLD = {
    "warn": _("A moderator has warned you: %(reason)s"),
    "mute": _("A moderator has muted you until %(until)s. Reason: %(reason)s"),
    "rename": _("A moderator has changed your name to %(detail)s. Reason: %(reason)s"),
    "clear_setup": _("A moderator removed the name of your setup “%(detail)s”. Reason: %(reason)s"),
    "unseat": _("A moderator removed you from a table. Reason: %(reason)s"),
}
_MUTE_OVER = _("A moderator muted you earlier, and that mute is no longer in force. Reason: %(reason)s")
_CARRIED_OVER = _("it carries over from another account with the same email address or social login.")


class Notice(TypedDict):
    id: int
    text: str


def moment_text(moment: datetime) -> str:
    """With its zone, since the site does not know the reader's."""
    local = timezone.localtime(moment)
    return f"{formats.date_format(local, 'DATETIME_FORMAT')} ({local.tzname()})"


def until_text(moment: datetime) -> str:
    return gettext("for good") if moment >= FOR_GOOD else moment_text(moment)


def end_text(moment: datetime) -> str:
    return gettext("for good") if moment >= FOR_GOOD else gettext("until %(until)s") % {"until": moment_text(moment)}


def check_not_muted(user_id: int | None) -> None:
    """Refuse words that others would read, saying until when and why."""
    muted = User.objects.filter(pk=user_id or 0, muted_until__gt=timezone.now())
    if until := muted.values_list("muted_until", flat=True).first():
        given = Sanction.objects.filter(user_id=user_id or 0, kind=Sanction.Kind.MUTE, until=until).last()
        # A socket puts its refusals into its reader's language later.
        raise Refusal("muted", text=lazy(_mute_text, str)(until, given.reason if given else ""))


def _mute_text(until: datetime, reason: str) -> str:
    return str(TOLD["mute"]) % {"until": moment_text(until), "reason": reason or _CARRIED_OVER}


def ban_text(user: User) -> str:
    assert user.banned_until is not None
    reason = user.ban_reason or _CARRIED_OVER
    if user.banned_until >= FOR_GOOD:
        return gettext("You are banned for good. Reason: %(reason)s") % {"reason": reason}
    text = gettext("You are banned until %(until)s. Reason: %(reason)s")
    return text % {"until": moment_text(user.banned_until), "reason": reason}


def unread(user_id: int) -> list[Notice]:
    """Nearly everyone has nothing to read, and the cache knows that."""
    if cache.get(_key(user_id)) is False:
        return []
    rows = Sanction.objects.filter(user_id=user_id, unread=True).select_related("user").order_by("pk")
    notices = [Notice(id=row.pk, text=_text(row)) for row in rows]
    cache.add(_key(user_id), bool(notices), CACHED_SECONDS)
    return notices


def mark_read(user_id: int, sanction_id: int) -> None:
    Sanction.objects.filter(pk=sanction_id, user_id=user_id).update(unread=False)
    cache.delete(_key(user_id))


def note_unread(user_id: int) -> None:
    cache.set(_key(user_id), True, CACHED_SECONDS)


def _key(user_id: int) -> str:
    return f"moderation:unread:{user_id}"


def _text(row: Sanction) -> str:
    if row.kind == Sanction.Kind.MUTE and not (row.user and row.user.is_muted and row.user.muted_until == row.until):
        return str(_MUTE_OVER) % {"reason": row.reason}
    until = moment_text(row.until) if row.until else ""
    return str(TOLD[row.kind]) % {"reason": row.reason, "detail": row.detail, "until": until}
