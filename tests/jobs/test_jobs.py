import os
import uuid

import pytest
from django.utils import timezone, translation

from games import jobs
from games.jobs import backlog, supervisor
from games.models import Job
from tests.jobs import work
from tests.support.jobs import finish_jobs

pytestmark = pytest.mark.django_db


@pytest.mark.slow
def test_a_job_runs_in_another_process_at_low_priority_in_its_askers_language():
    with translation.override("ru"):
        job = jobs.start(work.whereabouts, {})
    supervisor.supervise(job.pk)
    result = jobs.get(job.pk).result
    assert result["pid"] != os.getpid() and result["nice"] >= 10 and result["word"] == "Игры"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "seconds", "said"), [(work.die, 60, "interrupted"), (work.dawdle, 0.2, "too long")]
)
def test_a_process_that_dies_or_never_ends_fails_its_job(function, seconds, said, monkeypatch):
    monkeypatch.setattr(supervisor, "LONGEST_SECONDS", seconds)
    job = jobs.start(function, {})
    supervisor.supervise(job.pk)
    assert said in jobs.get(job.pk).error


def test_a_page_polls_for_progress_or_a_sentence_and_is_never_sent_the_result(client):
    good, refused, broken = (jobs.start(work.divide, {"by": by}) for by in (2, -1, 0))
    assert client.get(good.get_absolute_url()).json()["status"] == "waiting"
    finish_jobs()
    assert client.get(good.get_absolute_url()).json() == {"status": "done", "percent": 100, "error": ""}
    assert jobs.get(good.pk).result == 3
    assert client.get(refused.get_absolute_url()).json()["error"] == "Too small."
    assert "a fault of the site" in client.get(broken.get_absolute_url()).json()["error"]
    assert client.get(f"/jobs/{uuid.uuid4()}/").status_code == 404
    assert [jobs.find(work.divide, {"by": by}) for by in (2, 0, 3)] == [good, None, None]


def test_each_kind_of_job_has_a_backlog_of_its_own():
    for by in range(backlog.BACKLOG):
        jobs.start(work.divide, {"by": by})
    with pytest.raises(jobs.JobError, match="busy"):
        jobs.start(work.divide, {"by": 1})
    assert jobs.start(work.whereabouts, {}).pending


def test_a_job_waits_behind_others_but_not_for_a_worker_that_is_dead_or_missing():
    first, second = (jobs.start(work.divide, {"by": by}) for by in (1, 2))
    long_ago = timezone.now() - 2 * backlog.SILENCE
    Job.objects.update(created=long_ago)
    supervisor.claim(first.pk)
    assert jobs.get(first.pk).pending and jobs.get(second.pk).pending
    Job.objects.filter(pk=first.pk).update(seen=long_ago)
    assert "interrupted" in jobs.get(first.pk).error
    assert "mafia-jobs" in jobs.get(second.pk).error
    assert supervisor.claim(second.pk) is None


def test_any_task_runs_the_jobs_whose_own_were_lost_oldest_first(monkeypatch):
    lost, new = (jobs.start(work.divide, {"by": by}) for by in (1, 2))
    taken = []
    monkeypatch.setattr(supervisor, "supervise", lambda job_id: taken.append(supervisor.claim(job_id)))
    supervisor.clear_backlog()
    assert taken == [lost, new]


@pytest.mark.slow
def test_a_job_that_was_called_interrupted_is_stopped_and_stays_so(monkeypatch):
    job, record, beats = jobs.start(work.dawdle, {}), supervisor.record, []

    def after_a_silence(job, news):
        backlog.fail(Job.objects.get(pk=job.pk), backlog.INTERRUPTED)
        beats.append(news)
        return record(job, news)

    monkeypatch.setattr(supervisor, "LONGEST_SECONDS", 5)
    monkeypatch.setattr(supervisor, "record", after_a_silence)
    supervisor.supervise(job.pk)
    assert len(beats) == 1
    record(job, supervisor.News(100, ended=True, result=1))
    assert "interrupted" in jobs.get(job.pk).error
