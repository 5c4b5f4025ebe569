"""An evening's announcement, and the players of a room."""

from __future__ import annotations

import datetime
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.text import clean_text
from games.clubs import selectors
from games.clubs.forms.fields import DayField, LineField
from games.clubs.models import Club, Player, Season
from games.clubs.models.clubs import ABOUT_LENGTH
from games.clubs.names import NAME_LENGTH, tidy_name
from games.clubs.services import clubs
from games.system import randomness

from .models import MOST_HOURS, Evening
from .ways import USUAL, ways

MOST_NEWCOMERS = 40


@cache
def zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC")


class VariantField(forms.ChoiceField):
    def __init__(self) -> None:
        super().__init__(label=_("Variant"), initial=USUAL, choices=lambda: [(k, w.name) for k, w in ways().items()])


class OwnZoneField(forms.CharField):
    """The browser's time zone, which dates a room's games."""

    def __init__(self) -> None:
        super().__init__(required=False, widget=forms.HiddenInput({"data-own-zone": True}))

    def to_python(self, value: Any) -> str:
        return value if value in zones() else "UTC"


class EveningForm(forms.Form):
    name = LineField(label=pgettext_lazy("of a thing", "Name"), max_length=NAME_LENGTH, required=False)
    variant = VariantField()
    day = DayField(label=_("Date"))
    time = forms.TimeField(label=_("Starts at"), widget=forms.TimeInput({"type": "time"}, format="%H:%M"))
    zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=lambda: [(zone, zone.replace("_", " ")) for zone in zones()],
        help_text=_("Where the evening takes place. Each reader sees the time in their own zone."),
    )
    hours = forms.IntegerField(
        label=_("Length in hours"), min_value=1, max_value=MOST_HOURS // datetime.timedelta(hours=1)
    )
    place = LineField(label=_("Address"), max_length=2 * NAME_LENGTH, required=False)
    about = forms.CharField(
        label=_("Anything else to know"), max_length=ABOUT_LENGTH, required=False, widget=forms.Textarea({"rows": 3})
    )
    _COPIED = ("name", "variant", "zone", "hours", "place", "about")

    def __init__(self, evening: Evening, data: Any) -> None:
        """A new evening starts as a copy of the club's latest, a week on."""
        model = evening if evening.pk else evening.club.evenings.last()
        initial: dict[str, Any] = {"hours": evening.hours, "zone": evening.zone, "time": datetime.time(19)}
        if model:
            start = model.local_start + datetime.timedelta(weeks=0 if evening.pk else 1)
            initial = {name: getattr(model, name) for name in self._COPIED} | {"time": start.time()}
            if evening.pk or start > timezone.now():
                initial["day"] = start.date()
        super().__init__(data, initial=initial)
        self.evening = evening
        if not model and data is None:
            self.fields["zone"].widget.attrs["data-own-zone"] = True

    def clean_about(self) -> str:
        return "\n".join(clean_text(line, ABOUT_LENGTH) for line in self.cleaned_data["about"].splitlines())

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        if not self.errors:
            local = datetime.datetime.combine(cleaned["day"], cleaned["time"], ZoneInfo(cleaned["zone"]))
            cleaned["starts"] = local.astimezone(datetime.UTC)
            if cleaned["starts"].astimezone(local.tzinfo).time() != local.time():
                self.add_error("time", gettext("The clocks go forward then, so that day has no such time."))
            elif not self.evening.pk and local + datetime.timedelta(hours=cleaned["hours"]) < timezone.now():
                self.add_error("day", gettext("That time has passed."))
        return cleaned

    def filled(self) -> Evening:
        for name in (*self._COPIED, "starts"):
            setattr(self.evening, name, self.cleaned_data[name])
        return self.evening


class NameForm(forms.Form):
    name = LineField(label=_("Sign up a player"), max_length=NAME_LENGTH)


class LineupForm(forms.Form):
    """`seated` are ticked and keep their order. They and the `expected` head the list."""

    players = forms.TypedMultipleChoiceField(
        label=_("Players"), coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )
    newcomers = forms.CharField(
        label=_("Newcomers, one on each line"),
        help_text=_("They join the roster, which anyone can read."),
        max_length=MOST_NEWCOMERS * NAME_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )
    by_lot = forms.BooleanField(label=_("Draw the seats by lot"), required=False, initial=True)

    def __init__(
        self,
        club: Club,
        data: Any,
        seated: Sequence[Player] = (),
        expected: Iterable[Player] = (),
        strangers: Iterable[str] = (),
    ) -> None:
        super().__init__(data, initial={"players": [one.pk for one in seated], "newcomers": "\n".join(strangers)})
        first = [*seated, *expected]
        roster = club.players.filter(Q(active=True) | Q(pk__in=[one.pk for one in first]))
        self.offered = {player.pk: player for player in (*first, *roster)}
        self.fields["players"].choices = [(pk, one.name) for pk, one in self.offered.items()]  # type: ignore[attr-defined]

    def clean_newcomers(self) -> list[str]:
        names = [tidy_name(line) for line in self.cleaned_data["newcomers"].splitlines() if line.strip()]
        if len(names) > MOST_NEWCOMERS:
            raise ValidationError(gettext("Add %(most)d names at most at a time.") % {"most": MOST_NEWCOMERS})
        return names

    def lineup(self) -> list[Player | str]:
        """In seat order. A string is a newcomer's name."""
        ticked = set(self.cleaned_data["players"])
        chosen = [*(player for pk, player in self.offered.items() if pk in ticked), *self.cleaned_data["newcomers"]]
        if self.cleaned_data["by_lot"]:
            randomness.source("lineup").shuffle(chosen)
        return chosen


class RoomForm(LineupForm):
    variant = VariantField()
    season = forms.ModelChoiceField(
        Season.objects.none(), label=_("Season"), required=False, empty_label=_("No season")
    )
    zone = OwnZoneField()

    def __init__(self, club: Club, data: Any, **lists: Any) -> None:
        super().__init__(club, data, **lists)
        self.fields["season"].queryset = club.seasons.all()  # type: ignore[attr-defined]
        self.initial["season"] = selectors.current_season(club)


class ChooseClubForm(forms.Form):
    """For a game that was judged outside any club. With `only`, the room has since become that club's."""

    club = forms.ModelChoiceField(
        Club.objects.none(), label=_("One of your clubs"), required=False, empty_label=_("A new club")
    )
    name = LineField(label=_("The new club's name"), max_length=NAME_LENGTH, required=False)
    zone = OwnZoneField()

    def __init__(self, user: User, data: Any, only: Club | None) -> None:
        own = Club.objects.filter(staff__user=user, closed=None).order_by("pk")
        super().__init__(data, initial={"club": only or own.first()})
        self.fields["club"].queryset = own  # type: ignore[attr-defined]
        if not own:
            self.fields["club"].widget = forms.HiddenInput()

    def club_for(self, user: User) -> Club:
        """A new club starts with a season, so that the game's points show at once."""
        club: Club | None = self.cleaned_data["club"]
        if club is None:
            club = clubs.found(user, tidy_name(self.cleaned_data["name"]))
            if not club.seasons.exists():
                clubs.save_season(Season(club=club, name=str(timezone.now().year)))
        return club
