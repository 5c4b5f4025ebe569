from __future__ import annotations

import datetime
import uuid
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy

from games.clubs.models import Club, ClubGame, Player, Season
from games.clubs.models.clubs import ABOUT_LENGTH, PERSON
from games.clubs.names import LABEL_LENGTH, NAME_LENGTH
from games.models import Game, Seat, Table
from games.texts.guides import guide_for

MOST_HOURS = datetime.timedelta(hours=24)


class Evening(models.Model):
    """A meeting that is announced for a date."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="evenings")
    uid = models.UUIDField(default=uuid.uuid4, editable=False)
    """Names it in people's calendars."""
    name = models.CharField(pgettext_lazy("of a thing", "name"), max_length=NAME_LENGTH, blank=True)
    variant = models.CharField(max_length=16)
    starts = models.DateTimeField()
    zone = models.CharField(max_length=64, default="UTC")
    """Where it takes place. Its games get their date there."""
    hours = models.PositiveSmallIntegerField(default=4)
    place = models.CharField(max_length=2 * NAME_LENGTH, blank=True)
    about = models.TextField(max_length=ABOUT_LENGTH, blank=True)
    cancelled = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    """Counts its changes, so that a calendar takes the newer file."""

    class Meta:
        default_permissions = []
        ordering = ["starts", "pk"]

    def __str__(self) -> str:
        return self.name or gettext("Club evening")

    def get_absolute_url(self) -> str:
        return reverse("evenings:evening", args=[self.club_id, self.pk])

    @property
    def local_start(self) -> datetime.datetime:
        return self.starts.astimezone(ZoneInfo(self.zone))

    @property
    def ends(self) -> datetime.datetime:
        return self.starts + datetime.timedelta(hours=self.hours)

    @property
    def takes_sign_ups(self) -> bool:
        return not self.cancelled and timezone.now() < self.ends


class SignUp(models.Model):
    """A player of the roster, or an account that is not on it."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="sign_ups")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    user = models.ForeignKey(PERSON, models.CASCADE, null=True, related_name="+")

    class Meta:
        default_permissions = []
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["evening", "player"], name="one_sign_up_a_player"),
            models.UniqueConstraint(fields=["evening", "user"], name="one_sign_up_an_account"),
            models.CheckConstraint(condition=Q(player=None) ^ Q(user=None), name="sign_up_of_one"),
        ]

    def __str__(self) -> str:
        return self.player.name if self.player else self.user.name if self.user else ""


class Room(models.Model):
    """A table whose games count in a club."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="rooms")
    table = models.OneToOneField(Table, models.CASCADE, related_name="+")
    evening = models.ForeignKey(Evening, models.SET_NULL, null=True, blank=True, related_name="rooms")
    after_game = models.BigIntegerField(default=0)
    """The id of the last game that was finished there before it became the club's."""
    zone = models.CharField(max_length=64, default="UTC")
    # These three are given to each of its games.
    season = models.ForeignKey(Season, models.SET_NULL, null=True, blank=True, related_name="+")
    label = models.CharField(max_length=LABEL_LENGTH, blank=True)
    hidden = models.BooleanField(default=False)
    one_game = models.BooleanField(default=False)
    """It is for one game with given players, as a tournament's table is."""
    back_to = models.CharField(max_length=200, blank=True)
    """The path of the page that it was opened from, where that is not an evening's."""

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return self.label or str(self.pk)

    def get_absolute_url(self) -> str:
        return reverse("evenings:room", args=[self.club_id, self.pk])

    @property
    def variant_name(self) -> str:
        return guide_for(self.table.rules).name

    @property
    def is_open(self) -> bool:
        return self.table.status != Table.Status.CLOSED

    def club_games(self) -> QuerySet[ClubGame]:
        """Oldest first, with any that has since been made void."""
        return ClubGame.objects.filter(club_id=self.club_id, game__table_id=self.table_id).order_by("pk")


class Chair(models.Model):
    """Which player of the roster a place in a room belongs to, whatever device holds it."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return f"{self.seat_id} for {self.player_id}"


class Counted(models.Model):
    """A game that has been given to a club. It outlasts the club's record, so that a deleted one does not come back."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return str(self.game_id)
