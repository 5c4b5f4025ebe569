"""/metrics for Prometheus.

Each web and worker process leaves its own figures in Redis every few seconds, and any web process serves them all,
labelled by process. A dead process's figures expire, so its sockets are not counted for ever.
"""

import os
import socket
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import cast

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CollectorRegistry, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.parser import text_string_to_metric_families
from prometheus_client.registry import Collector
from redis import RedisError

from games.models import Table
from mafia_site.health import redis_client

PREFIX = "mafia:metrics:"
SHARE_EVERY = 2
KEEP_FOR = 6


def start_sharing() -> None:
    if settings.REDIS_URL and not any(thread.name == "metrics" for thread in threading.enumerate()):
        threading.Thread(target=_share, name="metrics", daemon=True).start()


def _share() -> None:
    while True:
        with suppress(RedisError):
            redis_client().set(PREFIX + _process(), generate_latest(), ex=KEEP_FOR)
        time.sleep(SHARE_EVERY)


def _process() -> str:
    return f"{socket.gethostname()}:{os.getpid()}"


class EveryProcess(Collector):
    def collect(self) -> Iterable[Metric]:
        families: dict[str, Metric] = {}
        for process, text in (self._shared() | {_process(): generate_latest()}).items():
            for family in text_string_to_metric_families(text.decode()):
                merged = families.setdefault(family.name, Metric(family.name, family.documentation, family.type))
                for sample in family.samples:
                    merged.add_sample(sample.name, {**sample.labels, "process": process}, sample.value)
        return families.values()

    def _shared(self) -> dict[str, bytes]:
        if settings.REDIS_URL:
            with suppress(RedisError):
                keys = list(redis_client().scan_iter(f"{PREFIX}*", count=1000))
                texts = cast(list[bytes | None], redis_client().mget(keys)) if keys else []
                return {key.decode().removeprefix(PREFIX): text for key, text in zip(keys, texts, strict=True) if text}
        return {}


class Tables(Collector):
    """Counted in the database, so no process has a share of it."""

    def collect(self) -> Iterable[Metric]:
        family = GaugeMetricFamily("mafia_tables", "Open tables.", labels=["status"])
        try:
            for status in (Table.Status.WAITING, Table.Status.PLAYING):
                family.add_metric([status.value], Table.objects.filter(status=status).count())
        except DatabaseError:
            return []
        return [family]


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.MAFIA_METRICS_TOKEN
    if not token or not constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}"):
        raise Http404
    registry = CollectorRegistry()
    registry.register(EveryProcess())
    registry.register(Tables())
    return HttpResponse(generate_latest(registry), content_type="text/plain; version=0.0.4; charset=utf-8")
