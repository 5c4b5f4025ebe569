"""The cache holds only rate limits and short-lived marks, so people can still log in and play while Redis is down."""

from collections.abc import Callable
from typing import Any

from django.core.cache.backends.redis import RedisCache
from redis import RedisError


def _or_else(method: Callable[..., Any], fallback: Callable[[], Any]) -> Any:
    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return method(*args, **kwargs)
        except RedisError:
            return fallback()

    return call


class ForgivingRedisCache(RedisCache):
    """Without Redis, behaves as a cache that forgets everything at once."""

    add = _or_else(RedisCache.add, lambda: True)
    set = _or_else(RedisCache.set, lambda: None)
    set_many = _or_else(RedisCache.set_many, list)
    get_many = _or_else(RedisCache.get_many, dict)
    touch = _or_else(RedisCache.touch, bool)
    has_key = _or_else(RedisCache.has_key, bool)
    delete = _or_else(RedisCache.delete, bool)
    delete_many = _or_else(RedisCache.delete_many, lambda: None)

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        try:
            return super().get(key, default, version)
        except RedisError:
            return default

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        try:
            return super().incr(key, delta, version)
        except RedisError:
            raise ValueError(f"Key '{key}' not found.") from None
