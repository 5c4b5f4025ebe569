"""Background work for a loaded site: a season's import, a large seating, and balance meters all the while."""

import itertools
import time

from tests.benchmarks.clubs import FOUND, season_file

PATIENCE_SECONDS = 600
TOURNAMENT = """
from games.clubs.tournaments.models import Tournament
result = Tournament.objects.get().get_absolute_url()
"""
# Keeps one meter at work or waiting, and says how every job stands.
METER = """
from games.selectors.setups import Setup
from games.services import balance
if not Job.objects.filter(function__endswith="play_games", status__in=["waiting", "running"]).exists():
    balance.measure(Setup.of(4 + Job.objects.count() % 17), f"bench{turn}", more=True)
result = list(Job.objects.values_list("function", "status"))
"""


class Organiser:
    def __init__(self, site, games):
        person = site.person("organiser")
        self.site, self.client, self.file = site, site.client(person), season_file(games, 300)
        club, self.season = site.run(FOUND, user=person.id)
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
            jobs = self.site.run(METER, turn=turn)
            if set(functions) <= {name.rpartition(".")[2] for name, status in jobs if status in ("done", "failed")}:
                return jobs
            if time.monotonic() > give_up:
                raise TimeoutError(f"The jobs did not end: {jobs}")
            time.sleep(1)
