import re

import pytest

from accounts.models import User
from games.engine import VARIANTS
from games.models import Table
from games.texts import words
from tests.site.people import browser_of, start, table_of, words_of

pytestmark = pytest.mark.django_db


def post(table, page, user=None, **data):
    response = browser_of(user or table.creator).post(f"/t/{table.code}/{page}/", data)
    table.refresh_from_db()
    return response


def newcomers_table(seconds):
    table = table_of("ann")
    User.objects.update(city_granted=False, seconds_played=seconds)
    return table


def test_every_setting_has_a_field_and_a_line_of_help():
    table = table_of("ann")
    page = words_of(browser_of(table.creator).get(f"/t/{table.code}/settings/"))
    for setting in (setting for variant in VARIANTS.values() if not variant.presets for setting in variant.settings):
        assert f'name="{setting.key}"' in page
        assert str(words.SETTING_DESCRIPTIONS[setting.key]) in page


def test_locked_city_shows_progress_and_the_server_refuses_it():
    table = newcomers_table(80 * 60)
    page = words_of(browser_of(table.creator).get(f"/t/{table.code}/settings/"))
    assert "1 h 20 min of 3 h" in page
    assert re.search(r'value="city"[^>]* disabled', page)
    assert "City unlocks with time played" in post(table, "settings", variant="city").text
    assert table.variant == "classic"


def test_three_hours_unlock_city_and_only_its_own_settings_are_kept():
    table = newcomers_table(3 * 3600)
    table.seats.update(ready=True)
    post(table, "settings", variant="city", speech_seconds="45", reveal_roles="on", first_day="no_vote", public="on")
    assert table.variant == "city"
    assert table.settings == {
        "first_night_shot": False,
        "speech_seconds": 45,
        "reveal_roles": True,
        "announce_blind_shot": False,
        "audio_meeting": False,
        "keep_night_steps": False,
    }
    assert (table.public, table.spectators, table.seats.get().ready) == (True, False, False)


@pytest.mark.parametrize("data", [{"variant": "chess"}, {"variant": "city", "speech_seconds": "5"}, {}])
def test_a_bad_choice_is_named_and_changes_nothing(data):
    table = table_of("ann")
    assert "errorlist" in post(table, "settings", **data).text
    assert (table.variant, table.public) == ("classic", True)


@pytest.mark.parametrize("page", ["settings", "deck"])
def test_only_the_creator_changes_settings_and_never_during_a_game(page):
    table = table_of("ann", "bob", variant="club")
    data = {"variant": "party", "players": 10, "preset": "all"}
    assert post(table, page, User.objects.get(username="bob"), **data).status_code == 403
    assert "Nothing can be changed during a game" in post(start(table), page, **data).text
    assert (table.variant, table.deck) == ("club", [])


def test_a_guest_can_choose_god_but_cannot_list_the_room(client):
    client.post("/new/party/", {"name": "Ann"})
    client.post(f"/t/{Table.objects.get().code}/settings/", {"variant": "party", "god": "automatic", "public": "on"})
    assert Table.objects.values_list("settings", "public").get() == ({"god": "automatic"}, False)


@pytest.mark.parametrize(("players", "mafia"), [(7, 1), (10, 2), (16, 3)])
def test_one_tap_puts_all_seven_cards_in_and_another_brings_back_the_suggested_deck(players, mafia):
    table = table_of("ann", variant="club")
    post(table, "deck", players=players, preset="all")
    assert table.deck == ["doctor", "don", "lover", *["mafia"] * mafia, "maniac", "sheriff"]
    post(table, "deck", players=players, preset="suggested")
    assert table.deck == []


def test_an_own_deck_outlasts_other_changes_of_the_settings():
    table = table_of("ann", variant="club")
    assert "Edit the deck" in browser_of(table.creator).get(f"/t/{table.code}/settings/").text
    post(table, "deck", players=9, mafia=3, sheriff=1)
    assert post(table, "settings", variant="club", name="Friday", edit_deck="").url == f"/t/{table.code}/deck/"
    assert (table.name, table.deck) == ("Friday", ["mafia", "mafia", "mafia", "sheriff"])


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        ({"players": 8}, "at least one black card"),
        ({"players": 8, "mafia": 3, "don": 1}, "has 4 against 4"),
        ({"players": 8, "mafia": 1, "doctor": 2}, "only one of this card: Doctor"),
        ({"players": 7, "mafia": 3, "don": 1, "doctor": 1, "sheriff": 1, "lover": 1, "maniac": 1}, "8 for 7"),
        ({"players": 6, "mafia": 1}, "greater than or equal to 7"),
        ({"players": 8, "mafia": 10**12}, "less than or equal to 16"),
    ],
)
def test_an_impossible_deck_is_refused_with_its_cause(deck, cause):
    table = table_of("ann", variant="club")
    assert cause in post(table, "deck", **deck).text
    assert table.deck == []
