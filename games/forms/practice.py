"""Choosing a practice game."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games import engine
from games.bots.strengths import NORMAL
from games.models import Table
from games.texts import words

VARIANTS = {key: variant for key, variant in engine.VARIANTS.items() if variant.online}


class PracticeForm(forms.Form):
    variant = forms.ChoiceField(choices=[(key, key) for key in VARIANTS], required=False, widget=forms.HiddenInput)
    card = forms.ChoiceField(
        label=_("Your card"),
        required=False,
        help_text=_("A game in which you choose your card is marked so, and pays no XP or coins."),
    )
    strength = forms.ChoiceField(
        label=_("Strength of the bots"), choices=Table.Strength.choices, required=False, widget=forms.RadioSelect
    )

    def __init__(self, data: Any, variant: str | None) -> None:
        self.rules = VARIANTS.get(variant or "", engine.DEFAULT_VARIANT)
        super().__init__(data, initial={"variant": self.rules.key, "strength": NORMAL})
        names = words.VARIANT_ROLES[self.rules.key]
        field = self.fields["card"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [("", _("From the shuffled deck")), *((key, names[key]) for key in self.rules.roles)]
