"""Locks that are not let go, sockets that close all at once, and the soak's count of lost turns."""

import asyncio
import time
from contextlib import AsyncExitStack, closing

import psutil
import pytest

from games import engine
from tests.faults import turns
from tests.faults.outages import outage
from tests.faults.players import Player
from tests.faults.scenes import eventually, finish, in_site, run_clock, scene, twelve_people
from tests.support.sites import SERVERS, Deployment

pytestmark = pytest.mark.services

LOCK = "SELECT 1 FROM games_table WHERE code = %s FOR NO KEY UPDATE"
WAITING = "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
STRANDED = "An outage closed sockets"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("outages"), tls=True) as site:
        yield site


@pytest.fixture(params=SERVERS)
def web(request, site):
    return site.web_on(request.param)


async def next_step(player, timeout=30):
    token = player["step"]["token"]
    await player.until(lambda: player["step"]["token"] > token, timeout)


async def start_clock(site, players, seconds):
    before = players[0]["step"]["deadline"]
    await run_clock(site, players, step_seconds=seconds)
    await players[0].until(lambda: players[0]["step"]["deadline"] != before)
    return players[0]["step"]


def sockets_of(web):
    return sum(link.laddr.port == web.port for link in psutil.Process(web.pid).net_connections("tcp"))


def freeze_holding_the_lock(site, web, blocker):
    """The web process queues for a lock that the test holds, and is given it once it is frozen."""
    with turns.database(site, autocommit=True) as watcher:
        if not watcher.execute(WAITING).fetchall():
            return False
        web.freeze()
        if not watcher.execute(WAITING).fetchall():
            web.thaw()
            return False
    blocker.rollback()
    return True


async def test_a_process_frozen_in_a_transaction_loses_its_lock_and_its_tap_counts_once(site, web):
    other = next(one for one in site.webs if one is not web)
    async with scene(site, "ballot", [other.url, web.url]) as players:
        neighbour, voter, code = players[0], players[1], players[0].code
        with closing(turns.database(site)) as blocker:
            blocker.execute(LOCK, [code])
            vote = asyncio.create_task(voter.play(voter.next_move()))
            try:
                await eventually(lambda: freeze_holding_the_lock(site, web, blocker), "a waiting tap")
                async with asyncio.timeout(20):
                    assert (await neighbour.play(neighbour.next_move()))["type"] == "ack"
                assert not vote.done()
            finally:
                web.thaw()
        assert (await vote)["type"] == "ack"
        await finish(site, players)
        # The measure can fail: a vote that was acknowledged twice would be missed in the log.
        voter.acknowledged.append(voter.acknowledged[0])
        assert voter.acknowledged[0][0] in voter.miscounted()


async def test_timers_pass_over_locked_tables_and_a_tap_that_met_the_lock_is_taken(site):
    one, other = ([web.url] for web in site.webs)
    async with scene(site, "ballot", one) as locked, scene(site, "night", other) as free:
        step = await start_clock(site, locked, 3)
        with closing(turns.database(site)) as blocker:
            blocker.execute(LOCK, [locked[0].code])
            vote = asyncio.create_task(locked[0].play(locked[0].next_move()))
            # Two sweeps after its deadline, the locked table has been given to both of the worker's threads.
            await asyncio.sleep(step["deadline"] / 1000 + 2 - time.time())
            await start_clock(site, free, 0.5)
            await next_step(free[0])
            assert not vote.done()
        assert (await vote)["type"] == "ack"
        await asyncio.gather(finish(site, locked), finish(site, free))


async def test_a_short_freeze_of_postgresql_over_a_deadline_costs_no_turn(site):
    async with scene(site, "ballot") as players:
        step = await start_clock(site, players, 3)
        await asyncio.sleep(step["deadline"] / 1000 - 1.8 - time.time())
        async with outage(site.postgres, "freeze"):
            votes = asyncio.gather(*(player.play(player.next_move()) for player in players[:-1]))
            await asyncio.sleep(2.1)
        assert {answer["type"] for answer in await votes} == {"ack"}
        await finish(site, players)


async def test_a_step_that_postgresql_was_frozen_in_is_given_again_though_it_thawed_in_time(site):
    async with scene(site, "night") as players:
        step = await start_clock(site, players, 6)
        async with outage(site.postgres, "freeze"):
            await asyncio.sleep(4)
        await players[0].until(lambda: players[0]["step"]["deadline"] != step["deadline"])
        assert players[0]["step"]["token"] == step["token"]
        await finish(site, players)


