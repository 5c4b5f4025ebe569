"""Fixtures for every test. Those that start a site or another program mark the test, for `make test-quick`."""

import itertools
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from games.system import times
from tests.support import browsers
from tests.support.servers import Postgres, Redis
from tests.support.sites import Deployment, Serve, Site

settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")

MARKS = {
    "browser": "browser",
    "redis": "services",
    "postgres": "services",
    "deploy": "services",
    "serve": "slow",
    "site": "slow",
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        for fixture in MARKS.keys() & set(getattr(item, "fixturenames", ())):
            item.add_marker(MARKS[fixture])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Show what a failed test's servers logged."""
    report = yield
    if report.failed:
        values = getattr(item, "funcargs", {}).values()
        sites = {value for value in values if isinstance(value, Site)}
        sites.update(*(value.sites for value in values if isinstance(value, Starter)))
        report.sections += [(f"log of {site.folder.name}", site.log[-8000:]) for site in sites]
    return report


class Starter:
    """Call it to start a site that lasts until the fixture ends."""

    def __init__(self, kind, folder, stack):
        self.kind, self.folder, self.stack, self.sites = kind, folder, stack, []
        self.numbers = itertools.count(1)

    def __call__(self, *arguments, **options):
        folder = self.folder / f"{self.kind.__name__.lower()}{next(self.numbers)}"
        self.sites.append(self.stack.enter_context(self.kind(folder, *arguments, **options)))
        return self.sites[-1]


@pytest.fixture(autouse=True)
def _forget_rate_limits():
    cache.clear()


class Clock:
    def __init__(self):
        self.now = times.now_ms()

    def wait(self, seconds):
        self.now += round(seconds * 1000)


@pytest.fixture
def clock(monkeypatch, db):
    """The services' clock stands still until a test moves it."""
    clock = Clock()
    monkeypatch.setattr(times, "time", SimpleNamespace(time_ns=lambda: clock.now * 1_000_000))
    return clock


@pytest.fixture
def serve(tmp_path):
    """serve("--demo", MAFIA_TIME_SCALE=20) starts `manage.py serve` on new data."""
    with ExitStack() as stack:
        yield Starter(Serve, tmp_path, stack)


@pytest.fixture(scope="module")
def site(request, tmp_path_factory):
    """One `serve` for a whole test file, with the file's SITE_ENV if it has one."""
    with Serve(tmp_path_factory.mktemp("site"), migrated=True, **getattr(request.module, "SITE_ENV", {})) as site:
        yield site


@pytest.fixture
def deploy(tmp_path):
    """deploy(webs=2, workers=1, tls=False, MAFIA_TIME_SCALE=20) starts a whole deployment."""
    with ExitStack() as stack:
        yield Starter(Deployment, tmp_path, stack)


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path) as server:
        yield server


@pytest.fixture
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def browser():
    """One a test: left open, Playwright's event loop would break the async and database tests that follow."""
    with browsers.chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser):
    """open_page(site, person, size=PHONE) gives a page. An error in its console fails the test."""
    pages = []

    def open_page(*arguments, **options):
        pages.append(browsers.new_page(browser, *arguments, **options))
        return pages[-1]

    yield open_page
    problems = [problem for page in pages for problem in page.problems]
    assert not problems, "The console is not clean:\n" + "\n".join(problems)
