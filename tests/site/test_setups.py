"""Tables for friends, the setup editor, shared and saved setups, and the balance meter."""

import re
from collections import Counter

import pytest
from django.test import Client

from games.forms.setup_link import query_of, read_query
from games.models import Report, SavedSetup, Table
from games.selectors.setups import VARIANT, Setup
from games.services import balance, personal_data, setups, tables
from tests.services.desk import Desk, guest, refused
from tests.site.people import account, browser_of, finish, names_at, start, table_of, words_of
from tests.support.jobs import finish_jobs

pytestmark = pytest.mark.django_db

OWN = {"players": 7, "mafia": 1, "jester": 1, "vigilante": 1, "first_night_shot": "on", "night_seconds": 45}
LINK = "cards=jester,mafia,vigilante&rules=night_seconds.45,reveal_roles.off&players=7"
MARKUP = '"><img src=x>{{7}}%s'


def open_table(client, query="", **fields):
    client.post(f"/new/custom/?{query}", {"name": "Ann", **fields})
    return Table.objects.latest("pk")


def test_a_guest_opens_a_private_table_with_a_name_alone(client):
    table = open_table(client)
    assert (table.variant, table.public, table.deck, table.rules.online) == ("custom", False, [], True)
    Client().post(f"/join/{table.code}/", {"name": "Bob"})
    assert names_at(table) == ["Ann", "Bob"]
    assert open_table(client, mode="moderated").rules.moderator({}) == "creator"


@pytest.mark.parametrize("variant", ["classic", "city", "custom"])
def test_guests_sit_at_a_private_table_which_then_cannot_be_listed(variant):
    desk = Desk(variant, 2, make=guest, public=False)
    with refused("guests_seated"):
        tables.change_rules(desk.table, desk.host, variant, {}, public=True)
    with refused("account_needed"):
        tables.join(Desk(variant).table, guest())


def test_the_invitations_preview_has_a_picture_and_no_names(client):
    table = table_of("Hostess", public=False, name="Our secret club")
    tags = dict(re.findall(r'property="og:([\w:]+)" content="([^"]*)"', client.get(f"/join/{table.code}/").text))
    assert client.get(tags["image"])["Content-Type"] == "image/jpeg" and tags["image"].startswith("http://")
    assert "invited" in tags["title"] and not re.search("Hostess|secret", str(tags))


@pytest.mark.parametrize(("mode", "people", "players"), [("", 4, 4), ("room", 20, 20), ("moderated", 21, 20)])
def test_the_suggested_deck_follows_the_head_count(mode, people, players):
    desk = Desk("custom", public=False, mode=mode)
    for _ in range(people - 1):
        desk.do(desk.host, "add_bot")
    assert Counter(desk.start().state.deck) == Counter(VARIANT.deck(players, players))


@pytest.mark.slow
def test_a_game_pays_nothing_but_counts_towards_city_and_shows_in_the_profile(client, clock):
    table = start(table_of("Ann", variant="custom", deck=["mafia", "jester"]))
    clock.wait(20)
    part = finish(table).participations.get(user__isnull=False)
    assert part.user.seconds_played > 0 and not part.user.ledger.filter(kind="game")
    assert f"cards/{part.role}.svg" in client.get(f"/players/{part.user_id}/").text
    assert "Wins on their own" in client.get(f"/t/{table.code}/standings.csv").text
    assert "Jester, Mafia" in client.get("/").text


def test_too_few_people_for_a_deck_are_told_how_many_it_needs():
    desk = Desk("custom", 4, public=False)
    tables.change_rules(desk.table, desk.host, "custom", {}, ["mafia"] * 6)
    with refused("too_few_for_deck"):
        desk.start()
    assert desk.info.fewest == len(desk.start(bots=True).state.deck) == 13


def test_the_editor_sets_a_tables_deck_and_never_its_game(client):
    table = open_table(client)
    editor = f"/t/{table.code}/deck/"
    client.post(editor, {**OWN, "mode": "room"})
    table.refresh_from_db()
    assert (table.deck, table.settings["night_seconds"], table.mode) == (["jester", "mafia", "vigilante"], 45, "room")
    assert Client().post(editor, {**OWN, "mafia": 2}).status_code == 403
    before = start(table).game.state
    late = client.post(editor, {**OWN, "mafia": 2})
    assert late.status_code == 403 and "during a game" in late.text and "cards=jester,mafia,mafia," in late.text
    assert Table.objects.values_list("deck", "game__state").get() == (table.deck, before)


def test_a_deck_left_as_suggested_goes_on_following_and_an_own_one_stays_with_its_variant():
    table = table_of("Ann", variant="custom", deck=["mafia", "jester"])
    client = browser_of(table.creator)
    client.post(f"/t/{table.code}/settings/", {"variant": "club"})
    assert Table.objects.values_list("variant", "deck").get() == ("club", [])
    client.post(f"/t/{table.code}/settings/", {"variant": "custom"})
    client.post(f"/t/{table.code}/deck/", {"players": 9, "tie": "all", **Counter(VARIANT.deck(9, 9))})
    assert Table.objects.values_list("settings__tie", "deck").get() == ("all", [])


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"mafia": 0}, "someone to look for"),
        ({"mason": 1}, "at least 2 of this card, or none: Mason"),
        ({"jester": 2}, "only one of this card: Jester"),
        ({"mafia": 4}, "needs at least 9 players"),
        ({"mafia": 12}, "fewer black cards than others"),
        ({"players": "many"}, "Players expected: Enter a whole number"),
        ({"players": 4}, "the first night could decide the game"),
    ],
)
def test_the_editor_names_what_is_wrong_with_a_deck(client, fields, said):
    assert said in words_of(client.post("/setups/new/", {**OWN, **fields, "do": "check", "parts": 1}))


