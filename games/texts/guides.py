"""Each variant as it is introduced to a newcomer, in the lobby and on the rules pages."""

from dataclasses import dataclass, field
from functools import cached_property

from django.utils import translation
from django.utils.translation import gettext, ngettext, pgettext

from games.engine import VARIANTS, Variant, side_of
from games.texts import words


@dataclass(frozen=True)
class Role:
    key: str
    name: str
    description: str
    side: str
    count: int | None
    """How many of the card are dealt, where that never changes."""
    card_names: dict[str, str] = field(default_factory=dict)
    """By language, where the card carries its name in several."""


@dataclass(frozen=True)
class Guide:
    variant: Variant

    @property
    def key(self) -> str:
        return self.variant.key

    @property
    def online(self) -> bool:
        return self.variant.online

    @property
    def has_own_deck(self) -> bool:
        return self.variant.check_own_deck is not None

    @property
    def name(self) -> str:
        return str(words.lazily(self.variant.words.name))

    @property
    def description(self) -> str:
        return str(words.lazily(self.variant.words.description))

    @property
    def cover(self) -> tuple[str, ...]:
        return self.variant.words.cover

    @property
    def offer(self) -> dict[str, object] | None:
        if offer := self.variant.words.offer:
            return {"icon": offer.icon, "button": words.lazily(offer.button), "note": words.lazily(offer.note)}
        return None

    @property
    def people(self) -> str:
        fewest, most = self.variant.people[0], self.variant.people[-1]
        if fewest == most:
            most -= self.variant.moderator_counts()[0]
            return ngettext("%(count)d player", "%(count)d players", most) % {"count": most}
        return gettext("%(fewest)d to %(most)d people") % {"fewest": fewest, "most": most}

    @property
    def settings(self) -> list[dict[str, object]]:
        switch: dict[object, object] = {True: pgettext("setting", "on"), False: pgettext("setting", "off")}
        return [
            {
                "name": words.SETTINGS[setting.key],
                "description": words.SETTING_DESCRIPTIONS[setting.key],
                "default": str(words.SETTING_VALUES.get(setting.key, switch)[setting.default]).lower(),
            }
            for setting in self.variant.settings
        ]

    @cached_property
    def card_names(self) -> dict[str, dict[str, str]]:
        names = words.VARIANT_ROLES.get(self.key, words.ROLES)
        found: dict[str, dict[str, str]] = {}
        for language in words.CARD_LANGUAGES.get(self.key, ()):
            with translation.override(language):
                for role in self.variant.roles:
                    found.setdefault(role, {})[language] = str(names[role])
        return found

    @property
    def roles(self) -> list[Role]:
        people = self.variant.people
        deck = self.variant.deck(people[0], people[0]) if len(people) == 1 else None
        names = words.VARIANT_ROLES.get(self.key, words.ROLES)
        return [
            Role(
                key,
                str(names[key]),
                str(words.VARIANT_ROLE_DESCRIPTIONS.get(self.key, words.ROLE_DESCRIPTIONS)[key]),
                side_of(key),
                deck.count(key) if deck else None,
                self.card_names.get(key, {}),
            )
            for key in self.variant.roles
        ]


GUIDES = {key: Guide(variant) for key, variant in VARIANTS.items()}


def guide_for(variant: Variant) -> Guide:
    """For a table's or a game's `rules`, which may be played in another way than the variant's own."""
    return Guide(variant) if variant.mode else GUIDES[variant.key]
