"""How often one address or person may do a thing. The buckets are settings.MAFIA_LIMITS.

Counts live in the cache, which forgets while Redis is down: limits then let everyone through.
"""

from contextlib import suppress

from django.conf import settings
from django.core.cache import cache


def allow(bucket: str, key: object) -> bool:
    """Count one try, and say whether it is within the limit."""
    tries, seconds = settings.MAFIA_LIMITS[bucket]
    name = f"limit:{bucket}:{key}"
    if cache.add(name, 1, seconds):
        return True
    try:
        count = cache.incr(name)
    except ValueError:
        return True
    if count == 1:
        # The count expired between Redis's two steps and came back with no expiry.
        cache.touch(name, seconds)
    return count <= tries


def exhausted(bucket: str, key: object) -> bool:
    """Whether the tries are used up, without counting one. For limits on failures: ask before checking a guess."""
    return bool(cache.get(f"limit:{bucket}:{key}", 0) >= settings.MAFIA_LIMITS[bucket][0])


def refund(bucket: str, key: object) -> None:
    """Take back a try that `allow` counted."""
    name = f"limit:{bucket}:{key}"
    with suppress(ValueError):
        if cache.decr(name) <= 0:
            cache.delete(name)


def forget(bucket: str, key: object) -> None:
    cache.delete(f"limit:{bucket}:{key}")
