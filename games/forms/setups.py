"""The setup editor. Its cards and settings come from the engine's own lists, and the engine checks the deck."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.text import clean_name, clean_text
from games import engine
from games.engine import Refusal
from games.models.moderation import REASON_LENGTH
from games.models.setups import SETUP_NAME_LENGTH
from games.selectors.setups import PLAYERS, VARIANT, Setup, named, suggested
from games.texts import words
from games.texts.guides import GUIDES, Role
from games.texts.refusals import sentence

from .rules import field_for

OWN_WAY = next(key for key in words.MODES if not engine.variant_for(VARIANT.key, key).mode)


@dataclass(frozen=True)
class CardField:
    role: Role
    field: forms.BoundField | None
    """None for the plain card."""

    @property
    def single(self) -> bool:
        return engine.ROLES[self.role.key].most == 1


class SetupForm(forms.Form):
    players = forms.IntegerField(
        label=_("Players expected"),
        help_text=_("Without a moderator. If more or fewer come, the number of Civilians changes."),
        min_value=PLAYERS[0],
        max_value=PLAYERS[-1],
    )

    def __init__(self, setup: Setup, data: Any = None) -> None:
        counts = Counter(setup.deck)
        super().__init__(data, initial={"players": setup.players, **{key: counts[key] for key in VARIANT.roles}})
        self.initial = {**self.initial, **setup.settings}
        self.roles = GUIDES[VARIANT.key].roles
        for role in self.roles[1:]:
            field = forms.IntegerField(label=role.name, min_value=0, max_value=PLAYERS[-1], required=False)
            field.widget.attrs["data-fewest"] = engine.ROLES[role.key].fewest
            self.fields[role.key] = field
        for setting in VARIANT.settings:
            self.fields[setting.key] = field_for(setting)

    def sides(self) -> dict[str, list[CardField]]:
        found: dict[str, list[CardField]] = {}
        for role in self.roles:
            found.setdefault(role.side, []).append(CardField(role, self[role.key] if role.key in self.fields else None))
        return found

    def setting_fields(self) -> list[forms.BoundField]:
        return [self[setting.key] for setting in VARIANT.settings]

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        if self.errors:
            return cleaned
        players = cleaned["players"]
        cards = named(Counter({role.key: cleaned[role.key] or 0 for role in self.roles[1:]}).elements())
        settings = {setting.key: cleaned[setting.key] for setting in VARIANT.settings}
        try:
            engine.filled_deck(VARIANT, cards, players)
            cleaned["setup"] = Setup.of(players, () if cards == suggested(players) else cards, settings)
        except Refusal as refusal:
            raise forms.ValidationError(sentence(refusal)) from None
        return cleaned

    def problem(self) -> str:
        """The first thing that is wrong, as a sentence that stands by itself."""
        for name, errors in self.errors.items():
            return f"{self[name].label}: {errors[0]}" if name in self.fields else str(errors[0])
        return ""


class ModeForm(forms.Form):
    mode = forms.ChoiceField(label=_("Where you play"), choices=list(words.MODES.items()), required=False)

    def __init__(self, mode: str, data: Any = None) -> None:
        super().__init__(data, initial={"mode": mode or OWN_WAY})

    def clean_mode(self) -> str:
        return str(self.cleaned_data["mode"] or self.initial["mode"])

    def options(self) -> list[tuple[str, object, object, bool]]:
        chosen = self["mode"].value() if self["mode"].value() in words.MODES else self.initial["mode"]
        return [(key, name, words.MODE_DESCRIPTIONS[key], key == chosen) for key, name in words.MODES.items()]


class SetupNameForm(forms.Form):
    name = forms.CharField(
        label=_("Name of the setup"),
        error_messages={"required": _("Type a name.")},
        widget=forms.TextInput({"maxlength": SETUP_NAME_LENGTH, "autocomplete": "off", "dir": "auto"}),
    )

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"], SETUP_NAME_LENGTH)


class SetupReportForm(forms.Form):
    note = forms.CharField(
        label=_("What is wrong with it?"),
        required=False,
        widget=forms.TextInput({"maxlength": REASON_LENGTH, "autocomplete": "off", "dir": "auto"}),
    )

    def clean_note(self) -> str:
        return clean_text(self.cleaned_data["note"], REASON_LENGTH)
