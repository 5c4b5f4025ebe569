"""/healthz: which of the database, Redis and the timers is down."""

import time
from functools import cache as once
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import Redis, RedisError

SWEEP_KEY = "health:last-sweep"
SWEEP_PATIENCE = 5


@once
def redis_client() -> Redis:
    assert settings.REDIS_URL
    return Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1)


def note_sweep(task: Any, **kwargs: Any) -> None:
    """A sweep that ran shows that beat, the broker and a worker are alive, even if the database then failed it."""
    if task.name == "games.tasks.sweep":
        cache.set(SWEEP_KEY, time.time(), SWEEP_PATIENCE)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    parts = {"database": _database(), "redis": _redis()}
    if parts["redis"] == "down":
        parts["timer"] = "unknown"
    else:
        parts["timer"] = "ok" if cache.get(SWEEP_KEY) else "down"
    healthy = "down" not in parts.values()
    return JsonResponse({"status": "ok" if healthy else "down", **parts}, status=200 if healthy else 503)


def _database() -> str:
    try:
        # Celery loads this module before the models are ready.
        apps.get_model("games", "Table").objects.exists()
    except DatabaseError:
        return "down"
    return "ok"


def _redis() -> str:
    if not settings.REDIS_URL:
        return "unused"
    try:
        redis_client().ping()
    except RedisError:
        return "down"
    return "ok"
