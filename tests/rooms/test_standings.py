import csv
import io

import pytest
from django.utils import timezone

from accounts.models import User
from games.models import Game, Participation, Seat, Table
from games.selectors.standings import evening_of

pytestmark = pytest.mark.django_db
SIDES = {"citizen": "town", "don": "mafia", "maniac": "maniac"}


@pytest.fixture
def table():
    return Table.objects.create(code="ACE234", variant="club", public=True)


def play(table, result, cards, fouls=None):
    """A finished game in which each name held that card, or with None moderated."""
    game = Game.objects.create(table=table, variant="club", public=True, result=result, finished=timezone.now())
    for number, (name, role) in enumerate(cards.items(), 1):
        seat, _ = Seat.objects.get_or_create(table=table, name=name, defaults={"position": number})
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
    play(table, "mafia", {"Ann": "citizen", "Bo": "don"})
    table.games_played = 0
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
    assert client.get(url).status_code == 403


def test_an_evening_with_no_games_and_an_unknown_code_each_say_so(client, table):
    assert "The standings begin when the first game ends." in client.get("/t/ace234/standings/").text
    response = client.get("/t/XXX777/standings/")
    assert (response.status_code, "There is no table with that code" in response.text) == (404, True)
