"""Work that takes too long for a request. It runs in a process of its own, at low priority.

    def count(progress: jobs.Progress, up_to: int) -> dict[str, int]:  # At a module's top level.
        for number in range(up_to):
            progress(number, up_to)
        return {"counted": up_to}

    job = jobs.start(count, {"up_to": 10})  # Raises JobError, with a sentence, if the backlog is full.
    job = jobs.get(job.pk)  # Later: job.pending, job.done and job.result, or job.failed and job.error.

Arguments and results are JSON. The function runs in the language of the request, and raises JobError to fail with a
sentence of its own. It may use the database, but should compute first and write last: on SQLite, tables wait for its
transactions. A page shows a job with `partials/job.html`.
"""

from .backlog import find, forget_old, get, start
from .process import JobError, Progress

__all__ = ["JobError", "Progress", "find", "forget_old", "get", "start"]
