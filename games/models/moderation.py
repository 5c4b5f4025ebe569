"""Reports, the log of what staff did, people's own blocks, and the site's switches."""

from __future__ import annotations

import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.text import shown_name

from .chat import MESSAGE_LENGTH
from .games import Game
from .setups import SavedSetup
from .tables import Table

REASON_LENGTH = 500
NOTICE_LENGTH = 300
PERSON = settings.AUTH_USER_MODEL


class Report(models.Model):
    class Category(models.TextChoices):
        ABUSE = "abuse", _("Insults, threats or hate")
        SPAM = "spam", _("Spam or advertising")
        CHEATING = "cheating", _("Cheating or spoiling the game")
        NAME = "name", _("An offensive name or picture")
        OTHER = "other", _("Something else")

    class Status(models.TextChoices):
        OPEN = "open", _("Waiting for a moderator")
        HANDLED = "handled", _("Acted on")
        DISMISSED = "dismissed", _("Dismissed")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    """Gaps in a running number would let staff count the reports that are held back."""
    created = models.DateTimeField(_("reported"), default=timezone.now, db_index=True)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    category = models.CharField(_("category"), max_length=10, choices=Category)
    reporter = models.ForeignKey(PERSON, models.SET_NULL, null=True, related_name="+", verbose_name=_("reported by"))
    user = models.ForeignKey(PERSON, models.SET_NULL, null=True, related_name="+", verbose_name=_("person"))
    name = models.CharField(_("name"), max_length=150)
    """What the reported person was called at the time."""
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="+", verbose_name=_("table"))
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+", verbose_name=_("game"))
    setup = models.ForeignKey(SavedSetup, models.SET_NULL, null=True, related_name="+")
    """The one whose name is reported. `text` is a copy of that name."""
    secret = models.BooleanField(default=False)
    """Staff learn nothing of it while its game runs."""
    message_key = models.CharField(max_length=24, blank=True)
    text = models.CharField(_("message"), max_length=MESSAGE_LENGTH, blank=True)
    note = models.CharField(max_length=REASON_LENGTH, blank=True)
    """The reporter's own words may name a role, so they are secret while the game runs."""

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        default_permissions = ["view"]
        indexes = [models.Index(fields=["status", "created"])]

    def __str__(self) -> str:
        return gettext("Report on %(name)s") % {"name": shown_name(self.name)}


class Evidence(models.Model):
    """A copy of one line of chat, which outlives the chat itself."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="evidence")
    key = models.CharField(max_length=24)
    author = models.ForeignKey(PERSON, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=150)
    number = models.PositiveSmallIntegerField(null=True)
    channel = models.CharField(max_length=32)
    text = models.CharField(max_length=MESSAGE_LENGTH)
    created = models.DateTimeField()

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return self.key


class Sanction(models.Model):
    """One thing that a member of staff did, and why."""

    class Kind(models.TextChoices):
        WARN = "warn", _("Warn")
        MUTE = "mute", _("Mute")
        UNMUTE = "unmute", _("Lift the mute")
        BAN = "ban", _("Ban")
        UNBAN = "unban", _("Lift the ban")
        RENAME = "rename", _("Rename")
        GRANT_CITY = "grant_city", _("Grant City")
        REVOKE_CITY = "revoke_city", _("Take back the City grant")
        REMOVE_MESSAGE = "remove_message", _("Remove the message")
        CLEAR_SETUP = "clear_setup", _("Remove the setup's name")
        UNSEAT = "unseat", _("Remove from the table")
        CLOSE_TABLE = "close_table", _("Close the table")
        VOID_GAME = "void_game", _("Void the game")
        DISMISS = "dismiss", _("Dismiss the report")
        SWITCH = "switch", _("Change the switches")
        CLOSE_CLUB = "close_club", _("Close the club")
        REOPEN_CLUB = "reopen_club", _("Reopen the club")
        RENAME_CLUB = "rename_club", _("Rename the club")
        HAND_OVER_CLUB = "hand_over_club", _("Give the club an organiser")
        DISMISS_CLUB = "dismiss_club", _("Dismiss the report on a club")

    created = models.DateTimeField(_("when"), default=timezone.now)
    kind = models.CharField(_("action"), max_length=16, choices=Kind)
    moderator = models.ForeignKey(PERSON, models.SET_NULL, null=True, related_name="+")
    moderator_name = models.CharField(_("done by"), max_length=150)
    reason = models.CharField(_("reason"), max_length=REASON_LENGTH)
    subject = models.CharField(_("subject"), max_length=150, blank=True)
    """The person's name or the table's code at the time."""
    detail = models.CharField(_("details"), max_length=REASON_LENGTH, blank=True)
    until = models.DateTimeField(_("until"), null=True)
    user = models.ForeignKey(PERSON, models.SET_NULL, null=True, related_name="+", verbose_name=_("person"))
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="+", verbose_name=_("table"))
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+", verbose_name=_("game"))
    report = models.ForeignKey(Report, models.SET_NULL, null=True, related_name="sanctions", verbose_name=_("report"))
    unread = models.BooleanField(_("not read yet"), default=False)
    """The person is shown it until they say that they have read it."""

    class Meta:
        verbose_name = _("log entry")
        verbose_name_plural = _("moderation log")
        default_permissions = ["view"]
        permissions = [
            ("warn", "Can warn a person"),
            ("mute", "Can mute a person"),
            ("ban", "Can ban a person"),
            ("rename", "Can rename a person"),
            ("grant_city", "Can grant City"),
            ("remove_message", "Can remove a message"),
            ("clear_setup", "Can remove a setup's name"),
            ("unseat", "Can remove a person from a table"),
            ("close_table", "Can close a table"),
            ("void_game", "Can void a game"),
            ("dismiss", "Can dismiss a report"),
            ("switch", "Can change the site's switches"),
        ]

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.subject}" if self.subject else self.get_kind_display()


class HeldSanction(models.Model):
    """A ban or a mute, held against one email address or social login, so that it outlasts the account."""

    digest = models.CharField(max_length=64, db_index=True)
    """A keyed hash, from which the address cannot be read."""
    kind = models.CharField(max_length=16)
    until = models.DateTimeField()
    user = models.ForeignKey(PERSON, models.SET_NULL, null=True, related_name="+")
    reports = models.ManyToManyField(Report, related_name="holds")
    """The reports on a banned account that was deleted. They go when the ban ends."""

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return f"{self.kind} until {self.until}"


class Block(models.Model):
    """Someone whom a person has muted for themselves, and perhaps blocked too."""

    owner = models.ForeignKey(PERSON, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(PERSON, models.CASCADE, related_name="+")
    bars = models.BooleanField(default=False)
    """A block, which also keeps them from the owner's tables."""
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(fields=["owner", "other"], name="one_block_a_pair")]

    def __str__(self) -> str:
        return f"{self.owner_id} of {self.other_id}"


class Leaving(models.Model):
    """A living player left a rated game, or fouled out of it."""

    user = models.ForeignKey(PERSON, models.CASCADE, related_name="+")
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    created = models.DateTimeField()

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return f"{self.user_id} from {self.game_id}"


class Switches(models.Model):
    """One row at most. With none, everything is open."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    signups_closed = models.BooleanField(default=False)
    games_stopped = models.BooleanField(default=False)
    notice = models.CharField(max_length=NOTICE_LENGTH, blank=True)

    class Meta:
        default_permissions = []
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_row_of_switches")]

    def __str__(self) -> str:
        return "switches"
