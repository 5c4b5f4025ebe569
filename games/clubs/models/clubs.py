from __future__ import annotations

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.clubs.names import NAME_LENGTH
from games.models import Report
from games.models.moderation import REASON_LENGTH

ABOUT_LENGTH = 1000
PERSON = settings.AUTH_USER_MODEL


class Club(models.Model):
    name = models.CharField(pgettext_lazy("of a thing", "name"), max_length=NAME_LENGTH)
    place = models.CharField(_("where it meets"), max_length=NAME_LENGTH, blank=True)
    about = models.TextField(_("about the club"), max_length=ABOUT_LENGTH, blank=True)
    search_key = models.TextField(default="", editable=False)
    """The name and the place in small letters: SQLite ignores case in ASCII only."""
    founded = models.DateTimeField(_("founded"), default=timezone.now)
    closed = models.DateTimeField(pgettext_lazy("a club", "closed"), null=True, blank=True)
    """Set by the site's moderators. Only its own staff can then see it, and nobody can change it."""
    closed_reason = models.CharField(_("reason"), max_length=REASON_LENGTH, blank=True)

    class Meta:
        verbose_name = pgettext_lazy("organisation", "club")
        verbose_name_plural = _("clubs")
        default_permissions = ["view"]
        permissions = [("close_club", "Can close, reopen, rename and hand over a club")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:home", args=[self.pk])


class Staff(models.Model):
    class Role(models.TextChoices):
        ORGANISER = "organiser", _("Organiser")
        JUDGE = "judge", _("Judge")

    club = models.ForeignKey(Club, models.CASCADE, related_name="staff", db_index=False)
    user = models.ForeignKey(PERSON, models.CASCADE, related_name="+")
    role = models.CharField(max_length=12, choices=Role)
    since = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = []
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_post_a_person")]

    def __str__(self) -> str:
        return str(self.user)


class ClubReport(models.Model):
    """Someone finds a club's name, or other words on its pages, offensive."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="reports")
    name = models.CharField(_("name when reported"), max_length=NAME_LENGTH)
    reporter = models.ForeignKey(PERSON, models.SET_NULL, null=True, related_name="+", verbose_name=_("reported by"))
    note = models.CharField(_("details"), max_length=REASON_LENGTH, blank=True)
    created = models.DateTimeField(_("reported"), default=timezone.now)
    status = models.CharField(_("status"), max_length=10, choices=Report.Status, default=Report.Status.OPEN)

    class Meta:
        verbose_name = _("report on a club")
        verbose_name_plural = _("reports on clubs")
        default_permissions = ["view"]

    def __str__(self) -> str:
        return self.name
