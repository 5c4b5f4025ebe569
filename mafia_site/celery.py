"""The Celery app: `celery -A mafia_site worker` and `celery -A mafia_site beat`, or threads of `serve`."""

import gc
import os
import sys
from contextlib import suppress
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.db import connection
from kombu.exceptions import OperationalError

from mafia_site.health import note_sweep

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mafia_site.settings")

POLL_SECONDS = 0.02

app = Celery("mafia_site", include=["accounts.tasks", "games.tasks", "games.jobs.tasks"])
app.set_default()
app.conf.update(
    beat_schedule={
        # Sweeps that pile up while no worker runs are worthless: the next one sees the same deadlines.
        "sweep": {"task": "games.tasks.sweep", "schedule": 1.0, "options": {"expires": 5}},
        "mail": {"task": "accounts.tasks.send_mail", "schedule": 10.0, "options": {"expires": 10}},
        "clean-up": {"task": "games.tasks.clean_up", "schedule": 3600.0, "options": {"expires": 3600}},
    },
    beat_scheduler="celery.beat:Scheduler",
    broker_url=settings.REDIS_URL or "memory://localhost/",
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_channel_error_retry=True,
    # The deadline column is the truth and the next sweep queues a lost task again, so publishing never waits.
    task_publish_retry=False,
    task_ignore_result=True,
    worker_cancel_long_running_tasks_on_connection_loss=True,
    worker_pool="threads",
    worker_concurrency=2,
    # Countdown tasks wait inside the worker, so a prefetch limit would hold back the ones behind them.
    worker_prefetch_multiplier=0,
    worker_disable_rate_limits=True,
    worker_enable_remote_control=False,
    worker_redirect_stdouts=False,
    # Celery otherwise reconnects to the database for every task.
    CELERY_DB_REUSE_MAX=sys.maxsize,
)
if settings.REDIS_URL:
    app.conf.broker_transport_options = {"socket_connect_timeout": 1, "socket_timeout": 5, "max_retries": 0}
    # Redis need not keep a copy of each task until it is done: the sweep is what brings back a lost one.
    app.conf.broker_transport_options["ack_emulation"] = False
else:
    # The in-memory broker and its timer poll, by default once a second.
    app.conf.broker_transport_options = {"polling_interval": POLL_SECONDS}
    app.conf.worker_timer_precision = POLL_SECONDS


def keep_django_logging(**kwargs: Any) -> None:
    """Celery leaves logging alone once its setup_logging signal has a receiver."""


def check_database(**kwargs: Any) -> None:
    """A worker's thread keeps its connection. It is tested first, so that a database restart costs no task."""
    if connection.connection is not None and not connection.is_usable():
        connection.close()


def share_metrics(**kwargs: Any) -> None:
    # Celery loads this module before Django's models are ready.
    from mafia_site.metrics import start_sharing

    start_sharing()


def spare_the_collector(**kwargs: Any) -> None:
    """A full collection would walk all that was imported, and hold up the timers for a fifth of a second."""
    gc.freeze()


def start_at_once(**kwargs: Any) -> None:
    """Beat waits a whole period before a task's first run, and a process may not last an hour."""
    with suppress(OperationalError):
        for entry in app.conf.beat_schedule.values():
            app.send_task(entry["task"], **entry["options"])


signals.beat_init.connect(start_at_once)
signals.setup_logging.connect(keep_django_logging)
signals.task_prerun.connect(check_database)
signals.task_postrun.connect(note_sweep)
signals.worker_ready.connect(share_metrics)
signals.worker_ready.connect(spare_the_collector)
