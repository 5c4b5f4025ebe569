"""Late arrivals, spectators, the lot for God, practice tables and the size of the roster."""

import pytest

from games import engine
from games.models import ChatMessage, Seat, Table
from games.selectors import lobby
from games.selectors.snapshots import Person
from games.services import entry_checks, seats, tables
from games.services.moderation import blocks
from games.services.permissions import Asker
from games.system.times import from_ms
from games.texts.refusals import sentence
from tests.services.desk import Desk, account, guest, refused


def test_god_is_drawn_from_those_who_are_connected():
    desk = Desk("party", 8, make=guest)
    here = [desk.host, desk.people[5]]
    desk.connect(*here)
    for _ in range(6):
        desk.do(desk.host, "start")
        assert engine.draw(desk.state.seed, "god", [desk.member(user) for user in here]).moderates
        tables.void_game(desk.table.pk)


@pytest.mark.parametrize("played", [False, True])
def test_a_late_arrival_takes_a_bots_seat(played):
    desk, late = Desk(people=2), account()
    desk.do(desk.host, "fill_bots")
    if played:
        tables.void_game(desk.start().table.pk)
    assert lobby.listing(desk.table).joinable
    assert list(lobby.fullest_open_tables(late)) == [desk.table]
    tables.join(desk.table, late)
    assert [member.kind for member in desk.info.seated] == ["account"] * 2 + ["bot"] * 7 + ["account"]


def test_a_bot_keeps_its_seat_if_the_arrival_is_refused():
    desk, late = Desk(), account()
    desk.do(desk.host, "fill_bots")
    blocks.set_level(desk.host, late.pk, "blocked")
    with refused("blocked"):
        tables.join(desk.table, late)
    assert len(desk.info.seated) == 10


def test_a_table_that_is_full_of_people_takes_nobody():
    with refused("table_full"):
        tables.join(Desk(people=10).table, account())


def test_a_spectator_with_an_account_writes_between_games_only():
    desk, watcher = Desk(), account("Wanda")
    desk.say(watcher, "Good luck")
    line = ChatMessage.objects.get()
    assert (line.name, line.author, line.seat, line.spectator, line.channel) == ("Wanda", watcher, None, True, "table")
    with refused("not_seated"):
        desk.say(guest(), "Hello")
    desk.start(bots=True)
    with refused("not_seated"):
        desk.say(watcher, "Seven is black")


def test_the_setting_a_mute_a_block_and_a_removal_each_silence_a_spectator(clock):
    desk, blocked = Desk(people=2), account()
    desk.do(desk.host, "remove", member=desk.member(desk.people[1]).id)
    blocks.set_level(desk.host, blocked.pk, "blocked")
    muted = account(muted_until=from_ms(clock.now + 10**9))
    for user, reason in ((desk.people[1], "barred"), (blocked, "spectators_silent"), (muted, "muted")):
        with refused(reason):
            desk.say(user, "Hello")
    tables.change_rules(desk.table, desk.host, "classic", {}, spectator_chat=False)
    with refused("spectators_silent"):
        desk.say(account(), "Hello")


def test_finished_practice_games_are_no_banners_and_use_up_no_tables():
    user = account()
    for _ in range(3):
        tables.void_game(tables.create_practice(user).pk)
    assert not lobby.own_tables(user)
    assert Table.objects.exclude(status="closed").count() == 1
    for _ in range(entry_checks.MOST_TABLES_A_PERSON):
        tables.create_table(user)


def test_a_practice_table_that_a_friend_has_joined_is_kept():
    user = account()
    table = tables.create_practice(user)
    tables.void_game(table.pk)
    tables.join(table, account())
    tables.create_practice(user)
    assert table in lobby.own_tables(user)


def cannot_start(desk):
    return Asker(desk.info, None, Person.of(desk.host)).objection("start")


def test_a_party_is_told_that_it_needs_six_with_god():
    assert "5 seated, and this game needs at least 6" in sentence(cannot_start(Desk("party", 5, make=guest)))


def test_deal_is_not_offered_while_the_site_would_have_to_deal_to_someone_with_no_phone():
    desk = Desk("party", 6, make=guest)
    desk.do(desk.host, "add_player", name="No phone")
    assert cannot_start(desk) is None
    tables.change_rules(desk.table, desk.host, "party", {"god": "automatic"})
    assert cannot_start(desk).reason == "device_needed"


def test_the_roster_keeps_a_limited_number_of_former_places_and_forgets_the_barred_and_players_last(monkeypatch):
    monkeypatch.setattr(seats, "MOST_FORMER_PLACES", 4)
    desk = Desk("party", 8, {"god": "creator"}, make=guest).start()
    tables.void_game(desk.table.pk)
    player, barred = desk.people[1], guest()
    tables.join(desk.table, barred)
    desk.do(desk.host, "remove", member=desk.member(barred).id)
    desk.do(player, "leave")
    desk.do(desk.host, "start")
    for number in range(12):
        desk.do(desk.host, "add_player", name=f"Name {number}")
        desk.do(desk.host, "dismiss", member=desk.info.seated[-1].id)
    former = set(Seat.objects.filter(left=True).values_list("name", flat=True))
    assert former == {barred.name, player.name, "Name 10", "Name 11"}
