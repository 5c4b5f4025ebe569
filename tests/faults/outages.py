"""An outage in mid-night at one table and in mid-vote at another, for longer than either step has left."""

import asyncio
from contextlib import asynccontextmanager

from tests.faults.scenes import finish, run_clock, scene

STEP_SECONDS = 5


@asynccontextmanager
async def outage(process, fault):
    begin = {"kill": process.kill, "stop": process.stop, "freeze": process.freeze}[fault]
    end = process.thaw if fault == "freeze" else process.start
    await asyncio.to_thread(begin)
    try:
        yield
    finally:
        await asyncio.to_thread(end)


def secrets_of(player):
    return {key: player["mine"][key] for key in ("seat", "role", "team", "answers")}


async def survives_the_loss_of(site, process, fault, *, drops_sockets=False, stops_timers=False, urls=None):
    await asyncio.to_thread(site.wait_healthy)
    async with scene(site, "night", urls) as night, scene(site, "ballot", urls) as day:
        everyone = night + day
        before = [secrets_of(player) for player in everyone]
        assert sum(bool(known["answers"]) for known in before) == 4
        tokens = [table[0]["step"]["token"] for table in (night, day)]

        # One player at each table has acted. One vote stays out, to leave the end of the ballot to the clock.
        shooters = [player for player in night if player.next_move()]
        turns = [(player, player.next_move()) for player in (*shooters, *day[:-1])]
        early = [turns.pop(len(shooters)), turns.pop(0)]
        for player, move in early:
            assert (await player.play(move))["type"] == "ack"

        for table in (night, day):
            await run_clock(site, table, step_seconds=STEP_SECONDS)
        async with outage(process, fault):
            if stops_timers:
                # Nothing ends the step, so even a tap long after its deadline must find it open.
                await asyncio.sleep(STEP_SECONDS + 3.5)
            taps = asyncio.gather(*(player.play(move) for player, move in turns))
            await (taps if stops_timers else asyncio.sleep(STEP_SECONDS + 1))

        assert [answer["type"] for answer in await taps] == ["ack"] * len(turns)
        for player, move in early:
            assert (await player.send(move))["type"] == "ack"
        for table, token in zip((night, day), tokens, strict=True):
            for player in table:
                await player.until(lambda player=player, token=token: player["step"]["token"] > token)
        assert [secrets_of(player) for player in everyone] == before
        assert any(player.connections > 1 for player in everyone) == drops_sockets
        await asyncio.gather(finish(site, night), finish(site, day))
