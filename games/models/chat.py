from __future__ import annotations

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .games import Game
from .tables import Seat, Table

MESSAGE_LENGTH = 400


class ChatMessage(models.Model):
    key = models.CharField(max_length=24, unique=True)
    """What viewers know a message by. A running number would let them count the secret ones."""
    table = models.ForeignKey(Table, models.CASCADE, related_name="messages")
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="messages")
    """The game that was running when it was written."""
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, blank=True, related_name="+")
    name = models.CharField(_("name"), max_length=150, blank=True)
    number = models.PositiveSmallIntegerField(_("seat"), null=True, blank=True)
    spectator = models.BooleanField(default=False, editable=False)
    """Written by someone with no place at the table."""
    channel = models.CharField(_("channel"), max_length=32, default="table")
    audience = models.JSONField(default=list, blank=True)
    """The seats that a team's message reached."""
    reach = models.CharField(max_length=8, blank=True, editable=False)
    """Later arrivals read it while the table has this reach. Empty for what belongs to a game that was not open."""
    readers = models.JSONField(default=list, editable=False)
    """The places that were at the table, unless its reach is everyone."""
    text = models.CharField(_("text"), max_length=MESSAGE_LENGTH, blank=True)
    notice = models.CharField(max_length=16, blank=True)
    """The key of something that the site tells the table, in place of a text."""
    removed = models.BooleanField(_("removed"), default=False)
    created = models.DateTimeField(_("written"), default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("message")
        verbose_name_plural = _("messages")

    def __str__(self) -> str:
        return self.key
