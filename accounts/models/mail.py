from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Mail(models.Model):
    """An email that waits to be sent, or that could not be. One that was sent leaves no row."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    created = models.DateTimeField(_("written"), default=timezone.now)
    recipient = models.CharField(_("recipient"), max_length=320)
    subject = models.TextField(_("subject"))
    body = models.TextField(editable=False)
    """Holds links that open the account: never show or log it. Emptied when the site gives up."""
    due = models.DateTimeField(_("next try"), null=True, default=timezone.now, db_index=True)
    """Empty once the site has given up."""
    tries = models.PositiveSmallIntegerField(_("tries"), default=0)
    error = models.CharField(_("last error"), max_length=200, blank=True)

    class Meta:
        verbose_name = _("unsent email")
        verbose_name_plural = _("unsent emails")
        default_permissions = ["view"]

    def __str__(self) -> str:
        return self.subject
