"""A club's pages, as its staff and its visitors use them."""

from decimal import Decimal

import pytest

from games.clubs import selectors
from games.clubs.models import Club, ClubGame, LinkRequest, Season
from games.clubs.services import games
from tests.clubs.building import CARDS, NAMES, account, client_of, club_of, players_of, sheet

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.fixture
def olga():
    return account("olga")


@pytest.fixture
def club(olga):
    return club_of(olga)


@pytest.fixture
def season(club):
    return Season.objects.create(club=club, name="Spring")


def paper(names=NAMES, **fields):
    seats = {f"seat{seat}-player": name for seat, name in enumerate(names, 1)}
    seats |= {f"seat{seat}-role": card for seat, card in enumerate(CARDS, 1)}
    typed = {name.replace("_", "-", 1) if name[4:5].isdigit() else name: value for name, value in fields.items()}
    return {"date": "2026-03-01", "winner": "town", "token": "0" * 16, **seats, **typed}


def test_an_account_founds_a_club_once_and_anyone_finds_it(olga, client):
    assert "/accounts/login/" in client.post("/clubs/new/", {"name": "Совы"}).url
    for _ in range(2):
        home = client_of(olga).post("/clubs/new/", {"name": "Совы <b>", "place": "Омск"}, follow=True)
    assert Club.objects.get().staff.get().role == "organiser"
    assert "Совы &lt;b&gt;" in home.text
    assert "Совы" in client.get("/clubs/?q=ОМСК").text
    assert "Совы" not in client.get("/clubs/?q=Томск").text


def test_a_season_takes_a_preset_or_its_own_points(olga, club):
    client, url = client_of(olga), f"/clubs/{club.pk}/seasons/new/"
    client.post(url, {"name": "A", "preset": "wins", "win": "nonsense"})
    client.post(url, {"name": "B", "preset": "own", "win": "1,5", "removal": "-1", "least_games": 3})
    assert "of this name already" in client.post(url, {"name": "b", "preset": "sport"}).text
    first, second = club.seasons.order_by("name")
    assert (first.preset, second.preset, second.win, second.removal) == ("wins", "", Decimal("1.5"), -1)


def test_a_paper_game_is_saved_once_and_explained_on_every_page(olga, club, season, client):
    players, judge = players_of(club), client_of(olga)
    form = paper(season=season.pk, winner="mafia", seat5_first_killed="on", seat5_best_move="1, 2 9", seat5_extra="0,3")
    assert judge.get(f"/clubs/{club.pk}/games/new/").context["form"].initial["season"] == season
    for _ in range(2):
        assert judge.post(f"/clubs/{club.pk}/games/new/", form).status_code == 302
    pages = [club, season, ClubGame.objects.get(), players[4]]
    assert all("0.95" in client.get(page.get_absolute_url()).text for page in pages)
    assert client.get(players[4].get_absolute_url() + "?season=all").context["chart"].total == 0


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seat2_player": " ADA "}, "is in this game twice"),
        ({"seat5_best_move": "1 2 14"}, "names seat 14"),
        ({"seat5_extra": "0.125"}, "2 decimal places"),
        ({"seat12_extra": "1"}, "Who sat here?"),
        ({"seat5_first_killed": "on", "seat6_first_killed": "on"}, "More than one player is marked"),
        ({"winner": "maniac"}, "nobody in this game holds"),
    ],
)
def test_a_wrong_paper_game_is_refused_with_its_cause(olga, club, fields, cause):
    assert cause in client_of(olga).post(f"/clubs/{club.pk}/games/new/", paper(**fields)).text
    assert not club.games.exists() and not club.players.exists()


def test_new_names_and_an_odd_deck_are_saved_only_when_confirmed(olga, club):
    players_of(club, NAMES[1:])
    client, url, form = client_of(olga), f"/clubs/{club.pk}/games/new/", paper(seat4_role="civilian")
    asked = client.post(url, form)
    assert "will be added: Ada." in asked.text and "Sheriff × 0" in asked.text and club.players.count() == 9
    client.post(url, form | {"sure": asked.context["form"].doubts_key})
    assert club.games.get().rows.count() == club.players.count() == 10


def test_a_correction_shows_in_the_public_log(olga, club, season, client):
    game = games.record(club, sheet(players_of(club)), by=olga, season=season)
    form = paper(date="", season=season.pk, seen=0, winner="void", seat3_removed="on", reason="Wrong sheet")
    client_of(olga).post(f"{game.get_absolute_url()}correct/", form)
    page = client.get(game.get_absolute_url())
    assert page.context["log"][0][1] == [
        ("Result", "The town wins", "The game does not count"),
        ("Seat 3: Removed by the judge", "no", "yes"),
    ]
    assert "Wrong sheet" in page.text and selectors.season_table(season) == []


def test_an_account_is_linked_only_with_an_organisers_consent(olga, club):
    (player,), ada, judge = players_of(club, ["Ada"]), account("ada"), account("judy")
    club.staff.create(user=judge, role="judge")
    client_of(ada).post(f"{player.get_absolute_url()}link/")
    answer = f"/clubs/{club.pk}/links/{LinkRequest.objects.get().pk}/"
    assert [client_of(user).post(answer, {"agree": ""}).status_code for user in (ada, judge)] == [403, 403]
    assert "says that it is the player" in client_of(olga).get(f"/clubs/{club.pk}/players/").text
    client_of(olga).post(answer, {"agree": ""})
    client_of(judge).post(f"{player.get_absolute_url()}unlink/")
    assert club.players.get().user == ada
    client_of(ada).post(f"{player.get_absolute_url()}unlink/")
    assert club.players.get().user is None


def test_the_last_organiser_cannot_leave_until_there_is_another(olga, club):
    client, petr, settings = client_of(olga), account("Пётр"), f"/clubs/{club.pk}/settings/"
    leave = f"/clubs/{club.pk}/staff/{olga.pk}/dismiss/"
    assert "needs an organiser" in client.post(leave, follow=True).text
    assert "needs an organiser" in client.post(settings, {"account": "olga", "post": "judge"}).text
    client.post(settings, {"account": "пётр", "post": "organiser"})
    client.post(leave)
    assert club.staff.get().user == petr


def test_a_hidden_game_is_for_staff_alone(olga, club, season, client):
    players = players_of(club)
    game = games.record(club, sheet(players, label="Last round"), by=None, season=season, hidden=True)
    assert client.get(game.get_absolute_url()).status_code == 404
    for url in (club.get_absolute_url(), f"/clubs/{club.pk}/games/", players[0].get_absolute_url() + "?season=all"):
        assert "Last round" not in client.get(url).text
    assert "Last round" in client_of(olga).get(game.get_absolute_url()).text
