from __future__ import annotations

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.clubs.forms.fields import DayField, LineField
from games.clubs.forms.seasons import ScoredForm
from games.clubs.models import Player, Season
from games.clubs.names import NAME_LENGTH, tidy_name
from games.clubs.points import SETTINGS
from games.clubs.seating import MOST_PLAYERS, MOST_ROUNDS, SEATS

from .models import Entrant, Tournament
from .planning import check_size
from .schedule import Schedule, round_title

MOST_FINAL_GAMES = 10


class TournamentForm(ScoredForm[Tournament]):
    name = LineField(label=_("The tournament's name"), max_length=NAME_LENGTH)
    date = DayField(label=_("First day"), required=False)
    rounds = forms.IntegerField(
        label=_("Rounds before the final"),
        min_value=1,
        max_value=MOST_ROUNDS,
        help_text=_("In ten games, each player has each seat once."),
    )
    season = forms.ModelChoiceField(
        Season.objects.none(), label=_("Count its games in a season too"), required=False, empty_label=_("No season")
    )

    class Meta:
        model = Tournament
        fields = ["name", "date", "rounds", "season", *SETTINGS]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        season = self.fields["season"]
        assert isinstance(season, forms.ModelChoiceField)
        season.queryset = self.instance.club.seasons.all()

    def values(self) -> dict[str, object]:
        return {name: self.cleaned_data[name] for name in self.Meta.fields}


class EntrantsForm(forms.Form):
    def __init__(self, schedule: Schedule, data: Any) -> None:
        super().__init__(data)
        players = schedule.tournament.club.players
        self.fields["players"] = forms.ModelMultipleChoiceField(
            players.all(), label=_("From the roster"), required=False, widget=forms.CheckboxSelectMultiple
        )
        entered = [entrant.player_id for entrant in schedule.active]
        self.offered: list[Player] = list(players.filter(active=True).exclude(pk__in=entered))
        # Any player is accepted, so that a second tap on the button is no error.
        self.fields["players"].widget.choices = [(player.pk, player.name) for player in self.offered]

    names = forms.CharField(
        label=_("Or type names, one a line"),
        required=False,
        max_length=MOST_PLAYERS * (NAME_LENGTH + 2),
        widget=forms.Textarea({"rows": 4}),
        help_text=_("New names join the club's roster."),
    )

    def clean_names(self) -> list[str]:
        names = [tidy_name(line) for line in self.cleaned_data["names"].splitlines() if line.strip()]
        check_size(len(names))
        return names

    def clean(self) -> None:
        if not self.errors and not self.cleaned_data["players"] and not self.cleaned_data["names"]:
            raise forms.ValidationError(gettext("Tick a player, or type a name."))


def _entrants(schedule: Schedule) -> Any:
    return schedule.tournament.entrants.filter(withdrawn=False).select_related("player").order_by("player__key")


class ApartForm(forms.Form):
    def __init__(self, schedule: Schedule, data: Any) -> None:
        super().__init__(data)
        self.fields["one"] = forms.ModelChoiceField(_entrants(schedule), label=_("Keep this player"))
        self.fields["other"] = forms.ModelChoiceField(_entrants(schedule), label=_("apart from this one"))


class HidingForm(forms.Form):
    def __init__(self, schedule: Schedule, data: Any) -> None:
        tournament = schedule.tournament
        super().__init__(data, initial={"hidden_from": tournament.hidden_from})
        rounds = [(number, round_title(tournament, number)) for number in range(1, tournament.rounds + 2)]
        self.fields["hidden_from"] = forms.TypedChoiceField(
            label=_("Hide the results from"),
            choices=[("", _("Hide nothing")), *rounds],
            coerce=int,
            empty_value=None,
            required=False,
            help_text=_("The public table stops before that round. The club's staff still see everything."),
        )


class WithdrawalForm(forms.Form):
    REPLACE, RESEAT = "replace", "reseat"

    way = forms.ChoiceField(
        label=_("What happens to their seats"),
        widget=forms.RadioSelect,
        initial=REPLACE,
        choices=[
            (REPLACE, _("Someone else takes them, and nobody else moves")),
            (RESEAT, _("The remaining rounds are seated anew without them")),
        ],
    )
    name = LineField(
        label=_("Who takes them"),
        max_length=NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"list": "roster-names", "autocomplete": "off"}),
        help_text=_("They collect points under their own name."),
    )

    def clean(self) -> None:
        if self.cleaned_data.get("way") == self.REPLACE and not self.cleaned_data.get("name"):
            self.add_error("name", gettext("Type a name."))


class FinalForm(forms.Form):
    games = forms.IntegerField(label=_("Games in the final"), min_value=1, max_value=MOST_FINAL_GAMES)

    def __init__(self, schedule: Schedule, data: Any) -> None:
        self.ranked = schedule.ranked()
        final = schedule.final
        chosen: list[Entrant] = final[0].sittings[0].entrants if final else [one for one, _ in self.ranked[:SEATS]]
        super().__init__(data, initial={"games": len(final) or 1})
        self.fields["finalists"] = forms.ModelMultipleChoiceField(_entrants(schedule))
        self.ticked = set(data.getlist("finalists")) if data else {str(entrant.pk) for entrant in chosen}

    @property
    def level_at_the_cut(self) -> list[Entrant]:
        """Those who share the last place in the final, where not all of them fit."""
        places = [standing.place for _, standing in self.ranked]
        if len(places) <= SEATS or places[SEATS - 1] != places[SEATS]:
            return []
        return [entrant for entrant, standing in self.ranked if standing.place == places[SEATS]]
