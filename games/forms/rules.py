"""A table's settings. The rules' fields are made from the engine's own list of them."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.engine import VARIANTS, Variant
from games.engine.rules import Setting
from games.engine.variants import showcase
from games.models import Table
from games.texts import words
from games.texts.guides import GUIDES, Guide

from .entry import TableNameField

COLUMNS = ("name", "public", "bots_make_way", "bot_strength", "spectators", "spectator_chat", "spectator_media")
JUDGED_VARIANT, JUDGED_MODE = showcase.JUDGED


@dataclass(frozen=True)
class VariantOption:
    guide: Guide
    chosen: bool
    obstacle: str | None
    """`account` or `locked`, where the creator may not switch to it."""
    fields: list[forms.BoundField]


class SettingsForm(forms.Form):
    variant = forms.ChoiceField(label=_("Variant"), choices=list(words.VARIANTS.items()))
    judged = forms.BooleanField(
        label=_("In a room, with me as the judge"),
        help_text=_("Ten players at a real table, who need no phones. Such games are never rated."),
        required=False,
    )
    name = TableNameField()
    public = forms.BooleanField(
        label=_("List the table in the lobby"),
        help_text=_("A private table is found only by its link or code, and its games are not rated."),
        required=False,
    )
    bots_make_way = forms.BooleanField(
        label=_("Bots make way for people"),
        help_text=_("Someone who finds the table full between games takes a bot's seat."),
        required=False,
    )
    bot_strength = forms.ChoiceField(
        label=_("Strength of the bots"),
        help_text=_("Easy bots are quick to believe and slow to notice. Hard ones read votes and work as a team."),
        choices=Table.Strength,
        widget=forms.RadioSelect,
        required=False,
    )
    spectators = forms.BooleanField(
        label=_("Allow spectators"), help_text=_("They see only what the whole table knows."), required=False
    )
    spectator_chat = forms.BooleanField(
        label=_("Spectators can write"), help_text=_("Between games, and only those who are signed in."), required=False
    )
    spectator_media = forms.BooleanField(
        label=_("Spectators get cameras and voices"),
        help_text=_("In online games, by day, and only for spectators who are signed in."),
        required=False,
    )

    def __init__(self, table: Table, data: Any = None) -> None:
        initial = {"variant": table.variant, **{key: getattr(table, key) for key in COLUMNS}}
        initial |= {one.key: table.settings[one.key] for one in _shown(table.rules) if one.key in table.settings}
        initial["judged"] = table.mode == JUDGED_MODE or bool(table.home)
        super().__init__(data, initial=initial)
        self.table = table
        for variant in VARIANTS.values():
            for setting in _shown(variant):
                self.fields[setting.key] = field_for(setting)
        if table.creator and table.creator.is_guest and not table.public:
            self.fields["public"].disabled = True
            self.fields["public"].help_text = _("Listing a table needs an account.")
        if table.home and not table.public:
            self.fields["public"].disabled = True
            self.fields["public"].help_text = _("A club's room stays private. Its results are on the club's pages.")

    def clean_bot_strength(self) -> str:
        return str(self.cleaned_data["bot_strength"] or self.table.bot_strength)

    def chosen_settings(self) -> dict[str, object]:
        variant = VARIANTS[self.cleaned_data["variant"]]
        kept = self.table.settings if variant.key == self.table.variant else {}
        return {**kept, **{setting.key: self.cleaned_data[setting.key] for setting in _shown(variant)}}

    def chosen_mode(self) -> str | None:
        """None leaves it to the service. A club's room keeps its judge in any variant that can have one."""
        variant = VARIANTS[self.cleaned_data["variant"]]
        if variant.key == JUDGED_VARIANT:
            return JUDGED_MODE if self.cleaned_data["judged"] else ""
        switched = variant.key != self.table.variant
        return JUDGED_MODE if switched and self.table.home and JUDGED_MODE in variant.modes else None

    def chosen_columns(self) -> dict[str, Any]:
        return {key: self.cleaned_data[key] for key in COLUMNS}

    def column_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in COLUMNS]

    def options(self, user: User | None) -> list[VariantOption]:
        """`user` is whoever may change the rules, or None on a page that only shows them."""
        obstacles = {key: self._obstacle(guide, user) for key, guide in GUIDES.items()}
        asked = self["variant"].value()
        chosen = asked if asked in GUIDES and not obstacles[asked] else self.table.variant
        return [
            VariantOption(guide, key == chosen, obstacles[key], self._fields_of(guide.variant))
            for key, guide in GUIDES.items()
        ]

    def _fields_of(self, variant: Variant) -> list[forms.BoundField]:
        return [*([self["judged"]] if variant.key == JUDGED_VARIANT else []), *(self[s.key] for s in _shown(variant))]

    def _obstacle(self, guide: Guide, user: User | None) -> str | None:
        if user is None or guide.key == self.table.variant:
            return None
        if user.is_guest and not guide.variant.guests_create:
            return "account"
        return "locked" if guide.variant.needs_unlock and not user.city_unlocked else None

    @property
    def unlock_seconds(self) -> int:
        return round(settings.MAFIA_CITY_UNLOCK_HOURS * 3600)


def _shown(variant: Variant) -> tuple[Setting, ...]:
    """A variant with presets has an editor of its own, for its deck and its settings together."""
    return () if variant.presets else variant.settings


def field_for(setting: Setting) -> forms.Field:
    common: dict[str, Any] = {
        "label": words.SETTINGS[setting.key],
        "help_text": words.SETTING_DESCRIPTIONS[setting.key],
        "initial": setting.default,
        "required": False,
    }
    if isinstance(setting.default, bool):
        return forms.BooleanField(**common)
    common["empty_value"] = setting.default
    return forms.TypedChoiceField(
        choices=[(value, words.SETTING_VALUES[setting.key][value]) for value in setting.values],
        coerce=type(setting.default),
        widget=forms.RadioSelect,
        **common,
    )
