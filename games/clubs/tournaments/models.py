from __future__ import annotations

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.clubs.evenings.models import Room
from games.clubs.models import Club, ClubGame, Player, Scored, Season
from games.clubs.names import NAME_LENGTH
from games.clubs.sheets import VOID
from games.models import Table

LATEST_FIRST = (models.F("date").desc(nulls_first=True), "-pk")


class Tournament(Scored):
    club = models.ForeignKey(Club, models.CASCADE, related_name="tournaments")
    name = models.CharField(max_length=NAME_LENGTH)
    date = models.DateField(null=True, blank=True)
    season = models.ForeignKey(Season, models.SET_NULL, null=True, blank=True, related_name="+")
    """A season that its games count in as well."""
    rounds = models.PositiveSmallIntegerField()
    """Before the final, whose games are numbered on from here."""
    hidden_from = models.PositiveSmallIntegerField(null=True, blank=True)
    """Only the club's staff see the results of this round and later ones."""
    revision = models.PositiveIntegerField(default=0, editable=False)
    """Moves with each change that open pages should show."""
    needs_seating = models.BooleanField(default=True, editable=False)
    """The entrants, the pairs or the rounds have changed since the last seating."""
    job = models.UUIDField(null=True, editable=False)
    """The last seating that was asked for."""

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:overview", args=[self.club_id, self.pk])

    def hides(self, number: int) -> bool:
        return self.hidden_from is not None and number >= self.hidden_from


class Entrant(models.Model):
    merge_refusal = _("These two have entered the same tournament. Take one of them out of it first.")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants", db_index=False)
    player = models.ForeignKey(Player, models.RESTRICT, related_name="+")
    withdrawn = models.BooleanField(default=False)

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="one_entrant_a_player")]

    def __str__(self) -> str:
        return self.player.name


class ApartPair(models.Model):
    """Two entrants who never share a table before the final. `one` has the lower id."""

    one = models.ForeignKey(Entrant, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(Entrant, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(fields=["one", "other"], name="one_row_a_pair")]

    def __str__(self) -> str:
        return f"{self.one}, {self.other}"


class Fixture(models.Model):
    """One table of one round."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="fixtures", db_index=False)
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    room = models.OneToOneField(Room, models.SET_NULL, null=True, blank=True, related_name="+")
    result = models.OneToOneField(ClubGame, models.SET_NULL, null=True, blank=True, related_name="fixture")

    class Meta:
        default_permissions = []
        ordering = ["round", "number"]
        constraints = [models.UniqueConstraint(fields=["tournament", "round", "number"], name="one_table_a_number")]

    def __str__(self) -> str:
        return f"{self.round}.{self.number}"

    @property
    def played(self) -> bool:
        """A game that was corrected to void is played again."""
        return self.result is not None and self.result.winner != VOID

    @property
    def open_room(self) -> Room | None:
        return self.room if self.room and self.room.is_open else None

    @property
    def running(self) -> bool:
        return not self.played and self.room is not None and self.room.table.status == Table.Status.PLAYING

    @property
    def begun(self) -> bool:
        """Its seating can no longer change."""
        return self.played or self.running


class Assignment(models.Model):
    """An entrant's seat at a fixture."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="assignments", db_index=False)
    seat = models.PositiveSmallIntegerField()
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="assignments")

    class Meta:
        default_permissions = []
        ordering = ["seat"]
        constraints = [models.UniqueConstraint(fields=["fixture", "seat"], name="one_entrant_a_seat")]

    def __str__(self) -> str:
        return f"{self.fixture_id}.{self.seat}"
