"""The one process that `serve` runs: daphne, with the Celery worker and beat as threads."""
