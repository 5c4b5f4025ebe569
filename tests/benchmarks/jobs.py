"""Background work for a loaded site: a season's import, a large seating, and balance meters all the while."""

import itertools
import math
import os
import secrets
import time
from datetime import UTC, datetime
from pathlib import Path

import psutil

from tests.benchmarks.clubs import FOUND, season_file
from tests.support.sites import unit_setting

UNIT = "mafia-jobs.service"
NICEST = 19
PATIENCE_SECONDS = 600
SEASON_GAMES = 2000
TOURNAMENT = """
from games.clubs.tournaments.models import Tournament
result = Tournament.objects.latest("pk").get_absolute_url()
"""
# Keeps one meter at work or waiting, and says how this organiser's jobs stand.
METER = """
from games.selectors.setups import Setup
from games.services import balance
if not Job.objects.filter(function__endswith="play_games", status__in=["waiting", "running"]).exists():
    balance.measure(Setup.of(4 + Job.objects.count() % 17), f"bench{since}.{turn}", more=True)
result = list(Job.objects.filter(created__gte=since).values_list("function", "status"))
"""


def schedule_as_systemd_would(worker):
    """Give the jobs worker, and so its jobs, its unit's `CPUSchedulingPolicy` and `CPUWeight`.

    Linux can share the CPU between sessions first, and the worker has its own, so a job's niceness alone does nothing.
    A session's niceness stands in for the weight: each step divides it by 1.25, from systemd's default of 100.
    """
    policy = getattr(os, f"SCHED_{unit_setting(UNIT, 'CPUSchedulingPolicy').upper()}")
    for thread in psutil.Process(worker.pid).threads():
        os.sched_setscheduler(thread.id, policy, os.sched_param(0))
    if (group := Path(f"/proc/{worker.pid}/autogroup")).exists():
        group.write_text(str(min(NICEST, round(math.log(100 / int(unit_setting(UNIT, "CPUWeight")), 1.25)))))


class Organiser:
    def __init__(self, site):
        person = site.person(f"organiser{secrets.token_hex(3)}")
        self.site, self.client, self.file = site, site.client(person), season_file(SEASON_GAMES, 300)
        club, self.season = site.run(FOUND, user=person.id)
        self.since = datetime.now(UTC).isoformat()
        self.club = f"/clubs/{club}/"
        self.client.post(f"{self.club}tournaments/new/", {"name": "Cup", "rounds": 15, "preset": "sport"})
        self.cup = site.run(TOURNAMENT)
        names = "\n".join(f"Entrant {number}" for number in range(50))
        self.client.post(f"{self.cup}manage/", {"form": "entrants", "names": names})

    def work(self):
        """Until the seating and the import are done. Gives the number of jobs that failed."""
        self.client.post(f"{self.cup}seat/")
        file = {"file": ("season.csv", self.file)}
        preview = self.client.post(f"{self.club}import/", {"season": self.season}, files=file).url
        self._meters_until("preview")
        self.client.post(preview)
        return sum(status == "failed" for _, status in self._meters_until("seat", "store"))

    def _meters_until(self, *functions):
        give_up = time.monotonic() + PATIENCE_SECONDS
        for turn in itertools.count():
            jobs = self.site.run(METER, turn=turn, since=self.since)
            if set(functions) <= {name.rpartition(".")[2] for name, status in jobs if status in ("done", "failed")}:
                return jobs
            if time.monotonic() > give_up:
                raise TimeoutError(f"The jobs did not end: {jobs}")
            time.sleep(1)
