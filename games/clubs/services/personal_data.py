"""What clubs hold about an account: for its export, and when it is deleted."""

from __future__ import annotations

from typing import Any

from django.db.models import F
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts.models import User
from games.clubs.models import ClubGame, ClubReport, Correction, GameRow, LinkRequest, Player, Staff
from games.services.personal_data import exporting

from .locking import changing

ORGANISER = Staff.Role.ORGANISER


@receiver(exporting)
def export(user: User, **kwargs: Any) -> dict[str, Any]:
    club_name = F("club__name")
    rows = GameRow.objects.filter(player__user=user, game__hidden=False).order_by("game_id")
    seat = ("seat", "role", "extra", "first_killed", "removed", "best_move", "own_win")
    game = {name: F(f"game__{name}") for name in ("label", "date", "winner")}
    parts: dict[str, Any] = {
        "club_posts": Staff.objects.filter(user=user).values("role", "since", club_name=club_name),
        "club_entries": Player.objects.filter(user=user).values("name", "active", club_name=club_name),
        "club_games": rows.values(*seat, **game, club_name=F("game__club__name")),
        "club_link_requests": LinkRequest.objects.filter(user=user).values(
            "created", name=F("player__name"), club_name=F("player__club__name")
        ),
        "club_games_recorded": ClubGame.objects.filter(recorded_by=user).values(
            "label", "recorded", club_name=club_name
        ),
        "club_corrections": Correction.objects.filter(by=user).values(
            "created", "reason", label=F("game__label"), club_name=F("game__club__name")
        ),
        "club_reports": ClubReport.objects.filter(reporter=user).values("created", "name", "note", "status"),
    }
    return {name: list(part) for name, part in parts.items()}


@receiver(pre_delete, sender=User)
def leave_clubs(instance: User, **kwargs: Any) -> None:
    """Roster entries and results are the club's, and stay. A club's last organiser is followed by its oldest judge.

    With no judge, the site's moderators can hand the club to someone. One that has no players is simply deleted.
    """
    if instance.is_guest:
        return
    ClubReport.objects.filter(reporter=instance).update(note="")
    for post in Staff.objects.filter(user=instance, role=ORGANISER).select_related("club").order_by("club_id"):
        with changing(post.club):
            others = post.club.staff.exclude(user=instance).order_by("-role", "since", "pk")
            if heir := others.first():
                others.filter(pk=heir.pk).update(role=ORGANISER)
            elif not post.club.players.exists():
                post.club.delete()
