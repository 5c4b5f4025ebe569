from __future__ import annotations

from django.conf import settings as site_settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.text import shown_name
from games import engine

from .tables import Reach, Seat, Table


class Game(models.Model):
    class VoidCause(models.TextChoices):
        """Each label is what the players are told."""

        STAFF = "staff", _("A moderator voided this game.")
        RESTORED = "restored", _("The site was restored from a backup, and this game's cards may have been seen since.")

    table = models.ForeignKey(Table, models.PROTECT, related_name="games", verbose_name=_("table"))
    variant = models.CharField(_("variant"), max_length=16)
    mode = models.CharField(max_length=12, blank=True, default="", db_default="", editable=False)
    """The table's at the deal. Read it through `rules`."""
    public = models.BooleanField(_("public"))
    reach = models.CharField(max_length=8, default=Reach.INVITED.value, editable=False)
    """The table's at the deal, like `public`."""
    rated = models.BooleanField(_("rated"), default=False)
    started = models.DateTimeField(_("started"), default=timezone.now)

    # Secret while the game runs: even the times give away who is awake.
    state = models.TextField(editable=False)
    """The engine's JSON, with its format number. Text keeps it byte for byte on every database."""
    due_at = models.BigIntegerField(null=True, editable=False)
    bot_turns = models.TextField(default="{}", editable=False)
    """JSON: for each bot's seat, when it next thinks."""
    round_starts = models.JSONField(default=list, editable=False)
    breaks = models.JSONField(default=list, editable=False)
    """`[from, to]` in seconds since 1970, in order: the stretches that did not count as time played."""

    finished = models.DateTimeField(_("finished"), null=True, blank=True)
    result = models.CharField(_("result"), max_length=32, blank=True)
    rounds = models.PositiveIntegerField(_("rounds"), default=0)
    seconds = models.PositiveIntegerField(_("seconds played"), default=0)
    void_cause = models.CharField(max_length=16, choices=VoidCause, blank=True, editable=False)
    """Set if the game was voided from outside its table."""
    void_note = models.TextField(blank=True, editable=False)
    """The moderator's reason, for those who played."""

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="game_due"),
            models.Index(fields=["result", "variant", "rated"], name="game_by_result"),
        ]

    def __str__(self) -> str:
        return f"{self.variant} {self.pk}"

    @property
    def rules(self) -> engine.Variant:
        return engine.variant_for(self.variant, self.mode)


class Event(models.Model):
    """Append-only. `body` is the engine's event as JSON, with its audience."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    number = models.PositiveIntegerField()
    body = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_event_a_number")]

    def __str__(self) -> str:
        return f"{self.game_id}.{self.number}"


class Participation(models.Model):
    """One seat's result, or the moderator's part. Written when the game ends, so it never holds a live secret."""

    class Outcome(models.TextChoices):
        WON = "won", _("Won")
        LOST = "lost", _("Lost")
        DRAWN = "drawn", _("Drawn")
        VOID = "void", _("Void")
        MODERATED = "moderated", _("Moderated")

    FORFEITS = ("left", "fouls", "removed")
    """The ways out that score nothing, whatever the side's result."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="participations")
    user = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="participations"
    )
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, blank=True, related_name="participations")
    name = models.CharField(_("name"), max_length=150)
    bot = models.BooleanField(_("bot"), default=False)
    number = models.PositiveSmallIntegerField(_("seat"), null=True, blank=True)
    """Empty for the moderator."""
    role = models.CharField(_("role"), max_length=32, blank=True)
    side = models.CharField(_("side"), max_length=32, blank=True)
    out = models.CharField(_("way out"), max_length=8, blank=True)
    """Empty for a survivor, or killed, voted, left, fouls or removed."""
    fouls = models.PositiveSmallIntegerField(_("fouls"), default=0)
    outcome = models.CharField(_("outcome"), max_length=10, choices=Outcome)
    """The side's result: one who left stays on their side."""
    seconds = models.PositiveIntegerField(_("seconds played"), default=0)
    idle = models.BooleanField(default=False, editable=False)
    """The player never acted or wrote."""
    overlap = models.PositiveIntegerField(default=0, editable=False)
    """How many of those seconds another game had already counted when this one ended."""
    void_unread = models.BooleanField(default=False, editable=False)
    """The game was voided from outside, and the person has not yet put the news away."""

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_player_a_seat")]
        indexes = [models.Index(fields=["user", "-game"])]

    def __str__(self) -> str:
        return self.shown_name

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)

    @property
    def forfeited(self) -> bool:
        return self.out in self.FORFEITS
