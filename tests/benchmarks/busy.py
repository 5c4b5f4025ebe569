"""Busy tables: public actions on a fixed timetable, whatever the server answers, for the site and two yardsticks."""

import asyncio
import os
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks import city, meters
from tests.benchmarks.dialects import BoardgameSeat, FloorSeat, LobbyWatcher, SiteSeat
from tests.benchmarks.wire import connect_all
from tests.support.processes import ROOT, Process, accepts, free_port, require
from tests.support.sites import Serve

BOARDGAME_VERSION = "0.50.2"
WARM_UP_MOVES = 3
LATE_DAY, LATE_MOVES = 9, 24


class Crowd:
    """Twelve sockets at each table, and the place that they have reached in the tables' moves."""

    def __init__(self, dialect, url, tables, pid):
        self.tables, self.processes, self.tally, self.made = tables, {"server": [pid]}, meters.Tally(), 0
        self.seats = [[dialect(url, self.tally, table, number) for number in range(1, 13)] for table in tables]
        self.sockets = [socket for seats in self.seats for socket in seats]

    async def play(self, moves, period):
        """One action a table each period, the tables evenly apart. A delay counts from when the action was due."""
        start, first = time.time(), self.made
        self.made += moves
        for count in range(first, self.made):
            for place, (table, seats) in enumerate(zip(self.tables, self.seats, strict=True)):
                due = start + period * (count - first + place / len(self.tables))
                await asyncio.sleep(due - time.time())
                move = table["moves"][count]
                sign = seats[move["seat"] - 1].act(count, move)
                self.tally.expect(table["code"], sign, seats, min(due, time.time()), self.tally.taps)

    async def measure(self, moves, period):
        return await self.tally.window(self.play(moves, period), self.processes)

    async def arrive(self, period):
        await connect_all(self.sockets)
        await quiet(self.processes["server"])
        await self.measure(WARM_UP_MOVES, period)

    async def reconnect(self):
        self.leave()
        started = time.monotonic()
        await connect_all(self.sockets, at_once=len(self.sockets))
        return time.monotonic() - started

    def leave(self):
        for socket in self.sockets:
            socket.drop()


async def quiet(pids, patience=20):
    """Wait until the server has done the work that a crowd's arrival left it."""
    for _ in range(patience * 2):
        before = meters.cpu_seconds(pids)
        await asyncio.sleep(0.5)
        if meters.cpu_seconds(pids) - before < 0.1:
            return


def stage(site, call):
    return site.run(f"from tests.benchmarks import staging; result = staging.{call}")


async def _alone(crowd, size):
    await crowd.arrive(size.period)
    figures = await crowd.measure(size.moves, size.period)
    crowd.leave()
    return figures


async def _with_lobby(site, crowd, size):
    """Somebody sits down or stands up each second, so that every watcher has news as often as the lobby gives it."""
    watchers = [LobbyWatcher(f"{site.url}/ws/lobby/", crowd.tally) for _ in range(size.watchers)]
    visitor = SiteSeat(site.url, crowd.tally, await asyncio.to_thread(stage, site, "waiting()"), 1)
    await connect_all([visitor, *watchers])

    async def fidget():
        while True:
            for verb in ("sit", "leave"):
                visitor.send(type="table", verb=verb)
                await asyncio.sleep(1)

    fidgeting = asyncio.create_task(fidget())
    figures = await crowd.measure(size.moves, size.period)
    fidgeting.cancel()
    for socket in (visitor, *watchers):
        socket.drop()
    return figures | {"frames_per_watcher": sum(watcher.frames - 1 for watcher in watchers) / len(watchers)}


def daphne(folder, size):
    """The busy tables, then the same with the lobby watched, then all their sockets reconnecting at once."""

    async def load(site, crowd):
        await crowd.arrive(size.period)
        figures = await crowd.measure(size.moves, size.period)
        figures["with_lobby"] = await _with_lobby(site, crowd, size)
        figures["reconnect_s"] = await crowd.reconnect()
        crowd.leave()
        return figures

    with Serve(folder) as site:
        tables = stage(site, f"at_speeches({size.tables})")
        return meters.run(load(site, Crowd(SiteSeat, site.url, tables, site.process.pid)))


def uvicorn(folder, size):
    with Serve(folder, "--uvicorn") as site:
        tables = stage(site, f"at_speeches({size.tables})")
        return meters.run(_alone(Crowd(SiteSeat, site.url, tables, site.process.pid), size))


def late(folder, size):
    """The same actions at the same rate, on day 1 and late in a long game, by turns on one server."""
    count, period = max(1, size.tables // 10), size.period / 10
    moves = min(LATE_MOVES, 3 * size.moves)

    async def load(site):
        figures = {}
        for name, day in (("early", 1), ("late", LATE_DAY)):
            tables = stage(site, f"at_speeches({count}, {day})")
            crowd = Crowd(SiteSeat, site.url, tables, site.process.pid)
            await crowd.arrive(period)
            figures[name] = await crowd.measure(moves, period) | {key: tables[0][key] for key in ("round", "events")}
            crowd.leave()
        return figures

    with Serve(folder) as site:
        return meters.run(load(site))


def _yardstick(folder, size, dialect, command, **options):
    port, moves = free_port(), city.first_speeches()
    tables = [{"code": f"table{number}", "moves": moves} for number in range(size.tables)]
    Path(folder).mkdir(parents=True, exist_ok=True)
    command = [*command, port, moves[0]["step"]]
    with Process(command, Path(folder) / "server.log", ready=lambda: accepts(port), cwd=ROOT, **options) as server:
        return meters.run(_alone(Crowd(dialect, f"http://127.0.0.1:{port}", tables, server.pid), size))


def floor(folder, size):
    return _yardstick(folder, size, FloorSeat, [sys.executable, "-m", "tests.benchmarks.floor"])


def boardgame(folder, size):
    home = ROOT / "build" / f"boardgame-{BOARDGAME_VERSION}"
    if not (home / "node_modules/boardgame.io/package.json").exists():
        install = ["install", "--prefix", home, "--no-audit", "--no-fund", "--no-package-lock", "--ignore-scripts"]
        subprocess.run([require("npm", "npm"), *install, f"boardgame.io@{BOARDGAME_VERSION}"], check=True)
    env = os.environ | {"NODE_ENV": "production", "NODE_PATH": str(home / "node_modules")}
    command = [require("node", "nodejs"), Path(__file__).with_name("boardgame.cjs")]
    return _yardstick(folder, size, BoardgameSeat, command, env=env)
