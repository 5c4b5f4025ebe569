"""For tests inside pytest, where no worker runs."""

import msgspec

from games.jobs import process, supervisor
from games.models import Job


def finish_jobs():
    """Runs every waiting job in this process, where it sees the test's database."""
    for job_id in Job.objects.filter(status="waiting").order_by("created").values_list("pk", flat=True):
        job, lines = supervisor.claim(job_id), []
        process.perform(process.Order(job.function, job.arguments, job.language), lines.append)
        supervisor.record(job, msgspec.json.decode(lines[-1], type=process.News))
