"""The registry. Nothing outside this package asks which variant it is playing."""

from __future__ import annotations

from functools import cache

from ..rules import Rules, Variant
from ..state import SettingValue, State
from .city import CITY
from .classic import CLASSIC
from .club import CLUB
from .party import PARTY

VARIANTS: dict[str, Variant] = {"classic": CLASSIC, "city": CITY, "club": CLUB, "party": PARTY}
DEFAULT_VARIANT = CLASSIC


@cache
def _rules(variant: str, settings: tuple[tuple[str, SettingValue], ...]) -> Rules:
    return VARIANTS[variant].rules(VARIANTS[variant].complete(dict(settings)))


def rules_of(state: State) -> Rules:
    return _rules(state.variant, state.settings)
