"""The real Celery worker and beat, as threads that end with the process."""

import threading

from celery.beat import Service
from celery.worker import WorkController

from mafia_site.celery import app


def start() -> None:
    app.loader.import_default_modules()
    worker = WorkController(app=app, without_heartbeat=True, without_mingle=True, without_gossip=True)
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    beat = Service(app, scheduler_cls=app.conf.beat_scheduler)
    threading.Thread(target=beat.start, name="beat", daemon=True).start()
