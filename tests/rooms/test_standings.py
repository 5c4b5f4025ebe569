import csv
import io

import pytest
from django.utils import timezone

from accounts.models import User
from games.engine import Command, side_of
from games.models import Game, Participation, Seat, Table
from games.selectors.standings import evening_of, evenings_open_to
from games.services import tables, writer
from tests.services.desk import Desk, account

pytestmark = pytest.mark.django_db
SIDES = {"citizen": "town", "don": "mafia", "maniac": "maniac"}


@pytest.fixture
def table():
    return Table.objects.create(code="ACE234", variant="club", public=True)


def play(table, result, cards, fouls=None, variant="club"):
    """A finished game in which each name held that card, or with None moderated."""
    game = Game.objects.create(
        table=table, variant=variant, public=table.public, result=result, finished=timezone.now()
    )
    for number, (name, role) in enumerate(cards.items(), 1):
        seat, _ = Seat.objects.get_or_create(table=table, name=name, left=False, defaults={"position": number})
        part = Participation(game=game, seat=seat, name=name, outcome="moderated")
        if role:
            part.number, part.role, part.side, part.fouls = number, role, SIDES[role], (fouls or {}).get(name, 0)
            part.outcome = "void" if result == "void" else "won" if part.side == result else "lost"
            part.out = "" if part.outcome == "won" else "voted"
        part.save()
    table.games_played += result != "void"
    table.save()


def places(table):
    return [(one.place, one.name, one.wins, len(one.played)) for one in evening_of(table).standings]


def export(client, table):
    response = client.get(f"/t/{table.code}/standings.csv")
    assert response.content.startswith("\ufeff".encode())
    return response.content.decode("utf-8-sig")


def test_most_wins_rank_first_then_fewest_games_then_fewest_fouls(table):
    play(table, "town", {"GM": None, "Ann": "citizen", "Bo": "citizen", "Cy": "don", "Dee": "citizen", "Ed": "citizen"})
    second = {"GM": None, "Ann": "don", "Bo": "citizen", "Cy": "citizen", "Dee": "citizen", "Ed": "citizen"}
    play(table, "mafia", second | {"Late": "don"}, fouls={"Bo": 2})
    assert places(table) == [
        (1, "Ann", 2, 2),
        (2, "Late", 1, 1),
        (3, "Dee", 1, 2),
        (3, "Ed", 1, 2),
        (5, "Bo", 1, 2),
        (6, "Cy", 0, 2),
    ]


def test_void_games_and_those_before_a_change_of_variant_do_not_count(table):
    play(table, "mafia", {"Ann": "citizen", "Bo": "don"}, variant="party")
    play(table, "town", {"Ann": "citizen", "Bo": "don"})
    play(table, "void", {"Ann": "citizen", "Bo": "don"})
    Game.objects.create(table=table, variant="club", public=True)
    assert places(table) == [(1, "Ann", 1, 1), (2, "Bo", 0, 1)]


def test_the_export_has_each_players_totals_and_cards(client, table):
    play(table, "mafia", {"Анна": "don", "Bo": None}, fouls={"Анна": 1})
    play(table, "maniac", {"Анна": "maniac", "Bo": "citizen"})
    heading, *rows = csv.reader(io.StringIO(export(client, table)))
    assert heading[:4] + heading[-1:] == ["Player", "Place", "Games", "Wins", "Game 2: result"]
    assert rows == [
        ["Анна", "1", "2", "2", "0", "1", "1", "2", "1", "Mafia Don", "Won", "Maniac", "Won"],
        ["Bo", "2", "1", "0", "0", "0", "0", "0", "0", "", "Moderated", "Citizen", "Lost"],
    ]


@pytest.mark.parametrize("name", ["=1+1", "+7", "-2", "@SUM(A1)", "\uff1d1", "007", "1/2"])
def test_a_name_that_a_spreadsheet_would_calculate_stays_text(client, table, name):
    play(table, "town", {name: "citizen"})
    assert export(client, table).splitlines()[1].startswith(f'"\'{name}",')


def test_a_name_cannot_break_out_of_its_cell_or_the_page(client, table):
    play(table, "town", {'a";=1,<b>': "citizen"})
    assert export(client, table).splitlines()[1].startswith('"a"";=1,<b>",')
    assert "a&quot;;=1,&lt;b&gt;" in client.get("/t/ACE234/standings/").text


