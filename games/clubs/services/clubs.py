"""Founding a club, its staff and its seasons. Callers check rights. Bad input raises ValidationError."""

from __future__ import annotations

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from accounts import limits
from accounts.models import User
from games.clubs.models import Club, ClubReport, Season, Staff
from games.clubs.names import key_of
from games.models import Report
from games.services import writer

from . import roster
from .locking import changing

ORGANISER = Staff.Role.ORGANISER


def found(user: User, name: str, place: str = "", about: str = "") -> Club:
    _check_may_write(user)
    with writer.writing():
        own = Club.objects.filter(staff__user=user, staff__role=ORGANISER, closed=None)
        if same := own.filter(search_key=search_key(name, place)).first():
            return same
        if not limits.allow("found_club", user.pk):
            raise ValidationError(gettext("You have founded several clubs today. Try again tomorrow."))
        club = Club.objects.create(name=name, place=place, about=about, search_key=search_key(name, place))
        Staff.objects.create(club=club, user=user, role=ORGANISER)
        return club


def describe(club: Club, by: User, name: str, place: str, about: str) -> None:
    _check_may_write(by)
    with changing(club):
        Club.objects.filter(pk=club.pk).update(name=name, place=place, about=about, search_key=search_key(name, place))


def search_key(name: str, place: str) -> str:
    return key_of(f"{name} {place}")


def _check_may_write(user: User) -> None:
    if user.is_banned or user.is_muted:
        raise ValidationError(gettext("You cannot name or describe a club while you are muted or banned."))


def can_delete(club: Club) -> bool:
    return not club.games.exists()


def delete(club: Club) -> None:
    """For a club that was founded by mistake."""
    with changing(club):
        if not can_delete(club):
            raise ValidationError(gettext("A club that has games cannot be deleted."))
        club.delete()


def appoint(club: Club, user: User, role: str) -> None:
    with changing(club):
        if role != ORGANISER:
            _check_not_last(club, user)
        Staff.objects.update_or_create(club=club, user=user, defaults={"role": role})


def dismiss(club: Club, user: User) -> None:
    with changing(club):
        _check_not_last(club, user)
        club.staff.filter(user=user).delete()


def _check_not_last(club: Club, user: User) -> None:
    if list(club.staff.filter(role=ORGANISER).values_list("user_id", flat=True)) == [user.pk]:
        raise ValidationError(gettext("A club needs an organiser. Appoint another one first."))


def save_season(season: Season) -> None:
    with changing(season.club):
        season.save()


def delete_season(season: Season) -> None:
    with changing(season.club):
        if season.games.exists():
            raise ValidationError(gettext("A season that has games cannot be deleted."))
        season.delete()


def add_players(club: Club, names: list[str]) -> int:
    """Gives how many were new."""
    with changing(club):
        return len(roster.add_missing(club, names, known=dict(club.players.values_list("key", "pk"))))


def report(club: Club, user: User, note: str) -> None:
    """A second report by one person replaces their first, while that waits."""
    if not limits.allow("report", user.pk):
        raise ValidationError(gettext("You have sent many reports. Try again in an hour."))
    with changing(club):
        ClubReport.objects.update_or_create(
            club=club, reporter=user, status=Report.Status.OPEN, defaults={"name": club.name, "note": note}
        )
