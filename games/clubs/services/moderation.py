"""What the site's moderators can do to a club. Each action is logged, which checks the right to it."""

from __future__ import annotations

from django.utils import timezone

from accounts.models import User
from games.clubs.models import Club, ClubReport, Staff
from games.models import Report, Sanction
from games.services.moderation.sanctions import Decision

from .clubs import search_key
from .locking import changing

Kind = Sanction.Kind


def _set(decision: Decision, kind: Kind, club: Club, detail: str = "", **columns: object) -> None:
    decision.log_about(kind, club.name, detail)
    Club.objects.filter(pk=club.pk).update(**columns)
    if kind != Kind.REOPEN_CLUB:
        club.reports.filter(status=Report.Status.OPEN).update(status=Report.Status.HANDLED)


def close(decision: Decision, club: Club) -> None:
    with changing(club):
        _set(decision, Kind.CLOSE_CLUB, club, closed=timezone.now(), closed_reason=decision.reason)


def reopen(decision: Decision, club: Club) -> None:
    with changing(club):
        _set(decision, Kind.REOPEN_CLUB, club, closed=None, closed_reason="")


def rename(decision: Decision, club: Club, name: str) -> None:
    with changing(club):
        _set(decision, Kind.RENAME_CLUB, club, name, name=name, search_key=search_key(name, club.place))


def hand_over(decision: Decision, club: Club, account: User) -> None:
    with changing(club):
        _set(decision, Kind.HAND_OVER_CLUB, club, f"#{account.pk}")
        Staff.objects.update_or_create(club=club, user=account, defaults={"role": Staff.Role.ORGANISER})


def dismiss(decision: Decision, report: ClubReport) -> None:
    with changing(report.club):
        decision.log_about(Kind.DISMISS_CLUB, report.name)
        ClubReport.objects.filter(pk=report.pk).update(status=Report.Status.DISMISSED)
