"""Twelve connected people at a game that waits, at a chosen step, for the test to start its clock."""

import asyncio
import itertools
from contextlib import asynccontextmanager

from tests.faults.players import Player
from tests.support.processes import wait_until

_numbers = itertools.count()


def in_site(site, call, **variables):
    return asyncio.to_thread(site.run, f"from tests.faults.positions import *\nresult = {call}", **variables)


def twelve_people(site):
    return [site.person(f"player{next(_numbers)}") for _ in range(12)]


@asynccontextmanager
async def scene(site, kind, urls=None):
    """The players are spread over `urls`, or else over all web processes."""
    urls = urls or ([web.url for web in site.webs] if hasattr(site, "webs") else [site.url])
    people = await asyncio.to_thread(twelve_people, site)
    code = await in_site(site, "game_at(ids, kind)", ids=[person.id for person in people], kind=kind)
    players = [Player(url, code, person, site.certificate) for person, url in zip(people, itertools.cycle(urls))]
    try:
        for player in players:
            await player.until(lambda player=player: player["roster"] and all(m["present"] for m in player["roster"]))
        yield players
    finally:
        await asyncio.gather(*(player.close() for player in players))


def run_clock(site, players, **pace):
    return in_site(site, "run_clock(room, **pace)", room=players[0].code, pace=pace)


async def finish(site, players):
    """Play on at speed, and check that the game has one result and holds every acknowledged action once."""
    await run_clock(site, players, speed=300)
    await asyncio.gather(*(player.play_to_the_end() for player in players))
    log = players[0]["log"]
    assert [event["result"] for event in log if event["kind"] == "result"] == [players[0]["game"]["result"]]
    assert players[0]["game"]["result"] != "void"
    assert [move for player in players for move in player.miscounted()] == []
    assert all(player["log"] == log for player in players)
    rows = "[(g.result, g.participations.count()) for g in Game.objects.filter(table__code=room)]"
    assert await in_site(site, rows, room=players[0].code) == [[players[0]["game"]["result"], 12]]


def eventually(condition, what):
    return asyncio.to_thread(wait_until, condition, what)
