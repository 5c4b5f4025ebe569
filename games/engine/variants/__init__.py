"""The registry of variants. Nothing outside this package asks which variant it is playing."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from ..refusal import Refusal
from ..roles import ROLES
from ..rules import MODES, Rules, Settings, SettingValue, Variant
from ..state import State
from .city import CITY
from .classic import CLASSIC
from .club import CLUB
from .custom import CUSTOM
from .parts import with_roles
from .party import PARTY


def _with_joiners(variant: Variant) -> Variant:
    """A variant that also deals the roles that ask to join it, each in place of a plain card."""
    joiners = tuple(key for key, role in ROLES.items() if variant.key in role.joins)

    def deck(players: int, people: int) -> tuple[str, ...]:
        waiting = iter([key for key in joiners for _ in range(ROLES[key].fewest)])
        return tuple(
            next(waiting, card) if card == variant.roles[0] else card for card in variant.deck(players, people)
        )

    def rules(settings: Settings) -> Rules:
        return with_roles(variant.rules(settings), joiners)

    return replace(variant, roles=(*variant.roles, *joiners), deck=deck, rules=rules) if joiners else variant


VARIANTS: dict[str, Variant] = {variant.key: _with_joiners(variant) for variant in (CLASSIC, CITY, CLUB, PARTY, CUSTOM)}
DEFAULT_VARIANT = VARIANTS[CLASSIC.key]


@lru_cache(maxsize=64)
def _in_mode(variant: Variant, mode: str) -> Variant:
    online, moderator = MODES[mode]
    if (online, moderator) == (variant.online, variant.moderator(variant.complete({}))):
        return variant
    # Rewards are for games that the site runs and sees, so no other way of playing earns any.
    return variant.adapt(replace(variant.played(online=online, moderator=moderator), mode=mode, rewarded=False))


def variant_for(key: str, mode: str = "") -> Variant:
    """What a table, a game or a scoresheet plays. Ask it where that is, who runs it, and whether it is rewarded."""
    return _in_mode(VARIANTS[key], mode) if mode else VARIANTS[key]


def choose_variant(key: str, mode: str = "") -> Variant:
    """As `variant_for`, for a new choice: a mode that the variant does not offer is refused."""
    if mode and (mode not in MODES or variant_for(key, mode).mode not in ("", *VARIANTS[key].modes)):
        raise Refusal("bad_setting", setting="mode")
    return variant_for(key, mode)


def every_way() -> list[Variant]:
    """Each variant in its own way, and in each mode that it offers."""
    return [variant_for(key, mode) for key, variant in VARIANTS.items() for mode in ("", *variant.modes)]


@lru_cache(maxsize=512)
def _setup(
    rules_for: Callable[[Settings], Rules], settings: tuple[tuple[str, SettingValue], ...], cards: frozenset[str]
) -> Rules:
    rules = rules_for(dict(settings))
    return with_roles(rules, sorted(cards.difference(rules.card)))


def setup_for(variant: Variant, settings: Settings, cards: Iterable[str] = ()) -> Rules:
    """What a game with these cards would store, or a refusal if it cannot be played."""
    return _setup(variant.rules, tuple(variant.complete(settings).items()), frozenset((*variant.roles, *cards)))


def rules_of(state: State) -> Rules:
    """The setup that a game was dealt with. A state that a program put together itself plays its variant's."""
    return state.setup or setup_for(VARIANTS[state.variant], dict(state.settings), state.deck)


def is_online(state: State) -> bool:
    return state.online if state.setup else VARIANTS[state.variant].online
