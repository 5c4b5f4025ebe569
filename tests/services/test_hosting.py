"""Who hosts a table while people come and go."""

import pytest

from games.models import ChatMessage
from games.selectors import lobby
from games.services import tables
from tests.services.desk import Desk, account, guest, refused
from tests.site.people import browser_of


def wait(desk, clock, seconds):
    clock.wait(seconds)
    desk.look()
    return desk.info.creator_id


def test_a_host_on_another_page_of_the_table_is_not_away(clock):
    desk = Desk(people=2)
    browser = browser_of(desk.host)
    desk.connect(desk.people[1])
    for _ in range(20):
        assert browser.post(f"/t/{desk.table.code}/nearby/").status_code == 204
        assert wait(desk, clock, 20) == desk.host.pk
    assert not desk.member(desk.host).left
    assert wait(desk, clock, 70) == desk.people[1].pk


@pytest.mark.parametrize("page", ["settings", "deck", "standings", "screen"])
def test_each_page_of_a_table_without_a_socket_says_that_it_is_open(page):
    desk = Desk("club")
    assert f"/t/{desk.table.code}/nearby/" in browser_of(desk.host).get(f"/t/{desk.table.code}/{page}/").text


def test_a_host_who_was_away_can_still_save_the_settings(clock):
    desk = Desk(people=2)
    desk.connect(desk.people[1])
    assert wait(desk, clock, 66) == desk.people[1].pk
    saved = browser_of(desk.host).post(f"/t/{desk.table.code}/settings/", {"variant": "classic", "name": "Friday"})
    assert (saved.status_code, desk.info.name, desk.info.creator_id) == (302, "Friday", desk.host.pk)


def test_a_table_that_passed_on_twice_returns_to_its_first_host(clock):
    desk = Desk(people=3)
    host, second, third = desk.people
    desk.connect(second, third)
    assert wait(desk, clock, 60) == second.pk
    desk.connect(third)
    assert wait(desk, clock, 60) == third.pk
    desk.connect(second, third)
    assert desk.info.creator_id == third.pk
    desk.connect(*desk.people)
    assert desk.info.creator_id == host.pk


def test_a_table_that_was_handed_over_stays_with_its_new_host():
    desk = Desk(people=3)
    host, second, third = desk.people
    desk.do(host, "add_bot")
    desk.connect(host, second)
    for unfit in (desk.member(third), desk.member(host), desk.info.seated[-1]):
        with refused("cannot_host"):
            desk.do(host, "make_host", member=unfit.id)
    with refused("not_host"):
        desk.do(second, "make_host", member=desk.member(second).id)
    desk.do(host, "make_host", member=desk.member(second).id)
    desk.connect(second)
    desk.connect(*desk.people)
    assert desk.info.creator_id == second.pk
    assert ChatMessage.objects.get(notice="creator").name == second.name


def test_a_room_passes_on_after_five_minutes_to_someone_who_is_connected(clock):
    desk = Desk("party", 7, make=guest)
    desk.connect()
    assert wait(desk, clock, 200) == desk.host.pk
    desk.connect(*desk.people[2:])
    assert wait(desk, clock, 99) == desk.host.pk
    heir = desk.people[2]
    assert wait(desk, clock, 1) == heir.pk
    desk.do(heir, "dismiss", member=desk.member(desk.host).id)
    desk.do(heir, "start")
    tables.join(desk.table, desk.host)
    desk.connect(*desk.people)
    assert desk.info.creator_id == heir.pk


def test_a_room_does_not_pass_on_during_a_game(clock):
    desk = Desk("party", 6, {"god": "creator"}, make=guest).start()
    desk.connect(*desk.people[1:])
    assert wait(desk, clock, 3600) == desk.host.pk


def test_a_room_returns_to_its_hosts_place_on_a_new_phone(clock):
    desk = Desk("party", 3, make=guest)
    others, phone = desk.people[1:], guest()
    desk.connect(*others)
    assert wait(desk, clock, 300) == others[0].pk
    tables.request_place(desk.table, phone, desk.member(desk.host).id)
    desk.connect(phone, *others)
    desk.do(others[0], "answer", request=desk.info.requests[0].id)
    assert desk.info.creator_id == phone.pk


def test_a_game_master_who_leaves_finds_the_roster_and_the_deck_again(clock):
    desk = Desk("club")
    for number in range(7):
        desk.do(desk.host, "add_player", name=f"Chair {number}")
    tables.change_rules(desk.table, desk.host, "club", {}, ["don", "sheriff"])
    desk.do(desk.host, "leave")
    wait(desk, clock, 11 * 3600)
    assert lobby.lobby(lobby.Filter()).listings == []
    visitor = account()
    tables.join(desk.table, visitor)
    tables.join(desk.table, desk.host)
    desk.connect(desk.host, visitor)
    desk.do(desk.host, "start")
    assert desk.member(desk.host).moderates
    assert sorted(desk.state.deck) == ["citizen"] * 6 + ["don", "sheriff"]


def test_a_room_that_everyone_has_left_closes_after_twelve_hours(clock):
    desk = Desk("club")
    desk.do(desk.host, "leave")
    wait(desk, clock, 12 * 3600)
    assert desk.status() == "closed"
