import io

import pytest
import segno
from django.test import Client

from accounts.models import User
from games.models import PlaceRequest, Table
from games.services import tables
from tests.site.people import account, browser_of, names_at, start, table_of, words_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def room():
    table = table_of("host", variant="party", public=False)
    Table.objects.filter(pk=table.pk).update(code="ACEKM3")
    table.refresh_from_db()
    return table


@pytest.mark.parametrize("typed", ["ACEKM3", "acekm3", " ace km3 ", "ACE-KM3", "асе кмз"])
def test_a_code_works_in_any_case_with_spaces_and_in_cyrillic(client, room, typed):
    assert client.post("/join/", {"code": typed}).url == "/join/ACEKM3/"


@pytest.mark.parametrize(
    "pasted",
    [
        "https://mafia.example/join/ACEKM3/",
        " http://192.168.1.20:8000/join/acekm3 ",
        "mafia.example/t/ACEKM3/standings/?utm_source=chat#top",
        "Come and play: https://mafia.example/join/ACEKM3/. See you!",
        "https://mafia.example/accounts/login/?next=%2Fjoin%2FACEKM3%2F",
    ],
)
def test_a_pasted_link_to_the_table_works_as_its_code(client, room, pasted):
    assert client.post("/join/", {"code": pasted}).url == "/join/ACEKM3/"


@pytest.mark.parametrize("typed", ["XXXXXX", "https://mafia.example/join/", "../..", "💣" * 5000])
def test_a_wrong_code_gets_a_sentence(client, room, typed):
    assert "There is no table with that code" in client.post("/join/", {"code": typed}).text


@pytest.mark.parametrize("path", ["/t/{}/", "/join/{}/", "/t/{}/qr.svg", "/t/{}/settings/", "/t/{}/deck/"])
def test_wrong_codes_are_limited_on_every_route_but_the_seated_are_never_locked_out(client, room, settings, path):
    settings.MAFIA_LIMITS = {**settings.MAFIA_LIMITS, "wrong_code": (2, 600)}
    tries = [client.get(path.format(code)).status_code for code in ("XXXXXX", "%00", "YYYYYY", room.code)]
    assert tries == [404, 404, 429, 429]
    assert browser_of(room.creator).get("/t/ACEKM3/").status_code == 200


def test_a_guest_types_a_name_and_is_seated_once(client, room):
    assert "Your name" in client.get("/join/ACEKM3/").text
    assert names_at(room) == ["host"]
    for _ in range(2):
        assert client.post("/join/ACEKM3/", {"name": "Ann"}).url == "/t/ACEKM3/"
    assert names_at(room) == ["host", "Ann"]


def test_twenty_phones_behind_one_address_fill_a_room_and_the_next_is_told_it_is_full(room):
    for number in range(19):
        assert Client().post("/join/ACEKM3/", {"name": f"Guest {number}"}).status_code == 302
    assert "This table is full" in Client().post("/join/ACEKM3/", {"name": "Late"}).text
    assert len(names_at(room)) == 20
    assert not User.objects.filter(guest_name="Late").exists()


def test_a_taken_name_is_refused_and_its_owner_may_ask_for_the_place(client, room):
    Client().post("/join/ACEKM3/", {"name": "Ann"})
    page = words_of(client.post("/join/ACEKM3/", {"name": "ANN"}))
    assert "already called Ann" in page
    assert "That is me" in page
    place = room.seats.get(name="Ann")
    assert client.post("/join/ACEKM3/", {"place": place.pk}).url == "/t/ACEKM3/"
    assert PlaceRequest.objects.get().seat == place
    assert room.seats.get(name="Ann").user == place.user


def test_an_online_table_asks_a_visitor_to_sign_up_and_makes_no_guest(client):
    table = table_of("ann")
    page = client.post(f"/join/{table.code}/", {"name": "Bob"}).text
    assert f"/accounts/signup/?next=/join/{table.code}/" in page
    assert not User.objects.filter(is_guest=True).exists()


def test_a_running_online_game_can_be_watched_but_not_joined():
    table, client = start(table_of("ann")), browser_of(account("bob"))
    assert "A game is being played" in client.post(f"/join/{table.code}/").text
    assert client.get(table.get_absolute_url()).status_code == 200
    assert "bob" not in names_at(table)


def test_a_table_with_no_spectators_sends_strangers_to_its_invitation(client, room):
    tables.change_rules(room, room.creator, "party", {}, spectators=False)
    assert client.get("/t/ACEKM3/").url == "/join/ACEKM3/"
    assert browser_of(room.creator).get("/t/ACEKM3/").status_code == 200


def test_a_closed_table_says_why(client, room):
    tables.close_table(room.pk, "Spam <b>")
    response = client.get("/t/ACEKM3/")
    assert response.status_code == 410
    assert "Spam &lt;b&gt;" in response.text


def test_the_qr_code_holds_the_address_that_other_phones_can_reach(client, room, settings):
    settings.MAFIA_URL = "http://club.test:8000"
    expected = io.BytesIO()
    code = segno.make("http://club.test:8000/join/ACEKM3/", error="m", micro=False)
    code.save(expected, kind="svg", dark="#17130c", light="#fff", omitsize=True)
    assert client.get("/t/ACEKM3/qr.svg").content == expected.getvalue()
