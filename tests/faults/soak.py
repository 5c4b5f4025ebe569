"""`make soak`: many games on a whole deployment while its processes are killed at random."""

import argparse
import asyncio
import itertools
import json
import random
import sys
import tempfile
import time
from collections import Counter

from tests.faults.players import Player
from tests.support.sites import Deployment
from tests.support.tables import open_table

PEOPLE_A_TABLE = 3
STUCK_SECONDS = 300


class Soak:
    def __init__(self, site, options):
        self.site, self.options = site, options
        self.chance = random.Random(options.seed)
        self.started = 0
        self.results, self.kills, self.refusals = Counter(), Counter(), Counter()
        self.acknowledged = self.miscounted = self.stuck = self.reconnects = self.not_one_result = 0

    def open_tables(self):
        for number in range(min(self.options.tables, self.options.games)):
            people = [self.site.person(f"soak{number}-{seat}") for seat in range(PEOPLE_A_TABLE)]
            yield open_table(self.site, *people, variant=("classic", "city")[number % 2]), people

    def has_game_to_start(self):
        """Games go on past their number until the kills are done, so that every kill meets running games."""
        return self.started < self.options.games or self.kills.total() < self.options.kills

    async def keep_playing(self, code, people):
        urls = itertools.cycle(web.url for web in self.site.webs)
        players = [Player(url, code, person) for person, url in zip(people, urls, strict=False)]
        try:
            await players[0].send({"type": "table", "verb": "fill_bots"})
            while self.has_game_to_start():
                self.started += 1
                await self.play_one(players)
        except TimeoutError:
            self.stuck += 1
        for player in players:
            self.acknowledged += len(player.acknowledged)
            self.reconnects += player.connections - 1
            self.refusals += player.refusals
            await player.close()

    async def play_one(self, players):
        host, *others = players
        for player in others:
            await player.send({"type": "table", "verb": "ready"})
        last = host["table"]["game"]
        answer = await host.send({"type": "table", "verb": "start"})
        assert answer["type"] == "ack", answer
        for player in players:
            await player.until(lambda player=player: player["table"]["game"] != last, STUCK_SECONDS)
        await asyncio.gather(*(player.play_to_the_end(STUCK_SECONDS) for player in players))
        self.results[host["game"]["result"]] += 1
        self.not_one_result += sum(event["kind"] == "result" for event in host["log"]) != 1
        self.miscounted += sum(len(player.miscounted()) for player in players)

    async def keep_killing(self):
        site = self.site
        victims = {
            "web": site.webs,
            "worker": site.workers,
            "beat": [site.beat],
            "redis": [site.redis],
            "postgresql": [site.postgres],
        }
        while self.kills.total() < self.options.kills:
            await asyncio.sleep(self.chance.uniform(2, 6))
            name = self.chance.choice(list(victims))
            process = self.chance.choice(victims[name])
            await asyncio.to_thread(process.kill)
            await asyncio.sleep(self.chance.uniform(0, 3))
            await asyncio.to_thread(process.start)
            self.kills[name] += 1
            print(f"kill {self.kills.total()}: {name}; {self.results.total()} games finished", file=sys.stderr)

    async def run(self):
        tables = await asyncio.to_thread(lambda: list(self.open_tables()))
        async with asyncio.timeout(self.options.minutes * 60):
            await asyncio.gather(self.keep_killing(), *(self.keep_playing(*table) for table in tables))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"games": 200, "kills": 50, "tables": 60, "speed": 10, "seed": 1, "minutes": 45}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder, Deployment(folder, MAFIA_TIME_SCALE=options.speed) as site:
        soak = Soak(site, options)
        asyncio.run(soak.run())
        stored = site.run("result = [Game.objects.count(), Game.objects.exclude(result__in=['', 'void']).count()]")
    failures = {
        "actions_lost_or_counted_twice": soak.miscounted,
        "tables_stuck": soak.stuck,
        "games_without_exactly_one_result": soak.not_one_result + soak.started - stored[1],
        "games_started_twice": stored[0] - soak.started,
    }
    figures = {"games": soak.results, "kills": soak.kills, "actions_acknowledged": soak.acknowledged}
    figures |= {"refusals": soak.refusals, "reconnects": soak.reconnects, "seconds": round(time.monotonic() - began)}
    print(json.dumps(figures | failures, indent=2))
    return int(any(failures.values()))


if __name__ == "__main__":
    sys.exit(main())
