"""The site's switches. Pages read them from the cache, which every process shares."""

from __future__ import annotations

from typing import NamedTuple

from django.core.cache import cache

from games.models import Switches

KEY = "moderation:switches"
CACHED_SECONDS = 300
"""A change is written through at once. This only bounds how long one that the cache missed goes unseen."""


class Positions(NamedTuple):
    signups_closed: bool = False
    games_stopped: bool = False
    notice: str = ""


def stored() -> Positions:
    return Positions(*Switches.objects.values_list(*Positions._fields).first() or ())


def current() -> Positions:
    if (cached := cache.get(KEY)) is None:
        cached = tuple(stored())
        # `add` cannot overwrite a change that was published since the read.
        cache.add(KEY, cached, CACHED_SECONDS)
    return Positions(*cached)


def publish() -> None:
    cache.set(KEY, tuple(stored()), CACHED_SECONDS)
