"""One deployment of the soak: its tables, its faults and what came of them."""

import asyncio
import random
import sys
import time
from collections import Counter
from contextlib import suppress

from tests.faults import turns
from tests.faults.outages import outage
from tests.faults.players import Player
from tests.faults.scenes import in_site
from tests.support.tables import open_table

PEOPLE_A_TABLE = 5
LAST_MOMENT_SECONDS = 1.2
"""Half of all taps are made with this much left on the player's screen."""
REACTION_SECONDS = 0.3
SPEECH_SECONDS = 3
STUCK_SECONDS = 120
SETTLE_SECONDS = 15
FINISHING_SPEED = 100


class SiteSoak:
    def __init__(self, site, name, options, *, faults, games, tables):
        self.site, self.name, self.options = site, name, options
        self.wanted_faults, self.wanted_games, self.wanted_tables = faults, games, tables
        self.results, self.faults, self.refusals, self.counts = Counter(), Counter(), Counter(), Counter()
        self.players, self.seats, self.steps = [], {}, None

    def open_tables(self):
        turns.watch_steps(self.site)
        if self.options.blind:
            turns.blind_to_outages(self.site)
        for number in range(self.wanted_tables):
            people = [self.site.person(f"soak{number}-{seat}") for seat in range(PEOPLE_A_TABLE)]
            yield open_table(self.site, *people, variant=("classic", "city")[number % 2]), people

    async def run(self):
        tables = await asyncio.to_thread(lambda: list(self.open_tables()))
        async with asyncio.TaskGroup() as tasks:
            evenings = [tasks.create_task(self.keep_playing(*table)) for table in tables]
            await self.cause_faults()
            await asyncio.sleep(SETTLE_SECONDS)
            # Turns are counted up to here. The games then rush to their ends, for their logs to be checked.
            self.steps = await asyncio.to_thread(turns.ended_steps, self.site)
            self.refusals = sum((player.refusals for player in self.players), Counter())
            while not all(evening.done() for evening in evenings):
                await in_site(self.site, "speed_up(speed)", speed=FINISHING_SPEED)
                await asyncio.wait(evenings, timeout=3)

    async def cause_faults(self):
        site, chance, deck = self.site, random.Random(f"{self.options.seed} {self.name}"), []
        victims = {
            "web": site.webs,
            "worker": site.workers,
            "beat": [site.beat],
            "redis": [site.redis],
            "postgresql": [site.postgres],
            "nginx": [site.nginx],
        }
        while self.faults.total() < self.wanted_faults:
            deck = deck or chance.sample([(f, name) for f in ("kill", "freeze") for name in victims], 2 * len(victims))
            fault, name = deck.pop()
            seconds = chance.uniform(*chance.choice([(0.3, 3), (3, 12)]))
            await asyncio.sleep(chance.uniform(3, 9))
            print(f"{time.strftime('%T')} {self.name}: {fault} {name} for {seconds:.1f} s", file=sys.stderr)
            async with outage(chance.choice(victims[name]), fault):
                await asyncio.sleep(seconds)
            self.faults[f"{fault} {name}"] += 1

    async def keep_playing(self, code, people):
        # Like the page, a player gives up a socket that does not answer.
        patience = {"ping_interval": 3, "ping_timeout": 5, "open_timeout": 15}
        players = [Player(self.site.url, code, person, self.site.certificate, **patience) for person in people]
        self.players += players
        try:
            await players[0].send({"type": "table", "verb": "fill_bots"})
            while self.steps is None or self.counts["started"] < self.wanted_games:
                self.counts["started"] += 1
                await self.play_one(players)
        except* TimeoutError:
            self.counts["stuck"] += 1
        for player in players:
            self.counts.update(acknowledged=len(player.acknowledged), reconnects=player.connections - 1)
            await player.close()

    async def play_one(self, players):
        host, *others = players
        for player in others:
            await player.send({"type": "table", "verb": "ready"})
        await host.until(lambda: host["table"], STUCK_SECONDS)
        last = host["table"]["game"]
        answer = await host.send({"type": "table", "verb": "start"})
        assert answer["type"] == "ack", answer
        async with asyncio.TaskGroup() as tasks:
            for player in players:
                tasks.create_task(self.play_seat(player, last))
        self.results[host["game"]["result"]] += 1
        self.counts["not_one_result"] += sum(event["kind"] == "result" for event in host["log"]) != 1
        self.counts["miscounted"] += sum(len(player.miscounted()) for player in players)

    async def play_seat(self, player, last_game):
        await player.until(lambda: player["table"] and player["table"]["game"] != last_game, STUCK_SECONDS)
        game = player["table"]["game"]
        self.seats[game, player.person.id] = player["mine"]["seat"]
        chance = random.Random(f"{self.options.seed} {self.name} {player.person.name} {game}")
        thought_in = refused = token = moved_at = None
        while not player["game"]["result"]:
            step, move = player["step"], player.next_move()
            # Faults may repeat a step for as long as they come. After them, a new deadline alone is no progress.
            if self.steps is None or step["token"] != token:
                token, moved_at = step["token"], time.monotonic()
            elif time.monotonic() - moved_at > STUCK_SECONDS:
                raise TimeoutError
            if move is None or move == refused:
                await player.until(
                    lambda step=step, move=move: (player["step"], player.next_move()) != (step, move), STUCK_SECONDS
                )
            elif thought_in != step["token"]:
                thought_in = step["token"]
                with suppress(TimeoutError):
                    await player.until(
                        lambda step=step: player["game"]["result"] or player["step"]["token"] != step["token"],
                        self.thinking_time(player, chance),
                    )
            else:
                refused = move if (await player.play(dict(move)))["type"] == "refused" else None

    def thinking_time(self, player, chance):
        if self.steps is not None:
            return 0
        longest = player["step"]["deadline"] / 1000 - time.time() - LAST_MOMENT_SECONDS
        if any(action["verb"] == "pass" for action in player["mine"]["actions"]):
            longest = min(longest, SPEECH_SECONDS)
        return max(REACTION_SECONDS, chance.choice([longest, longest * chance.random()]))