@pytest.mark.parametrize("page", ["standings/", "standings.csv"])
def test_a_private_tables_standings_are_for_its_members_even_after_it_closes(client, table, page):
    table.public, table.status = False, "closed"
    play(table, "town", {"Ann": "citizen"})
    url, user = f"/t/ACE234/{page}", User.objects.create_user("ann")
    assert client.get(url).status_code == 403
    client.force_login(user)
    assert client.get(url).status_code == 403
    table.seats.update(user=user, left=True)
    assert "Ann" in client.get(url).text
    table.seats.update(barred=True)
    assert "Ann" in client.get(url).text


def test_each_game_is_in_the_standings_for_those_to_whom_it_was_open_at_its_deal(client, table):
    play(table, "town", {"Ann": "citizen"})
    table.public = False
    play(table, "mafia", {"Ann": "don", "Secret": "citizen"})
    assert [row[:3] for row in csv.reader(io.StringIO(export(client, table)))][1:] == [["Ann", "1", "1"]]
    assert "left out" not in client.get("/t/ACE234/standings/").text
    client.force_login(late := User.objects.create_user("late"))
    Seat.objects.create(table=table, user=late, name="late", position=3)
    page = client.get("/t/ACE234/standings/").text
    assert ("Secret" in page, "left out" in page) == (False, True)


def test_an_earlier_evening_stays_reachable_with_its_own_cards(client, table):
    play(table, "mafia", {"Ann": "don"})
    play(table, "town", {"Bo": "citizen"}, variant="party")
    latest = client.get("/t/ACE234/standings/").text
    assert ("Bo</bdi>" in latest, "Ann" in latest, 'href="?evening=1"' in latest) == (True, False, True)
    for page in ("standings/", "standings.csv"):
        earlier = client.get(f"/t/ACE234/{page}?evening=1").text
        assert ("Ann" in earlier, "Mafia Don" in earlier) == (True, True)
        assert {client.get(f"/t/ACE234/{page}?evening={bad}").status_code for bad in ("3", "0", "x", "")} == {404}


def finish_a_game(desk):
    desk.start(bots=True).go_to("dusk")
    state = desk.state
    for seat in state.seats():
        if side_of(state.player(seat).role) != "town":
            writer.run(desk.table.pk, lambda change, seat=seat: change.apply(Command(seat, "leave")))
    desk.go_to("over")


def test_changing_the_variant_and_back_keeps_the_evening():
    desk = Desk("club", people=3)
    finish_a_game(desk)
    before = places(desk.table)
    for variant, games in (("party", 0), ("club", 1)):
        tables.change_rules(desk.table, desk.host, variant, {})
        assert (desk.info.games_played, places(desk.table)) == (games, before)
    assert len(before) == 10


def test_a_game_master_who_moved_the_console_has_the_standings_on_both_devices(client):
    desk, laptop = Desk("club", people=3, public=False), account()
    tables.request_place(desk.table, laptop, desk.member(desk.host).id)
    desk.do(desk.host, "answer", request=desk.info.requests[0].id, value=True)
    phone, desk.host = desk.host, laptop
    finish_a_game(desk)
    for device in (phone, laptop):
        client.force_login(device)
        assert desk.people[1].name in client.get(f"/t/{desk.table.code}/standings/").text


def test_a_borrowed_phone_keeps_the_games_that_were_dealt_to_it_and_gets_no_later_one():
    desk, own = Desk("club", people=3, public=False), account()
    borrowed = desk.people[1]
    finish_a_game(desk)
    tables.request_place(desk.table, own, desk.member(borrowed).id)
    desk.do(borrowed, "answer", request=desk.info.requests[0].id, value=True)
    desk.people[1] = own
    finish_a_game(desk)
    first, second = desk.table.games.order_by("pk")
    assert [evenings_open_to(device, desk.table) for device in (borrowed, own)] == [[[first]], [[first, second]]]


def test_someone_who_comes_back_on_a_new_phone_has_one_row(table):
    play(table, "town", {"Anna": "citizen", "Bo": "don"})
    table.seats.filter(name="Anna").update(left=True)
    play(table, "town", {"anna": "citizen", "Bo": "don"})
    assert places(table) == [(1, "anna", 2, 2), (2, "Bo", 0, 2)]


def test_deleted_players_keep_a_row_each(table):
    play(table, "town", {"Ann": "citizen", "Bo": "don"})
    play(table, "town", {"Cy": "citizen"})
    Participation.objects.update(name="")
    assert [name for _, name, *_ in places(table)] == ["Deleted player"] * 3


def test_an_evening_with_no_games_and_an_unknown_code_each_say_so(client, table):
    assert "The standings begin when the first game ends." in client.get("/t/ace234/standings/").text
    response = client.get("/t/XXX777/standings/")
    assert (response.status_code, "There is no table with that code" in response.text) == (404, True)
