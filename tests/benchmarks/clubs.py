"""`python -m tests.benchmarks.clubs`: importing a season of 2,000 games, and how long its pages then take."""

import argparse
import datetime
import random
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.sites import Serve

TARGET_MS = 200
REQUESTS = 15
CARDS = ["don", "mafia", "mafia", "sheriff", *["civilian"] * 6]
FOUND = """
from games.clubs.services import clubs
club = clubs.found(User.objects.get(pk=user), "Benchmark")
result = club.pk, club.seasons.create(name="Season", least_games=20).pk
"""
# What a table's timer does first: it takes the database's write lock.
WAIT_FOR_THE_LOCK = """
import time
from django.db import transaction
from games.models import Job
result = []
while Job.objects.filter(status__in=["waiting", "running"]).exists():
    asked = time.perf_counter()
    with transaction.atomic():
        result.append(1000 * (time.perf_counter() - asked))
    time.sleep(0.05)
"""


def season_file(games, players):
    chance, lines = random.Random(1), ["game,date,seat,player,role,winner,extra,first_killed,best_move,removed"]
    for game in range(games):
        day = datetime.date(2026, 1, 1) + datetime.timedelta(game // 6)
        winner, killed = chance.choice(["town", "mafia"]), chance.randint(1, 10)
        seats = zip(chance.sample(range(players), 10), chance.sample(CARDS, 10), strict=True)
        for seat, (player, card) in enumerate(seats, 1):
            extra = chance.choice(["", "", "", "0.3", "-0.2"])
            first = f"yes,{' '.join(map(str, chance.sample(range(1, 11), 3)))}" if seat == killed else ","
            removed = "yes" if chance.random() < 0.02 else ""
            lines.append(f"{game + 1},{day},{seat},Player {player},{card},{winner},{extra},{first},{removed}")
    return "\n".join(lines).encode()


def run_job(site, client, title, url, **posted):
    began = time.perf_counter()
    page = client.post(url, allow_redirects=False, **posted).headers["Location"]
    waits = site.run(WAIT_FOR_THE_LOCK) or [0]
    print(
        f"{title}: {time.perf_counter() - began:.1f} s. Another writer waited {statistics.median(waits):.1f} ms "
        f"(median of {len(waits)}), and {max(waits):.0f} ms at most."
    )
    return page


def time_page(site, client, path):
    """The median time of a request, and the mean CPU time of the whole server during one."""
    server, times = psutil.Process(site.process.pid), []
    assert client.get(path).status_code == 200
    before = sum(server.cpu_times()[:2])
    for _ in range(REQUESTS):
        began = time.perf_counter()
        client.get(path)
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times), 1000 * (sum(server.cpu_times()[:2]) - before) / REQUESTS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int, default=300)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Serve(Path(folder)) as site:
        organiser = site.person("organiser")
        client, (club, season) = site.client(organiser), site.run(FOUND, user=organiser.id)
        file = {"file": ("season.csv", season_file(options.games, options.players))}
        preview = run_job(site, client, "Preview", f"/clubs/{club}/import/", files=file, data={"season": season})
        assert f"Games added: {options.games}." in client.get(run_job(site, client, "Import", preview)).text
        print(f"{'Page':<14} {'ms':>6} {'CPU ms':>7}   (target: {TARGET_MS})")
        for path in (
            "",
            f"seasons/{season}/",
            "players/",
            "players/1/",
            "games/",
            "games/1/",
            "games/new/",
            "games.csv",
        ):
            wall, cpu = time_page(site, client, f"/clubs/{club}/{path}")
            print(f"/{path:<13} {wall:>6.0f} {cpu:>7.0f}")


if __name__ == "__main__":
    main()
