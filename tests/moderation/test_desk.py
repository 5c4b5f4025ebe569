import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from prometheus_client import CollectorRegistry, Histogram

from games import engine
from games.models import Presence, Report, WebProcess
from games.system.times import now_ms
from mafia_site.templatetags import dashboard
from tests.moderation.helpers import Evening, act, browser_of, done, moderator, person

pytestmark = pytest.mark.usefixtures("site_db")

LISTS = ["", "accounts/user/", "games/table/", "games/game/", "games/report/?status=all", "games/sanction/"]


def busy_evening(staff, lines):
    evening = Evening().start().finish()
    for author in evening.people[1 : lines + 1]:
        evening.report(evening.people[0], message=evening.say(author, "rude").key)
        done(act(staff, "warn", evening.people[1].pk, report=Report.objects.latest("created")))
    return [
        f"accounts/user/{evening.people[1].pk}/change/",
        f"games/table/{evening.table.pk}/change/",
        f"games/game/{evening.game.pk}/change/",
        f"games/report/{Report.objects.latest('created').pk}/change/",
    ]


def test_admin_pages_use_a_fixed_number_of_queries():
    staff = moderator()
    client = browser_of(staff)

    def count(path):
        client.get(f"/admin/{path}")
        with CaptureQueriesContext(connection) as queries:
            assert client.get(f"/admin/{path}").status_code == 200
        return len(queries)

    few = [count(path) for path in [*LISTS, *busy_evening(staff, 1)]]
    many = [count(path) for path in [*LISTS, *busy_evening(staff, 6)]]
    assert few == many


def test_the_dashboard_counts_tables_players_and_waiting_reports():
    playing, waiting, _ = Evening().start(), Evening(size=2), Evening(size=1)
    ann, bob = waiting.people
    waiting.report(ann, member=waiting.member(bob))
    living = WebProcess.objects.create(pk="living", started_at=0, seen_at=now_ms() + 600_000)
    dead = WebProcess.objects.create(pk="dead", started_at=0, seen_at=0)
    for process, evening, user in [(living, playing, ann), (living, waiting, ann), (dead, waiting, bob)]:
        Presence.objects.create(process=process, table=evening.table, user=user)
    page = browser_of(moderator()).get("/admin/").text
    for figure in ('"playing"><b>1<', '"waiting"><b>2<', '"online"><b>1<', '"reports" class="desk-urgent"><b>1<'):
        assert figure in page


def test_the_dashboard_gives_the_timers_lateness(monkeypatch):
    registry = CollectorRegistry()
    late = Histogram("mafia_timer_lateness_seconds", "", buckets=(0.01, 0.1, 1), registry=registry)
    monkeypatch.setattr(dashboard, "EveryProcess", lambda: registry)
    assert dashboard.lateness() is None
    for seconds in [0.005] * 90 + [0.5] * 10:
        late.observe(seconds)
    assert dashboard.lateness() == {"median": 10, "p99": 1000}


def test_the_dashboard_says_when_timers_have_stopped():
    end = engine.ends_at(Evening().start().state)
    assert [dashboard.stalled_seconds(end + late) for late in (-1, 500, 42_000)] == [0, 0, 42]


def test_a_long_filtered_list_is_paged_in_order():
    people = [person("listed", city_granted=number % 2 == 0) for number in range(60)]
    client = browser_of(moderator())
    pages = [client.get("/admin/accounts/user/", {"city_granted__exact": 1, "p": number}) for number in (1, 2)]
    assert [user for page in pages for user in page.context["cl"].result_list] == people[::2][::-1]


@pytest.mark.parametrize("query", ["q=%00", f"q={'9' * 40}", "user=x", "category__exact=%00", "result=%00", "p=99"])
def test_a_bad_address_breaks_no_list(query):
    client = browser_of(moderator())
    for path in LISTS:
        assert client.get(f"/admin/{path.split('?')[0]}?{query}").status_code in (200, 302, 400)