async def test_a_lone_table_is_waited_for_when_nginx_dies(site):
    async with scene(site, "ballot", [site.url]) as players:
        await start_clock(site, players, 3)
        async with outage(site.nginx, "kill"):
            votes = asyncio.gather(*(player.play(player.next_move()) for player in players))
            await asyncio.sleep(5)
            assert (
                await in_site(site, "Seat.objects.filter(table__code=room, away_at=None).count()", room=players[0].code)
                == 12
            )
        assert {answer["type"] for answer in await votes} == {"ack"}
        await finish(site, players)


async def test_a_lone_table_gains_no_time_by_closing_all_its_sockets(site):
    async with scene(site, "ballot", [site.url]) as players:
        step = await start_clock(site, players, 5)
    query = "result = Game.objects.get(table__code=room).state"
    async with asyncio.timeout(30):
        while (
            state := engine.load_state(await asyncio.to_thread(site.run, query, room=players[0].code))
        ).token == step["token"]:
            assert state.deadline == step["deadline"]
            await asyncio.sleep(0.1)
    assert await in_site(site, "Presence.objects.filter(table__code=room).count()", room=players[0].code) == 0


async def test_games_that_all_lose_their_sockets_at_once_are_waited_for(site):
    one = [site.webs[0].url]
    async with scene(site, "ballot", one) as first, scene(site, "night", one) as second:
        step = await start_clock(site, first, 3)
        await asyncio.gather(*(player.close() for player in first + second))
        await asyncio.sleep(step["deadline"] / 1000 + 1 - time.time())
        back = Player(one[0], first[0].code, first[0].person)
        await back.until(lambda: back["step"])
        assert (await back.play(first[0].next_move()))["type"] == "ack"
        await back.close()


async def test_a_player_who_drops_games_of_their_own_gains_no_time_at_a_shared_table(site):
    web, own = site.webs[1], []
    async with scene(site, "ballot", [web.url]) as players, AsyncExitStack() as stack:
        for person in (await asyncio.to_thread(twelve_people, site))[:4]:
            own.append(Player(web.url, await in_site(site, "game_with_bots(pk)", pk=person.id), person))
            stack.push_async_callback(own[-1].close)
        for player in own:
            await player.until(lambda player=player: player["roster"] and all(m["present"] for m in player["roster"]))
        step, said = players[0]["step"], web.log.count(STRANDED)
        await asyncio.gather(*(player.close() for player in (*own, players[-1])))
        await eventually(lambda: web.log.count(STRANDED) > said, "the loss to be believed")
        await players[0].until(lambda: not all(member["present"] for member in players[0]["roster"]), 20)
        assert players[0]["step"]["deadline"] == step["deadline"]


async def test_nginx_takes_pages_and_sockets_past_a_frozen_process_and_the_game_goes_on(site):
    async with scene(site, "ballot", [site.url]) as players, AsyncExitStack() as stack:
        theirs = max(site.webs, key=sockets_of)
        async with outage(theirs, "freeze"), asyncio.timeout(40):
            pages = [asyncio.to_thread(site.client().get, "/accounts/login/", timeout=30) for _ in range(6)]
            back = [Player(site.url, player.code, player.person, site.certificate) for player in players]
            for player in back:
                stack.push_async_callback(player.close)
            assert {page.status_code for page in await asyncio.gather(*pages)} == {200}
            for player in back:
                await player.until(lambda player=player: player["step"])
            await start_clock(site, back, 0.5)
            await next_step(back[0])


async def test_the_soaks_measure_finds_the_turns_that_a_site_blind_to_outages_loses(site):
    """Last in the file, since the planted fault stays."""
    turns.watch_steps(site)
    turns.blind_to_outages(site)
    async with scene(site, "ballot") as players:
        game, token = players[0]["table"]["game"], players[0]["step"]["token"]
        served, frozen = players[0::2], players[1::2]
        for player in served:
            assert (await player.play(player.next_move()))["type"] == "ack"
        async with outage(site.webs[1], "freeze"):
            votes = asyncio.gather(*(player.play(player.next_move()) for player in frozen))
            await start_clock(site, players, 1)
            await next_step(players[0])
        await votes
        steps = [(number, state) for number, state in turns.ended_steps(site) if (number, state.token) == (game, token)]
        seats = {(game, player.person.id): player["mine"]["seat"] for player in players}
        counted, lost = turns.count_turns(steps, seats, players)
        assert len(counted) == 12
        assert [seat for _, _, seat, _ in lost] == [player["mine"]["seat"] for player in frozen]
