import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse_lazy

from games.engine import VARIANTS, Command
from games.models import Table
from games.selectors import lobby
from games.selectors.lobby_html import draw_list
from games.services import seats, tables, writer
from games.texts import words
from tests.site.people import account, browser_of, names_at, next_step, start, table_of, words_of

pytestmark = pytest.mark.django_db


def listed(client, query=""):
    return re.findall(r'id="table-(\w+)"', client.get(f"/{query}").text)


def row(table):
    return " ".join(draw_list(lobby.Filter(), "en")[f"table-{table.code}"].split())


def test_anyone_sees_public_tables_waiting_ones_first_and_never_a_private_or_closed_one(client):
    older, playing, newer = table_of("ann"), start(table_of("bob")), table_of("cat")
    table_of("dan", public=False)
    tables.close_table(table_of("eve").pk)
    assert listed(client) == [newer.code, older.code, playing.code]


def test_filters_narrow_the_list_and_nonsense_filters_nothing(client):
    classic, city, playing = table_of("ann"), table_of("bob", variant="city"), start(table_of("cat"))
    assert listed(client, "?variant=city") == [city.code]
    assert listed(client, "?status=playing") == [playing.code]
    assert listed(client, "?variant=classic&status=waiting") == [classic.code]
    assert len(listed(client, "?variant=%00&status=closed")) == 3


def test_an_empty_list_offers_a_way_on(client):
    assert 'id="empty-new"' in client.get("/").text
    table_of("ann")
    assert 'id="empty-new"' not in client.get("/").text
    assert "Show all tables" in client.get("/?variant=party").text


def test_a_row_says_whether_the_table_is_rated_and_if_not_why():
    changed = table_of("dan")
    tables.change_rules(changed, changed.creator, "classic", {"first_day": "no_vote"})
    assert "Rated" in row(table_of("ann"))
    assert "Unrated: bots" in row(table_of("bob", bots=1))
    assert "Unrated: not Classic" in row(table_of("cat", variant="city"))
    assert "Unrated: changed rules" in row(changed)
    assert "No vote on day 1" in row(changed)


def test_every_departure_from_the_default_rules_has_brief_words():
    settings = [setting for variant in VARIANTS.values() for setting in variant.settings]
    departures = {(s.key, value) for s in settings for value in s.values if value != s.default}
    assert departures == set(words.SETTINGS_IN_BRIEF)


def test_join_and_watch_are_offered_only_where_they_work():
    open_table, full, closed_doors = table_of("ann", "amy", bots=3), table_of("bob", bots=9), table_of("cat")
    tables.change_rules(closed_doors, closed_doors.creator, "classic", {}, spectators=False)
    tables.change_rules(full, full.creator, "classic", {}, bots_make_way=False)
    assert "Seats taken: 5 of 10" in row(open_table)
    offers = [re.findall(r'id="(watch|join)-', row(table)) for table in (open_table, full, closed_doors)]
    assert offers == [["watch", "join"], ["watch"], ["join"]]


def test_a_tables_name_stays_text():
    assert "&lt;img src=x&gt;" in row(table_of("ann", name="<img src=x>"))


def test_a_secret_tap_changes_nothing_in_the_lobby_or_the_api(client):
    table = start(table_of("ann", variant="city"))
    start(table_of("bob"))
    for _ in range(2):
        next_step(table)
    before, version = (list(draw_list(lobby.Filter(), "en").items()), client.get("/api/tables/").text), table.version

    def block(change):
        seat = change.running.living_with(frozenset({"seductress"}))[0]
        change.apply(Command(seat, "block", target=seat % 12 + 1))

    writer.run(table.pk, block)
    table.refresh_from_db()
    assert table.version > version
    assert (list(draw_list(lobby.Filter(), "en").items()), client.get("/api/tables/").text) == before


def test_the_list_is_bounded_and_takes_the_same_queries_however_long(client, monkeypatch):
    monkeypatch.setitem(lobby.MOST_LISTED, "waiting", 4)
    table_of("ann")
    client.get("/")
    with CaptureQueriesContext(connection) as few:
        client.get("/")
    for number in range(6):
        table_of(f"host{number}", bots=2)
    with CaptureQueriesContext(connection) as many:
        page = client.get("/")
    assert len(many) == len(few) > 0
    assert page.text.count('class="table-row"') == 4
    assert "3 more tables" in page.text


