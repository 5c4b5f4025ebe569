"""Listeners that know the cards and the bots by their names in every language of the site."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache

from django.conf import settings
from django.utils import translation
from django_stubs_ext import StrPromise

from games import engine
from games.engine.effects import Check
from games.talk import Listener

from . import characters, words


def _in_every_language(names: Iterable[StrPromise]) -> tuple[str, ...]:
    found: list[str] = []
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            found += map(str, names)
    return tuple(dict.fromkeys(found))


@cache
def _cards() -> dict[str, tuple[str, ...]]:
    return {key: _in_every_language([named[key] for named in words.VARIANT_ROLES.values()]) for key in engine.ROLES}


@cache
def _bots() -> dict[str, tuple[str, ...]]:
    called = [_in_every_language([name]) for name in characters.NAMES.values()]
    return {name: names for names in called for name in names}


def _investigates(key: str) -> bool:
    checks = [power.ability.effect(Check) for power in engine.ROLES[key].powers]
    return any(check and check.side for check in checks)


def listener_for(names: Sequence[str], deck: Collection[str] = engine.ROLES) -> Listener:
    """`names` runs from seat 1. It is given only what the whole table knows."""
    return _listener(tuple(names), tuple(key for key in engine.ROLES if key in deck))


@lru_cache(maxsize=256)
def _listener(names: tuple[str, ...], cards: tuple[str, ...]) -> Listener:
    # A bot's name in another language gives way to whoever is really called that.
    called = [[name, *(other for other in _bots().get(name, ()) if other not in names)] for name in names]
    return Listener(called, {key: _cards()[key] for key in cards}, filter(_investigates, cards))
