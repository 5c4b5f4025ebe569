from types import SimpleNamespace

import pytest

from games import times


class Clock:
    def __init__(self):
        self.now = times.now_ms()

    def wait(self, seconds):
        self.now += round(seconds * 1000)


@pytest.fixture(autouse=True)
def clock(monkeypatch, db):
    """The services' clock stands still until a test moves it."""
    clock = Clock()
    monkeypatch.setattr(times, "time", SimpleNamespace(time_ns=lambda: clock.now * 1_000_000))
    return clock
