"""Forms for a club, its staff and its roster."""

from __future__ import annotations

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.text import clean_text, name_key
from games.clubs.models import Player, Staff
from games.clubs.models.clubs import ABOUT_LENGTH
from games.clubs.names import NAME_LENGTH, tidy_name
from games.models.moderation import REASON_LENGTH

from .fields import LineField

MOST_NAMES_AT_ONCE = 200


class ClubForm(forms.Form):
    name = LineField(label=_("The club's name"), max_length=NAME_LENGTH)
    place = LineField(
        label=_("Where it meets"), max_length=NAME_LENGTH, required=False, help_text=_("A city is enough.")
    )
    about = forms.CharField(
        label=_("About the club"),
        max_length=ABOUT_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 4}),
        help_text=_("When you play, and how a newcomer can join. Anyone can read it."),
    )

    def clean_about(self) -> str:
        return "\n".join(clean_text(line, ABOUT_LENGTH) for line in self.cleaned_data["about"].splitlines())


class AccountField(LineField):
    def __init__(self, **options: Any) -> None:
        widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "none"})
        super().__init__(max_length=150, widget=widget, **options)

    def clean(self, value: Any) -> User:
        name = super().clean(value)
        # SQLite ignores case in ASCII only.
        alike = User.objects.filter(username_key=name_key(name), is_guest=False, is_active=True)
        if user := next((user for user in alike if user.username.casefold() == name.casefold()), None):
            return user
        raise forms.ValidationError(gettext("No account has that name."))


class StaffForm(forms.Form):
    account = AccountField(label=_("Their name on this site"))
    post = forms.ChoiceField(label=_("Post"), choices=Staff.Role.choices, initial=Staff.Role.JUDGE)


class ReportForm(forms.Form):
    note = LineField(
        label=_("What is wrong?"), max_length=REASON_LENGTH, required=False, widget=forms.Textarea({"rows": 3})
    )


class NamesForm(forms.Form):
    names = forms.CharField(
        label=_("Names, one on each line"),
        widget=forms.Textarea({"rows": 3}),
        help_text=_("Players need no account. Anyone can read the roster, so use the names that they play under."),
    )

    def clean_names(self) -> list[str]:
        lines = [line for line in self.cleaned_data["names"].splitlines() if line.strip()]
        if len(lines) > MOST_NAMES_AT_ONCE:
            raise forms.ValidationError(gettext("Add %(most)d names at most at a time.") % {"most": MOST_NAMES_AT_ONCE})
        return [tidy_name(line) for line in lines]


class PlayerForm(forms.Form):
    name = LineField(label=_("Name"), max_length=NAME_LENGTH)
    active = forms.BooleanField(
        label=_("Still plays here"),
        required=False,
        help_text=_("A former player keeps their results, and is not offered when players are picked."),
    )


class MergeForm(forms.Form):
    other = forms.ModelChoiceField(Player.objects.none(), label=_("The other entry"))

    def __init__(self, kept: Player, data: Any) -> None:
        super().__init__(data)
        field = self.fields["other"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = kept.club.players.exclude(pk=kept.pk)
