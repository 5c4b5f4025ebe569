from __future__ import annotations

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.clubs.names import LABEL_LENGTH
from games.clubs.sheets import ZERO
from games.models import Game

from .clubs import PERSON, Club
from .imports import Import
from .roster import Player
from .seasons import Season

NOTE_LENGTH = 200


class ClubGame(models.Model):
    """A finished game as the club counts it. Corrections change this, and never the site's own record of it."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="games", db_index=False)
    season = models.ForeignKey(Season, models.SET_NULL, null=True, blank=True, related_name="games")
    label = models.CharField(max_length=LABEL_LENGTH)
    date = models.DateField(null=True, blank=True)
    winner = models.CharField(max_length=32)
    """A side's key, `draw`, or `void` for a game that does not count."""
    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    """Set if it was played on the site."""
    hidden = models.BooleanField(default=False)
    """Only the club's staff see it, as in a tournament's last rounds."""
    origin = models.CharField(max_length=64, blank=True, editable=False)
    """Stands for the file's rows or the form that it came from, so that they add nothing a second time."""
    batch = models.ForeignKey(Import, models.SET_NULL, null=True, blank=True, related_name="games")
    recorded = models.DateTimeField(default=timezone.now)
    recorded_by = models.ForeignKey(PERSON, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        default_permissions = []
        indexes = [models.Index(fields=["club", "date"]), models.Index(fields=["club", "origin"])]

    def __str__(self) -> str:
        return self.label

    def get_absolute_url(self) -> str:
        return reverse("clubs:game", args=[self.club_id, self.pk])

    @property
    def from_file(self) -> bool:
        """Such a game may hold only some of its seats."""
        return self.batch_id is not None


class GameRow(models.Model):
    """A stored `sheets.Row`."""

    merge_refusal = _("These two played in the same game, so they are not one person.")

    game = models.ForeignKey(ClubGame, models.CASCADE, related_name="rows", db_index=False)
    player = models.ForeignKey(Player, models.RESTRICT, related_name="rows")
    seat = models.PositiveSmallIntegerField()
    role = models.CharField(max_length=32)
    extra = models.DecimalField(max_digits=4, decimal_places=2, default=ZERO)
    first_killed = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    best_move = models.CharField(max_length=16, blank=True)
    """Seats, with spaces between."""
    own_win = models.BooleanField(default=False)

    class Meta:
        default_permissions = []
        constraints = [
            models.UniqueConstraint(fields=["game", "seat"], name="one_row_a_seat"),
            models.UniqueConstraint(fields=["game", "player"], name="one_row_a_player"),
        ]

    def __str__(self) -> str:
        return f"{self.game_id}.{self.seat}"


class Correction(models.Model):
    """Append-only."""

    game = models.ForeignKey(ClubGame, models.CASCADE, related_name="corrections")
    created = models.DateTimeField(default=timezone.now)
    by = models.ForeignKey(PERSON, models.SET_NULL, null=True, related_name="+")
    reason = models.CharField(max_length=NOTE_LENGTH, blank=True)
    changes = models.JSONField()
    """A list of `{"seat", "field", "old", "new"}`. The seat is null for a field of the game itself."""

    class Meta:
        default_permissions = []
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"{self.game_id}.{self.pk}"