def test_a_link_carries_a_setup_to_anyones_table(client):
    assert client.post("/setups/new/", OWN).url == f"/new/custom/?{LINK}"
    assert "Vigilante" in client.get(f"/setup/?{LINK}&utm_source=chat").text
    table = open_table(client, LINK)
    assert (table.deck, table.settings["reveal_roles"]) == (["jester", "mafia", "vigilante"], False)
    for preset in VARIANT.presets:
        assert read_query(query_of(Setup.preset(preset))) == Setup.preset(preset)


def test_a_link_survives_capitals_escaping_and_what_messengers_add():
    added = "&utm_source=x&fbclid=1&ref=a&s=1&s=2"
    assert read_query(LINK.upper()) == read_query(LINK.replace("&", "&amp;") + added) == read_query(LINK)


def test_no_part_of_a_link_opens_as_another_game():
    whole = LINK.replace("=7", "=17")
    for end in range(len("cards"), len(whole)):
        with refused("bad_link"):
            read_query(whole[:end])


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("cards=mafia,%3Cb%3E%00%ff&players=6", "a card that the game does not have: “&lt;b&gt;"),
        ("rules=tie.coin&players=6", "a setting that the game does not have"),
        ("rules=tie.all,tie.nobody&players=6", "two values for one setting"),
        ("card=mafia,jester&players=6", "is misspelt: “card”"),
        ("players=%C2%B2", "is not a number"),
        ("players=21", "takes 4 to 20 players"),
        ("cards=civilian&players=6", "someone to look for"),
        (f"{LINK}&{LINK}", "more than one setup"),
        ("a&" * 2000, "too long for a setup"),
    ],
    ids=range(9),
)
def test_a_mangled_link_gets_its_cause(client, query, said):
    for path in ("/setup/", "/new/custom/", "/setups/new/"):
        response = client.get(f"{path}?{query}")
        assert response.status_code == 400 and said in response.text


@pytest.mark.slow
def test_a_saved_setup_is_its_owners_to_change_and_goes_with_the_account(client):
    owner = account("Ann")
    own, other = browser_of(owner), browser_of(account("Bob"))
    for _ in range(2):
        page = own.post("/setups/new/", {**OWN, "do": "keep", "name": MARKUP}).url
    for response in (client.get(page), own.get("/setups/"), own.get(f"{page}edit/")):
        assert MARKUP not in response.text and MARKUP in words_of(response)
    table = open_table(client, query_of(Setup.saved(SavedSetup.objects.get())))
    assert {other.post(f"{page}{act}/", OWN).status_code for act in ("edit", "rename", "delete")} == {403}
    own.post(f"{page}edit/", {**OWN, "jester": 0})
    own.post(f"{page}rename/", {"name": "Friday"})
    assert [(one["name"], one["cards"]) for one in personal_data.export(owner)["setups"]] == [
        ("Friday", ["mafia", "vigilante"])
    ]
    assert "jester" in Table.objects.get(pk=table.pk).deck
    own.post(f"{page}delete/")
    assert "has deleted the setup" in client.get(page).text
    setups.keep(owner, "Saturday", Setup.of(5))
    personal_data.delete_account(owner)
    assert not SavedSetup.objects.exists()


@pytest.mark.slow
def test_a_stranger_reports_a_name_and_a_moderator_removes_it(client):
    owner, staff = account("Ann"), account("Mod", is_staff=True)
    staff.groups.set(staff.groups.model.objects.filter(name="Moderators"))
    row, desk = setups.keep(owner, "Rude words", Setup.of(5)), browser_of(staff)
    client.post(f"{row.get_absolute_url()}report/", {"note": "Look"})
    page = desk.get(f"/admin/games/report/{Report.objects.get().pk}/change/")
    desk.post(re.search(r'href="([^"]*clear_setup[^"]*)"', words_of(page))[1], {"reason": "Not here"})
    assert Report.objects.get().status == "handled"
    assert "Rude" not in client.get(row.get_absolute_url()).text
    client.post(f"{row.get_absolute_url()}report/", {"note": "Too late"})
    assert Report.objects.count() == 1
    assert "Not here" in browser_of(owner).get("/setups/").text


@pytest.mark.slow
def test_the_meter_plays_bots_once_for_a_setup_and_limits_new_ones(client, settings, monkeypatch):
    monkeypatch.setattr(balance, "MOST_GAMES", 10)
    settings.MAFIA_LIMITS = {**settings.MAFIA_LIMITS, "balance": (2, 600)}
    assert "The bots are playing" in client.post(f"/setup/?{LINK}", {"do": "measure"}).text
    finish_jobs()
    page = words_of(client.post(f"/setup/?{LINK.replace('.45', '.20')}", {"do": "measure"}))
    assert "Games played: 10." in page and "Wins as well: Jester" in page and "People play differently" in page
    assert "Too few games so far" in page
    assert sum(map(int, re.findall(r"<b>(\d+)%", page.partition("Wins as well")[0]))) == 100
    for _ in range(2):
        client.post(f"/setup/?{LINK}", {"do": "more"})
    finish_jobs()
    assert "Games played: 20." in client.get(f"/setup/?{LINK}").text
    assert "measured many setups" in client.post("/setup/?players=5", {"do": "measure"}).text
