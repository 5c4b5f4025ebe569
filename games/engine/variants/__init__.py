"""The registry of variants. Nothing outside this package asks which variant it is playing."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache

from ..roles import ROLES
from ..rules import Rules, Settings, SettingValue, Variant
from ..state import State
from .city import CITY
from .classic import CLASSIC
from .club import CLUB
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


VARIANTS: dict[str, Variant] = {variant.key: _with_joiners(variant) for variant in (CLASSIC, CITY, CLUB, PARTY)}
DEFAULT_VARIANT = VARIANTS[CLASSIC.key]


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
