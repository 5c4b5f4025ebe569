"""A setup: the cards and settings of a table for friends, wherever they come from."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext

from games import engine
from games.engine import Refusal
from games.engine.rules import SettingValue
from games.engine.variants import showcase
from games.models import SavedSetup, Table

VARIANT = engine.VARIANTS[showcase.FRIENDS]
PLAYERS = engine.player_counts(VARIANT)
USUAL_PLAYERS = 6


def named(cards: Iterable[str]) -> tuple[str, ...]:
    """All but the plain cards, which fill the seats that are left."""
    return tuple(sorted(card for card in cards if card != VARIANT.roles[0]))


def suggested(players: int) -> tuple[str, ...]:
    return named(VARIANT.deck(players, players))


@dataclass(frozen=True)
class Setup:
    """It can be played: `of` checks that."""

    players: int
    """The head count that it is shown and measured for. A table deals it to whoever has come."""
    cards: tuple[str, ...]
    """Empty for the suggested deck, which follows the head count."""
    settings: Mapping[str, SettingValue]

    @classmethod
    def of(cls, players: int, cards: Iterable[str] = (), settings: Mapping[str, object] | None = None) -> Setup:
        """Raises a refusal that names the cause."""
        if players not in PLAYERS:
            text = gettext("A game takes %(least)d to %(most)d players.") % {"least": PLAYERS[0], "most": PLAYERS[-1]}
            raise Refusal("too_few_people" if players < PLAYERS[0] else "too_many_people", text=text)
        own = tuple(cards)
        if own:
            engine.filled_deck(VARIANT, own, players)
        return cls(players, named(own), VARIANT.complete(settings or {}))

    @classmethod
    def saved(cls, row: SavedSetup) -> Setup:
        return cls.of(row.players, row.cards, row.settings)

    @classmethod
    def preset(cls, preset: engine.Preset) -> Setup:
        return cls.of(preset.players, preset.cards, preset.settings)

    @classmethod
    def at(cls, table: Table) -> Setup:
        """For those who are seated, or for a usual company while too few have come."""
        seated = table.seats.filter(left=False).count() - (table.rules.moderator(table.settings) is not None)
        players = seated if seated in PLAYERS else USUAL_PLAYERS
        fewest = engine.fewest_players(VARIANT, table.deck) if table.deck else players
        return cls.of(max(players, fewest), table.deck, table.settings)

    @property
    def deck(self) -> tuple[str, ...]:
        return engine.filled_deck(VARIANT, self.cards or suggested(self.players), self.players)

    @property
    def fewest(self) -> int:
        return engine.fewest_players(VARIANT, self.cards) if self.cards else PLAYERS[0]

    @property
    def most(self) -> int:
        return PLAYERS[-1]

    @property
    def changes(self) -> dict[str, SettingValue]:
        defaults = VARIANT.complete({})
        return {key: value for key, value in self.settings.items() if value != defaults[key]}

    @property
    def first_night_could_decide(self) -> bool:
        return engine.first_night_could_decide(VARIANT, self.settings, self.deck)