def test_every_query_of_the_list_goes_by_an_index():
    table_of("ann")
    with CaptureQueriesContext(connection) as queries:
        lobby.lobby(lobby.Filter("classic"))
    with connection.cursor() as cursor:
        steps = [step[-1] for query in queries for step in cursor.execute(f"EXPLAIN QUERY PLAN {query['sql']}")]
    assert any(step.startswith("SEARCH games_table") for step in steps)
    assert not [step for step in steps if step.startswith("SCAN")]


def test_the_lobby_leads_back_to_your_own_private_table():
    table = table_of("ann", public=False)
    assert table.get_absolute_url() in browser_of(table.creator).get("/").text
    assert table.code not in browser_of(account("bob")).get("/").text


def test_a_visitor_with_no_account_is_in_a_running_practice_game_after_one_tap(client):
    response = client.post("/practice/")
    table = Table.objects.get()
    assert response.url == table.get_absolute_url()
    assert (table.status, table.public, table.seats.filter(bot=True).count()) == ("playing", False, 9)
    assert client.post("/practice/").url == response.url


def test_quick_play_takes_the_table_with_most_people_that_has_a_seat():
    table_of("ann", bots=8)
    fullest = table_of("bob", "bea")
    full = table_of("cat", "col", "cy", bots=7)
    tables.change_rules(full, full.creator, "classic", {}, bots_make_way=False)
    table_of("dan", "dot", "di", public=False)
    table_of("eve", "ed", "eli", variant="party")
    assert browser_of(account("new")).post("/quick-play/").url == fullest.get_absolute_url()
    assert "new" in names_at(fullest)


def test_quick_play_opens_a_table_when_none_will_have_you():
    barring = table_of("ann", "bob")
    bob = barring.seats.get(name="bob")
    writer.run(barring.pk, lambda change: seats.unseat(change, seats.find(change, bob.pk), barred=True))
    response = browser_of(bob.user).post("/quick-play/")
    opened = Table.objects.get(creator=bob.user)
    assert (response.url, opened.public, opened.variant) == (opened.get_absolute_url(), True, "classic")


@pytest.mark.parametrize("path", ["/quick-play/", "/new/", "/new/club/"])
def test_playing_online_and_running_a_club_need_an_account(client, path):
    assert client.post(path, {"name": "Ann", "public": "yes"}).url.startswith("/accounts/")
    assert not Table.objects.exists()


@pytest.mark.parametrize(("answer", "public"), [("yes", True), ("no", False)])
def test_a_new_table_is_classic_and_seats_its_creator(answer, public):
    browser_of(account("ann")).post("/new/", {"name": " Friday\u202e  night ", "public": answer})
    table = Table.objects.get()
    assert (table.variant, table.public, table.name, names_at(table)) == ("classic", public, "Friday night", ["ann"])


def test_a_guest_opens_a_party_room_by_typing_a_name(client):
    assert "Type a name." in client.post("/new/party/", {"name": " "}).text
    client.post("/new/party/", {"name": "Ann"})
    table = Table.objects.get()
    assert (table.variant, table.public, names_at(table)) == ("party", False, ["Ann"])


@pytest.mark.parametrize("path", ["/new/", "/new/party/", reverse_lazy("new_friends")], ids=str)
def test_a_form_that_is_sent_twice_opens_one_table(path):
    def fresh_form():
        return {"public": "yes", "once": re.search(r'name="once" value="(\w+)"', client.get(path).text)[1]}

    client = browser_of(account("ann"))
    form = fresh_form()
    assert client.post(path, form).url == client.post(path, form).url == Table.objects.get().get_absolute_url()
    assert client.post(path, fresh_form()).url != client.post(path, form).url
    tables.close_table(Table.objects.earliest("pk").pk)
    client.post(path, form)
    assert Table.objects.count() == 3


def test_only_room_variants_have_a_shortcut():
    client = browser_of(account("ann"))
    assert [client.post(f"/new/{key}/").status_code for key in ("club", "city", "chess")] == [302, 404, 404]


def test_opening_tables_is_limited(settings):
    settings.MAFIA_LIMITS = {**settings.MAFIA_LIMITS, "table": (1, 600)}
    client = browser_of(account("ann"))
    client.post("/new/", {"public": "yes"})
    assert "Too many tables were opened" in words_of(client.post("/new/", {"public": "yes"}))
    assert Table.objects.count() == 1
