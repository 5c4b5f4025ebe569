"""What a moderator is asked before an action. Each form's fields, less the reason, are the action's arguments."""

from __future__ import annotations

from datetime import timedelta
from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.text import NAME_LENGTH, clean_name, clean_text
from games.models.moderation import NOTICE_LENGTH, REASON_LENGTH
from games.services.moderation import switches

HOURS = [("1", _("1 hour")), ("24", _("1 day")), ("72", _("3 days")), ("168", _("7 days")), ("720", _("30 days"))]


def _length(hours: str) -> timedelta | None:
    return None if hours == "always" else timedelta(hours=int(hours))


class ReasonForm(forms.Form):
    reason = forms.CharField(label=_("Reason"), max_length=REASON_LENGTH, widget=forms.Textarea({"rows": 3}))
    field_order = ["length", "name", "signups_closed", "games_stopped", "notice", "reason"]

    def __init__(self, data: Any, targets: list[Any]) -> None:
        super().__init__(data)
        self.targets = targets

    def clean_reason(self) -> str:
        if not (reason := clean_text(self.cleaned_data["reason"], REASON_LENGTH)):
            raise forms.ValidationError(_("Give a reason."))
        return reason


class MuteForm(ReasonForm):
    length = forms.TypedChoiceField(
        label=_("For how long"), choices=HOURS, coerce=_length, initial="1", widget=forms.RadioSelect
    )


class BanForm(ReasonForm):
    length = forms.TypedChoiceField(
        label=_("For how long"),
        choices=[*HOURS, ("always", _("For good"))],
        coerce=_length,
        initial="24",
        widget=forms.RadioSelect,
    )


class RenameForm(ReasonForm):
    name = forms.CharField(label=_("New name"), max_length=NAME_LENGTH)

    def clean_name(self) -> str:
        if len(self.targets) > 1:
            raise forms.ValidationError(_("Rename one person at a time."))
        name = self.cleaned_data["name"]
        return clean_name(name) if self.targets[0].is_guest else str(get_adapter().clean_username(name))


class SwitchesForm(ReasonForm):
    signups_closed = forms.BooleanField(label=_("Close sign-ups"), required=False)
    games_stopped = forms.BooleanField(label=_("Stop new games"), required=False)
    notice = forms.CharField(
        label=_("Notice on every page"), max_length=NOTICE_LENGTH, required=False, widget=forms.Textarea({"rows": 2})
    )

    def __init__(self, data: Any, targets: list[Any]) -> None:
        super().__init__(data, targets)
        self.initial = switches.stored()._asdict()

    def clean_notice(self) -> str:
        return clean_text(self.cleaned_data["notice"], NOTICE_LENGTH)
