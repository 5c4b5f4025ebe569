"""The real Celery worker and beat, as threads that end with the process."""

import threading

from celery.beat import Service
from celery.worker import WorkController

from games.jobs.backlog import QUEUE
from mafia_site.celery import app


def start() -> None:
    app.loader.import_default_modules()
    queues = [app.conf.task_default_queue, QUEUE]
    worker = WorkController(app=app, queues=queues, without_heartbeat=True, without_mingle=True, without_gossip=True)
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    beat = Service(app, scheduler_cls=app.conf.beat_scheduler)
    threading.Thread(target=beat.start, name="beat", daemon=True).start()
