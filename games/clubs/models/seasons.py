from __future__ import annotations

from decimal import Decimal

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrPromise

from games.clubs.names import NAME_LENGTH
from games.clubs.points import PRESETS, SETTINGS, SPORT, Scoring

from .clubs import Club


def _points(name: StrPromise, default: Decimal) -> models.DecimalField[Decimal, Decimal]:
    return models.DecimalField(name, max_digits=4, decimal_places=2, default=default)


class Scored(models.Model):
    """The points of a season or a tournament."""

    win = _points(_("a win"), SPORT.win)
    loss = _points(_("a loss"), SPORT.loss)
    draw = _points(_("a draw"), SPORT.draw)
    best_move_2 = _points(_("a best move with two black seats"), SPORT.best_move_2)
    best_move_3 = _points(_("a best move with three black seats"), SPORT.best_move_3)
    removal = _points(_("being removed"), SPORT.removal)
    compensation = _points(_("compensation for being killed first"), SPORT.compensation)

    class Meta:
        abstract = True

    @property
    def scoring(self) -> Scoring:
        return Scoring(**{name: getattr(self, name) for name in SETTINGS})

    @property
    def preset(self) -> str:
        """Empty for points of the club's own."""
        return next((key for key, scoring in PRESETS.items() if scoring == self.scoring), "")


class Season(Scored):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(pgettext_lazy("of a thing", "name"), max_length=NAME_LENGTH)
    starts = models.DateField(_("first day"), null=True, blank=True)
    ends = models.DateField(_("last day"), null=True, blank=True)
    least_games = models.PositiveSmallIntegerField(_("least number of games"), default=0)

    class Meta:
        default_permissions = []
        ordering = [models.F("starts").desc(nulls_last=True), "-pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:season", args=[self.club_id, self.pk])
