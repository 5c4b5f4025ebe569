"""The game master's own deck. It names every card but the Citizens, who fill the other seats."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.engine import ROLES, VARIANTS, Refusal, Variant, choose_deck
from games.models import Table
from games.texts.guides import GUIDES, Role
from games.texts.refusals import sentence

USUAL_PLAYERS = 10


class DeckForm(forms.Form):
    """The button named `preset` replaces the typed counts: with `suggested`, or with `all` kinds of card."""

    def __init__(self, table: Table, players: int, data: Any = None) -> None:
        self.variant = VARIANTS[table.variant]
        self.plain, *self.named = GUIDES[table.variant].roles
        least, most = self.variant.people[0] - 1, self.variant.people[-1] - 1
        if not least <= players <= most:
            players = USUAL_PLAYERS
        counts = Counter(table.deck or _suggested(self.variant, players))
        super().__init__(data, initial={"players": players, **{role.key: counts[role.key] for role in self.named}})
        self.fields["players"] = forms.IntegerField(
            label=_("Players expected"),
            help_text=_("Without the game master. If more or fewer come, the number of Citizens changes."),
            min_value=least,
            max_value=most,
        )
        for role in self.named:
            field = forms.IntegerField(label=role.name, min_value=0, max_value=most, required=False)
            field.widget.attrs["max"] = ROLES[role.key].most or most
            self.fields[role.key] = field

    def cards(self) -> list[tuple[Role, forms.BoundField]]:
        return [(role, self[role.key]) for role in self.named]

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        if not self.errors:
            try:
                cleaned["deck"] = self._deck(cleaned["players"])
            except Refusal as refusal:
                raise forms.ValidationError(sentence(refusal)) from None
        return cleaned

    def _deck(self, players: int) -> Sequence[str]:
        """Empty for the suggested deck, which then follows the head count by itself."""
        preset = self.data.get("preset")
        if preset == "suggested":
            return []
        if preset == "all":
            suggested = _suggested(self.variant, players)
            counts = {role.key: max(ROLES[role.key].fewest, suggested.count(role.key)) for role in self.named}
        else:
            counts = {role.key: self.cleaned_data[role.key] or 0 for role in self.named}
        cards = list(Counter(counts).elements())
        return choose_deck(self.variant, players, players + 1, cards + [self.plain.key] * (players - len(cards)))


def _suggested(variant: Variant, players: int) -> tuple[str, ...]:
    return choose_deck(variant, players, players + 1)
