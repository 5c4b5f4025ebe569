"""Who may see and change a club. The site's own staff have no rights here: they act through the admin."""

from __future__ import annotations

from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied

from accounts.models import User

from .models import Club, Staff

Visitor = User | AnonymousUser | None


@dataclass(frozen=True, slots=True)
class Rights:
    post: str = ""
    """Their `Staff.Role`, if they have one, even while they cannot use it."""
    sees: bool = False
    judges: bool = False
    """Runs, enters and corrects games, and adds players. Every organiser is a judge too."""
    organises: bool = False


def rights_of(user: Visitor, club: Club) -> Rights:
    if not isinstance(user, User):
        return Rights(sees=not club.closed)
    post = Staff.objects.filter(club=club, user=user).values_list("role", flat=True).first() or ""
    acts = bool(post) and not club.closed and not user.is_banned
    return Rights(post, bool(post) or not club.closed, acts, acts and post == Staff.Role.ORGANISER)


def require_judge(user: Visitor, club: Club) -> None:
    if not rights_of(user, club).judges:
        raise PermissionDenied


def require_organiser(user: Visitor, club: Club) -> None:
    if not rights_of(user, club).organises:
        raise PermissionDenied
