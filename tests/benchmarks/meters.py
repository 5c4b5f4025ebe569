"""What is counted: delays and errors at the client, and the CPU and memory of processes."""

import asyncio
import gc
import math
import os
import time
from collections import Counter
from contextlib import suppress

import psutil

STRAGGLERS_SECONDS = 10


class UnfinishedError(Exception):
    """A workload failed, with `figures` for what it had measured by then."""

    def __init__(self, message, figures):
        super().__init__(message)
        self.figures = figures


def run(work):
    """Run a load. A pause of the client's own collector would be blamed on the server."""
    gc.disable()
    try:
        import uvloop
    except ImportError:
        uvloop = None
    try:
        return (uvloop or asyncio).run(work)
    finally:
        gc.enable()


def percentile(values, share):
    return sorted(values)[math.ceil(len(values) * share) - 1] if values else None


def cpu_seconds(pids):
    """User and system time, with that of their children."""
    total = 0
    for pid in pids:
        parent = psutil.Process(pid)
        for process in [parent, *(parent.children(recursive=True) if pid != os.getpid() else ())]:
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                total += times.user + times.system
                if pid != os.getpid():
                    total += times.children_user + times.children_system
    return total


def resident_kb(pids):
    return sum(psutil.Process(pid).memory_info().rss for pid in pids) / 1000


class Delivery:
    """Something that some sockets must be told, known by a piece of its text."""

    def __init__(self, sign, sockets, since, delays):
        self.sign, self.waiting, self.since, self.delays = sign, set(sockets), since, delays


class Tally:
    """Only what begins inside a window is counted, however late it ends."""

    def __init__(self):
        self.errors = Counter()
        self.taps, self.timers = [], []
        self.counting = False
        self.received = 0
        self._open = {}

    def expect(self, table, sign, sockets, since, delays):
        if self.counting:
            self._open.setdefault(table, []).append(Delivery(sign, sockets, since, delays))

    def withdraw(self, table, sign):
        self._keep(table, [delivery for delivery in self._open.get(table, ()) if delivery.sign != sign])

    def saw(self, table, socket, message):
        for delivery in self._open.get(table, ()):
            if delivery.sign in message:
                delivery.waiting.discard(socket)
                if not delivery.waiting:
                    delivery.delays.append((time.time() - delivery.since) * 1000)
                    self._keep(table, [other for other in self._open[table] if other.waiting])

    def _keep(self, table, deliveries):
        self._open[table] = deliveries
        if not deliveries:
            del self._open[table]

    async def window(self, load, processes):
        """Await `load`, and give its figures. `processes` has lists of process ids by name, `server` among them."""
        processes = {"client": [os.getpid()], **processes}
        self.taps, self.timers, self.received = [], [], 0
        before = {name: cpu_seconds(pids) for name, pids in processes.items()}
        started, self.counting = time.monotonic(), True
        await load
        self.counting = False
        give_up = time.monotonic() + STRAGGLERS_SECONDS
        while self._open and time.monotonic() < give_up:
            await asyncio.sleep(0.01)
        seconds = time.monotonic() - started
        used = {name: cpu_seconds(pids) - before[name] for name, pids in processes.items()}
        self.errors["never delivered"] += sum(map(len, self._open.values()))
        errors, self.errors, self._open = +self.errors, Counter(), {}
        actions = len(self.taps) + len(self.timers)
        return {
            "seconds": seconds,
            "taps": len(self.taps),
            "timers": len(self.timers),
            "errors": errors.total(),
            "error_kinds": dict(errors),
            "p50_ms": percentile(self.taps, 0.5),
            "p99_ms": percentile(self.taps, 0.99),
            "timer_p50_ms": percentile(self.timers, 0.5),
            "timer_p99_ms": percentile(self.timers, 0.99),
            "kb_per_action": self.received / 1000 / max(1, actions),
            "cpu_ms": {name: 1000 * cpu / max(1, actions) for name, cpu in used.items()},
            "core_percent": {name: 100 * cpu / seconds for name, cpu in used.items()},
        }
