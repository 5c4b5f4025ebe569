"""City games on real clocks and at mixed stages, on the deployed layout: two uvicorns, PostgreSQL and Redis."""

import asyncio
import multiprocessing
from contextlib import ExitStack

from tests.benchmarks import jobs, meters
from tests.benchmarks.busy import stage
from tests.benchmarks.paced_players import Table
from tests.benchmarks.wire import connect_all
from tests.support.sites import Deployment

TAP_P99_MS, TIMER_P99_MS = 100, 100
SEATED_AT_ONCE = 50
SETTLE_SECONDS = 20
"""Players who have just been seated all fall silent at once, and have yet to plan a move."""


class Driver:
    """The players of one web process, in a process of their own, so that none needs open files for all the sockets.

    A table's sockets share a web process, as they do behind the shipped nginx.
    """

    def __init__(self, url):
        self._pipe, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.get_context("spawn").Process(target=_drive, args=(url, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def tell(self, order):
        self._pipe.send(order)

    def answer(self):
        return asyncio.to_thread(self._pipe.recv)


def _drive(url, pipe):
    """Each order is a list of tables to sit down at, or `count`, which lasts until the next message."""
    tally, tables = meters.Tally(), []

    async def watch():
        await asyncio.to_thread(pipe.recv)
        tally.errors["clock stopped"] += sum(table.overdue for table in tables)

    async def obey():
        while True:
            if (order := await asyncio.to_thread(pipe.recv)) == "count":
                errors = (await tally.window(watch(), {}))["error_kinds"]
                pipe.send((tally.taps, tally.timers, errors, tally.received))
            else:
                new = [Table(url, tally, staged) for staged in order]
                await connect_all([player for table in new for player in table.players])
                tables.extend(new)
                pipe.send(None)

    meters.run(obey())


class Load:
    def __init__(self, site, drivers):
        self.site, self.drivers, self.tables = site, drivers, 0
        self.webs = [web.pid for web in site.webs]
        self._empty_kb = meters.resident_kb(self.webs)
        self.processes = {
            "server": [*self.webs, site.workers[0].pid, site.beat.pid],
            "web": self.webs,
            "worker": [site.workers[0].pid],
            "postgresql": [site.postgres.pid],
            "redis": [site.redis.pid],
            "client": [driver.process.pid for driver in drivers],
        }

    async def grow_to(self, count):
        while more := min(SEATED_AT_ONCE, count - self.tables):
            self.tables += more
            staged = await asyncio.to_thread(stage, self.site, f"at_mixed_stages({more}, {self.tables})")
            for place, driver in enumerate(self.drivers):
                driver.tell(staged[place :: len(self.drivers)])
            await asyncio.gather(*(driver.answer() for driver in self.drivers))

    async def during(self, work, label=""):
        """The figures for as long as `work` takes. What it gives counts as so many errors."""
        tally = meters.Tally()

        async def count():
            for driver in self.drivers:
                driver.tell("count")
            tally.errors["job failed"] += await work or 0
            for driver in self.drivers:
                driver.tell("stop")
            for driver in self.drivers:
                taps, timers, errors, received = await driver.answer()
                tally.taps += taps
                tally.timers += timers
                tally.errors.update(errors)
                tally.received += received

        figures = await tally.window(count(), self.processes)
        delays = f"p99 {figures['p99_ms'] or 0:.0f} ms for taps and {figures['timer_p99_ms'] or 0:.0f} for timers"
        print(f"    {self.tables} tables{label}: {delays}, {figures['errors']} errors", flush=True)
        kb_per_socket = (meters.resident_kb(self.webs) - self._empty_kb) / (12 * self.tables)
        return figures | {"tables": self.tables, "kb_per_socket": kb_per_socket}


def holds(figures):
    taps, timers = figures["p99_ms"] or 0, figures["timer_p99_ms"] or 0
    return figures["taps"] > 0 and not figures["errors"] and taps <= TAP_P99_MS and timers <= TIMER_P99_MS


async def _windows(load, count, seconds, runs, go_on):
    await load.grow_to(count)
    await asyncio.sleep(min(SETTLE_SECONDS, seconds))
    windows = []
    while len(windows) < runs and all(map(go_on, windows)):
        windows.append(await load.during(asyncio.sleep(seconds)))
    return windows


async def _runs(load, size):
    runs = [{"tables_held": 0} for _ in range(size.runs)]

    def note(name, figures):
        for run, one in zip(runs, figures, strict=False):
            run[name] = one

    async def held(count):
        windows = await _windows(load, count, size.paced_seconds, size.runs, holds)
        if not holds(windows[-1]):
            note("too_many", windows[-1:])
            return False
        note("many", windows)
        note("tables_held", [count] * size.runs)
        for run in runs:
            if smaller := run.pop("with_jobs", None):
                run[f"with_jobs_at_{smaller['tables']}"] = smaller
        for run in runs:
            organiser = await asyncio.to_thread(jobs.Organiser, load.site)
            run["with_jobs"] = await load.during(asyncio.to_thread(organiser.work), " with jobs")
        return True

    most = size.paced_tables
    first = min(size.paced_from, most)
    note("few", await _windows(load, max(1, first // 5), size.paced_seconds / 8, size.runs, lambda figures: True))
    for count in [*range(first, most, size.paced_step), most]:
        try:
            if not await held(count):
                break
        except Exception as error:
            # A site that is overloaded may not even seat its players. The smaller loads still count.
            raise meters.UnfinishedError(f"It broke off at {count} tables.", runs) from error
    return runs


def measure(folder, size):
    """More and more tables, until a run does not hold. `many` is the last load that held in all its runs.

    Seating is slow, so all runs share one site. Each load that holds is then run as often again with jobs.
    """
    with Deployment(folder, servers=["uvicorn"]) as site, site.add(jobs.UNIT) as worker, ExitStack() as stack:
        jobs.schedule_as_systemd_would(worker)
        drivers = [Driver(web.url) for web in site.webs]
        for driver in drivers:
            stack.callback(driver.process.kill)
        return meters.run(_runs(Load(site, drivers), size))
