"""A table and the people at it. Columns that end in `_at` hold milliseconds, like the engine's times."""

from __future__ import annotations

from django.conf import settings as site_settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.text import NAME_LENGTH
from games import engine
from games.bots import strengths

TABLE_NAME_LENGTH = 40


class Reach(models.TextChoices):
    """Who can come to a table and see what goes on there."""

    EVERYONE = "everyone"
    SITTERS = "sitters"
    """Listed, with no spectators: anyone who sits down."""
    LINK = "link"
    INVITED = "invited"
    """Private, with no spectators: whoever has the link and sits down."""

    @classmethod
    def of(cls, *, public: bool, spectators: bool) -> Reach:
        if public:
            return cls.EVERYONE if spectators else cls.SITTERS
        return cls.LINK if spectators else cls.INVITED


class Table(models.Model):
    """An evening of successive games. Its row is the lock for everything that happens at it."""

    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        PLAYING = "playing", _("Playing")
        CLOSED = "closed", _("Closed")

    class Kind(models.TextChoices):
        REGULAR = "regular", _("Regular")
        PRACTICE = "practice", _("Practice")
        DEMO = "demo", _("Bots only")
        DEMO_OPEN = "demo_open", _("Bots and one person")

    class Strength(models.TextChoices):
        EASY = strengths.EASY, pgettext_lazy("bots", "Easy")
        NORMAL = strengths.NORMAL, pgettext_lazy("bots", "Normal")
        HARD = strengths.HARD, pgettext_lazy("bots", "Hard")

    DEMO_KINDS = (Kind.DEMO, Kind.DEMO_OPEN)

    code = models.CharField(_("code"), max_length=12, unique=True)
    name = models.CharField(_("name"), max_length=TABLE_NAME_LENGTH, blank=True)
    named_by = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.SET_NULL, null=True, editable=False, related_name="+"
    )
    """Whose words the name is. The table may have passed to someone else since."""
    kind = models.CharField(_("kind"), max_length=12, choices=Kind, default=Kind.REGULAR)
    creator = models.ForeignKey(
        site_settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="tables",
        verbose_name=_("creator"),
    )
    returns_to = models.ForeignKey("Seat", models.SET_NULL, null=True, editable=False, related_name="+")
    """The place of a host who lost the table by being away, and gets it back on returning."""
    home = models.CharField(max_length=200, blank=True, default="", db_default="", editable=False)
    """The path of a page that looks after this room's players and results, such as a club's."""
    round_page = models.CharField(max_length=200, blank=True, default="", db_default="", editable=False)
    """At a tournament's table, where only one game counts: the path that its judge goes back to."""
    created = models.DateTimeField(_("created"), default=timezone.now)

    variant = models.CharField(_("variant"), max_length=16)
    mode = models.CharField(max_length=12, blank=True, default="", db_default="", editable=False)
    """Where it is played and who runs it, if not in the variant's own way. Read it through `rules`."""
    settings = models.JSONField(_("settings"), default=dict, blank=True)
    deck = models.JSONField(_("deck"), default=list, blank=True)
    """The game master's own cards. Citizens fill the other seats, however many have come."""
    public = models.BooleanField(_("public"), default=True)
    spectators = models.BooleanField(_("spectators"), default=True)
    spectator_media = models.BooleanField(_("cameras and voices for spectators"), default=False)
    spectator_chat = models.BooleanField(_("spectators write between games"), default=True)
    bots_make_way = models.BooleanField(_("bots make way for people"), default=True)
    bot_strength = models.CharField(_("strength of the bots"), max_length=8, choices=Strength, default=Strength.NORMAL)

    status = models.CharField(_("status"), max_length=8, choices=Status, default=Status.WAITING)
    closed_reason = models.CharField(_("reason for closing"), max_length=500, blank=True)
    round = models.PositiveIntegerField(_("round"), default=0)
    game = models.ForeignKey("Game", models.SET_NULL, null=True, blank=True, related_name="+")
    """The running game, or else the last one."""
    games_played = models.PositiveIntegerField(_("games played"), default=0)
    first_out = models.JSONField(default=list, blank=True)

    starts_at = models.BigIntegerField(null=True, editable=False)
    """When a full public table starts by itself."""
    times_put_off = models.PositiveSmallIntegerField(default=0, editable=False)
    waits_for = models.ForeignKey("Seat", models.SET_NULL, null=True, editable=False, related_name="+")
    """The one person who is not ready. They lose the seat at `waits_until`, in milliseconds."""
    waits_until = models.BigIntegerField(null=True, editable=False)

    # These two move with every secret tap: never show them, or sort by them.
    version = models.BigIntegerField(default=0, editable=False)
    active_at = models.BigIntegerField(default=0, editable=False)
    due_at = models.BigIntegerField(null=True, editable=False)
    """When the table next needs looking after, apart from its game's clock."""

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")
        indexes = [
            models.Index(fields=["status", "public"]),
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="table_due"),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "variant"],
                condition=Q(kind__in=["demo", "demo_open"]) & ~Q(status="closed"),
                name="one_demo_table_of_a_kind",
            )
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    @property
    def rules(self) -> engine.Variant:
        return engine.variant_for(self.variant, self.mode)


