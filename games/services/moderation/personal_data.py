"""What moderation holds about one person: for their export, their deletion, and a guest's signing up."""

from __future__ import annotations

from datetime import datetime
from functools import partial
from typing import Any

from django.db import transaction

from accounts.models import User
from games.models import Block, Evidence, Leaving, Report, Sanction

from . import held, notices


def export(user: User) -> dict[str, list[dict[str, Any]]]:
    """Reports about the person are left out, since they would show who made them."""
    blocks = Block.objects.filter(owner=user).select_related("other").order_by("pk")
    reports = Report.objects.filter(reporter=user).order_by("created")
    sanctions = Sanction.objects.filter(user=user).order_by("pk")
    leavings = Leaving.objects.filter(user=user).order_by("pk")
    return {
        "blocks": [{"name": row.other.name, "blocked": row.bars, "created": row.created.isoformat()} for row in blocks],
        "reports": _plain(reports.values("created", "name", "category", "note", "status")),
        "sanctions": _plain(sanctions.values("created", "kind", "reason", "detail", "until")),
        "leavings": _plain(leavings.values("created", "game")),
    }


def erase(user: User) -> None:
    """The log keeps that something was done, by whom and when, but not to whom or why. A ban keeps its reports."""
    kept = [report.pk for report in held.keep_reports(user)]
    Evidence.objects.filter(author=user, report__in=kept).update(author=None, name="")
    Sanction.objects.filter(kind=Sanction.Kind.DISMISS, report__user=user).update(subject="", reason="")
    Report.objects.filter(pk__in=kept).update(user=None, name="")
    Block.objects.filter(owner=user).delete()
    Block.objects.filter(other=user).delete()
    Leaving.objects.filter(user=user).delete()
    Evidence.objects.filter(author=user).delete()
    Report.objects.filter(user=user).delete()
    Report.objects.filter(reporter=user).update(reporter=None, note="")
    Sanction.objects.filter(user=user).update(user=None, subject="", reason="", detail="", unread=False)


def adopt(guest: User, user: User) -> None:
    """Signing up loses no block, and sheds no report or warning."""
    blocked = Block.objects.filter(owner=user).values("other")
    Block.objects.filter(owner=guest).exclude(other=user).exclude(other__in=blocked).update(owner=user)
    blocking = Block.objects.filter(other=user).values("owner")
    Block.objects.filter(other=guest).exclude(owner=user).exclude(owner__in=blocking).update(other=user)
    Report.objects.filter(user=guest).update(user=user)
    Report.objects.filter(reporter=guest).update(reporter=user)
    Evidence.objects.filter(author=guest).update(author=user)
    if Sanction.objects.filter(user=guest).update(user=user):
        transaction.on_commit(partial(notices.note_unread, user.pk))


def _plain(rows: Any) -> list[dict[str, Any]]:
    return [
        {name: value.isoformat() if isinstance(value, datetime) else value for name, value in row.items()}
        for row in rows
    ]
