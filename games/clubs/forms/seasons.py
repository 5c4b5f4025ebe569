from __future__ import annotations

from typing import Any, TypeVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.clubs.models import Scored, Season
from games.clubs.names import NAME_LENGTH, key_of
from games.clubs.points import PRESETS, SETTINGS

from .fields import DayField, LineField, PointsField

S = TypeVar("S", bound=Scored)
OWN = "own"
PRESET_NAMES = {
    "sport": _("Sport: wins, best moves, removals and compensation"),
    "wins": _("Wins only: a point for each"),
    OWN: _("Our own points"),
}


class ScoredForm(forms.ModelForm[S]):
    """A preset, or points of one's own. List `SETTINGS` among the fields. Draw it with `parts/scored_fields.html`."""

    preset = forms.ChoiceField(label=_("Points"), choices=list(PRESET_NAMES.items()), widget=forms.RadioSelect)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.initial["preset"] = self.instance.preset or OWN
        for name in SETTINGS:
            self.fields[name] = PointsField(label=self.fields[name].label, required=False)

    def own_points(self) -> list[forms.BoundField]:
        return [self[name] for name in SETTINGS]

    def other_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if field.name not in (*SETTINGS, "preset")]

    def clean(self) -> dict[str, Any]:
        super().clean()
        preset = PRESETS.get(self.cleaned_data.get("preset", ""))
        for name in SETTINGS:
            if preset:
                self.errors.pop(name, None)
            self.cleaned_data[name] = getattr(preset, name) if preset else self.cleaned_data.get(name) or 0
        return self.cleaned_data


class SeasonForm(ScoredForm[Season]):
    name = LineField(label=_("The season's name"), max_length=NAME_LENGTH)
    starts = DayField(label=_("First day"), required=False)
    ends = DayField(
        label=_("Last day"), required=False, help_text=_("The days only choose the season that a new game is offered.")
    )
    least_games = forms.IntegerField(
        label=_("Least number of games"),
        min_value=0,
        max_value=9999,
        required=False,
        help_text=_("Players with fewer are listed under the table, without a place."),
    )

    class Meta:
        model = Season
        fields = ["name", "starts", "ends", "least_games", *SETTINGS]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = self.instance.club.seasons.exclude(pk=self.instance.pk)
        if any(key_of(other.name) == key_of(name) for other in others):
            raise forms.ValidationError(gettext("The club has a season of this name already."))
        return name

    def clean_least_games(self) -> int:
        return self.cleaned_data["least_games"] or 0

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("starts") and data.get("ends") and data["ends"] < data["starts"]:
            self.add_error("ends", gettext("The last day cannot come before the first."))
        return data