class Seat(models.Model):
    """A place on the roster. It outlasts its games, and is kept when its holder leaves."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    user = models.ForeignKey(
        site_settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    """Empty for a bot, and for someone in a room with no device."""
    name = models.CharField(_("name"), max_length=max(NAME_LENGTH, 150))
    bot = models.BooleanField(_("bot"), default=False)
    position = models.PositiveIntegerField(_("position"))
    ready = models.BooleanField(_("ready"), default=False)
    left = models.BooleanField(_("left"), default=False)
    barred = models.BooleanField(_("barred"), default=False)
    away_at = models.BigIntegerField(null=True, editable=False)
    """When the holder's last socket closed, or an outage since then ended. Empty while they are connected."""
    nearby_until = models.BigIntegerField(default=0, editable=False)
    """Until this moment, in milliseconds, the holder counts as being on another page of the table."""

    number = models.PositiveSmallIntegerField(_("seat"), null=True, blank=True)
    """The seat in the table's running or last game."""
    dealt_as = models.JSONField(null=True, editable=False)
    """The holder's name and looks at the deal. The running game shows these, so that a change carries no signal."""
    moderates = models.BooleanField(_("moderates"), default=False)
    moderated_for = models.BigIntegerField(null=True, editable=False)
    """The game's time played when this moderator handed it to the site."""
    wants_automatic = models.BooleanField(default=False, editable=False)
    active_round = models.PositiveIntegerField(default=0, editable=False)
    """The last round of the running game in which the holder showed that they are there."""
    idle = models.BooleanField(default=False, editable=False)
    """The holder is being asked whether they are there. Only they may know it."""

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint(fields=["table", "user"], name="one_seat_a_person")]

    def __str__(self) -> str:
        return self.name


class FormerHolder(models.Model):
    """A device or account that a place was moved away from."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="former_holders")
    user = models.ForeignKey(site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    last_game = models.BigIntegerField(null=True)
    """The id of the last game that it may open. Empty for the host, who runs one evening from two devices."""

    def __str__(self) -> str:
        return f"{self.user_id} at {self.seat_id}"


class PlaceRequest(models.Model):
    """Someone asks to take over a seat, or the console, on their own device."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="requests")
    user = models.ForeignKey(site_settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    votes = models.JSONField(default=list, blank=True)
    """Pairs of a person's id and their answer, where the room decides."""

    def __str__(self) -> str:
        return f"{self.user_id} for {self.seat_id}"


class Receipt(models.Model):
    """A message that was carried out, so that sending it again counts once."""

    key = models.CharField(max_length=96, primary_key=True)
    at = models.BigIntegerField()

    def __str__(self) -> str:
        return self.key
