"""Celery's part. The deadline columns are the truth: a task only says "look at this table"."""

from __future__ import annotations

from celery import shared_task

from games.services import housekeeping, locks, sweeps


@shared_task
def sweep() -> None:
    sweeps.sweep()


@shared_task
def look(table_id: int) -> None:
    sweeps.look(table_id)


@shared_task
def clean_up() -> None:
    locks.use(locks.PAGES)
    housekeeping.keep_demo_tables()
    housekeeping.clean_up()
