"""The variants that a club's room can play: those that the room's host can run."""

from __future__ import annotations

from dataclasses import dataclass

from games import engine
from games.engine.rules import Settings
from games.engine.variants import showcase
from games.texts.guides import guide_for

USUAL = showcase.JUDGED[0]


@dataclass(frozen=True, slots=True)
class Way:
    variant: engine.Variant
    settings: Settings
    """Those that put the host in charge, where it takes any."""

    @property
    def name(self) -> str:
        return guide_for(self.variant).name


def ways() -> dict[str, Way]:
    """By the variant's key."""
    found: dict[str, Way] = {}
    for variant in engine.every_way():
        choices: list[Settings] = [{}, *({one.key: value} for one in variant.settings for value in one.values)]
        for settings in () if variant.online else choices:
            if variant.moderator(variant.complete(settings)) == "creator":
                found.setdefault(variant.key, Way(variant, settings))
    return found
