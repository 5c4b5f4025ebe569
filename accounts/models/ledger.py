from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models.user import User


class LedgerEntry(models.Model):
    """One change to a person's rating, XP and coins. Append-only: the balances are the sum of these."""

    class Kind(models.TextChoices):
        GAME = "game", _("Game")
        REVERSAL = "reversal", _("Voided game")
        PURCHASE = "purchase", _("Purchase")

    user = models.ForeignKey(User, models.CASCADE, related_name="ledger", db_index=False, verbose_name=_("user"))
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    subject = models.CharField(_("game or item"), max_length=48)
    rated = models.BooleanField(_("rated"), default=False)
    rating = models.IntegerField(_("rating"), default=0)
    xp = models.IntegerField(_("experience"), default=0)
    coins = models.IntegerField(_("coins"), default=0)
    working = models.JSONField(_("working"), default=dict, blank=True)
    """The figures that the amounts came from, to explain them by."""
    created = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name = _("ledger entry")
        verbose_name_plural = _("ledger entries")
        constraints = [models.UniqueConstraint(fields=["user", "kind", "subject"], name="one_entry_a_subject")]

    def __str__(self) -> str:
        return f"{self.kind} {self.subject}"
