"""Who may move a place to a new device: any in a room, and a guest's online."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import ChatMessage, Table
from games.selectors.snapshots import Request
from games.services import logins, tables
from games.services.permissions import may_answer, may_vote
from tests.services.desk import Desk, account, guest, refused

EVERYONE = {"host", "god", "holder", "other", "third", "asker", "stranger"}


class Room(Desk):
    """A Party whose host plays. `who` names its people; the asker has a new device."""

    def __init__(self, god, *, playing):
        super().__init__("party", 5, {"god": "creator" if god == "drawn" else god}, make=guest)
        self.who = dict(zip(("host", "god", "holder", "other", "third"), self.people, strict=True))
        self.who |= {"asker": guest(), "stranger": guest()}
        if god != "automatic":
            self.do(self.host, "add_player", name="no_phone")
        self.do(self.host, "fill_bots")
        if god == "drawn":
            self.do(self.host, "make_host", member=self.member(self.who["god"]).id)
            tables.change_rules(self.table, self.who["god"], "party", {"god": "random"})
            if playing:
                # The lot falls on the only one who is connected. The table then goes back to a host who plays.
                self.connect(self.who["god"])
                self.do(self.who["god"], "start")
            Table.objects.filter(pk=self.table.pk).update(creator=self.host)
            self.connect(*self.people)
        elif playing:
            self.do(self.host, "start")

    def place(self, name):
        return self.member(self.who[name]) if name in self.who else next(m for m in self.info.seated if m.name == name)

    def drop(self, *names):
        self.connect(*(user for user in self.people if user not in [self.who[name] for name in names]))

    def ask(self, name):
        tables.request_place(self.table, self.who["asker"], self.place(name).id)
        return self.info.requests[0].id

    def answer(self, request, *names, value=True):
        for name in names:
            self.do(self.who[name], "answer", request=request, value=value)


# Who runs games, whether one is on, who asks, for whose place, who is not connected: who decides alone, and who votes.
CASES = [
    ("drawn", True, "asker", "holder", "", "holder god", ""),
    ("drawn", True, "asker", "holder", "holder", "holder god", ""),
    ("drawn", True, "asker", "holder", "god", "holder god", ""),
    ("drawn", True, "asker", "holder", "holder god", "holder god", "host other third"),
    ("drawn", True, "asker", "no_phone", "", "god", ""),
    ("drawn", True, "asker", "no_phone", "god", "god", "host holder other third"),
    ("drawn", True, "asker", "god", "", "god", ""),
    ("drawn", True, "asker", "god", "god third", "god", "host holder other"),
    ("drawn", True, "asker", "host", "host", "host god", ""),
    ("automatic", True, "asker", "holder", "", "holder", ""),
    ("automatic", True, "asker", "holder", "holder", "holder", "host god other third"),
    ("automatic", True, "asker", "host", "host", "host", "god holder other third"),
    ("creator", True, "asker", "holder", "", "holder host", ""),
    ("drawn", False, "asker", "holder", "", "holder", ""),
    ("drawn", False, "asker", "holder", "holder", "holder host", ""),
    ("drawn", False, "asker", "holder", "holder host", "holder host", "god other third"),
    ("drawn", False, "asker", "no_phone", "", "host", ""),
    ("drawn", False, "asker", "host", "", "host", ""),
    ("drawn", False, "asker", "host", "host", "host", "god holder other third"),
    ("creator", False, "asker", "holder", "", "holder host", ""),
    ("drawn", False, "host", "holder", "holder", "holder", "god other third"),
    ("creator", False, "host", "no_phone", "", "", "god holder other third"),
    ("drawn", False, "other", "holder", "holder host", "holder host", "god third"),
]


@pytest.mark.parametrize(("god", "playing", "asker", "place", "gone", "deciders", "voters"), CASES)
def test_who_may_answer_a_request(god, playing, asker, place, gone, deciders, voters):
    room = Room(god, playing=playing)
    room.drop(*gone.split())
    info, state = room.info, room.state if playing else None
    request = Request(1, room.place(place).id, room.who[asker].pk, "Someone")
    for may, expected in ((may_answer, deciders), (may_vote, voters)):
        assert {name for name in EVERYONE if may(info, state, room.who[name].pk, request)} == set(expected.split())


@pytest.mark.parametrize(("god", "place"), [("automatic", "holder"), ("automatic", "host"), ("drawn", "god")])
def test_more_than_half_of_the_connected_move_the_place_of_a_dead_phone_and_the_room_is_told(god, place):
    room = Room(god, playing=True)
    before = room.place(place)
    room.drop(place)
    request = room.ask(place)
    first, second, third, _ = (name for name in ("host", "god", "holder", "other", "third") if name != place)
    room.answer(request, first, second)
    with refused("not_yours_to_give"):
        room.answer(request, first)
    assert room.member(room.who["asker"]) is None
    room.answer(request, third)
    after = room.member(room.who["asker"])
    assert (after.id, after.seat, after.moderates) == (before.id, before.seat, before.moderates)
    assert room.info.creator_id == room.who["asker" if place == "host" else "host"].pk
    assert ChatMessage.objects.get(notice="moved").name == before.name


def test_a_request_is_dropped_once_it_cannot_get_more_than_half():
    room = Room("automatic", playing=True)
    room.drop("holder")
    request = room.ask("holder")
    room.answer(request, "host", value=False)
    assert room.info.requests
    room.answer(request, "other", value=False)
    assert (room.info.requests, room.member(room.who["asker"])) == ((), None)


def test_those_who_drop_without_answering_do_not_hold_up_the_vote():
    room = Room("automatic", playing=True)
    room.drop("holder")
    room.answer(room.ask("holder"), "host", "god")
    room.drop("holder", "third")
    assert room.member(room.who["asker"]).seat


def test_a_holder_who_comes_back_takes_the_decision_from_the_room():
    room = Room("automatic", playing=True)
    room.drop("holder")
    request = room.ask("holder")
    room.answer(request, "host", "god")
    room.drop()
    with refused("not_yours_to_give"):
        room.answer(request, "other")
    room.answer(request, "holder", value=False)
    assert room.member(room.who["holder"]).seat


def test_between_games_the_host_alone_moves_the_place_of_a_dead_phone():
    room = Room("drawn", playing=False)
    place = room.place("holder")
    room.drop("holder")
    room.answer(room.ask("holder"), "host")
    assert room.member(room.who["asker"]).id == place.id


def test_a_request_lapses_when_its_asker_is_dealt_in():
    room = Room("automatic", playing=False)
    tables.request_place(room.table, room.who["other"], room.place("holder").id)
    room.do(room.host, "start")
    assert room.info.requests == ()


def latecomers(room, count):
    tabs = [guest() for _ in range(count)]
    for tab in tabs:
        tables.join(room.table, tab)
    room.people += tabs
    return tabs


@pytest.mark.parametrize(("god", "place"), [("automatic", "holder"), ("drawn", "god")])
def test_those_who_came_after_the_deal_can_neither_give_a_place_in_the_game_nor_block_its_move(god, place):
    room = Room(god, playing=True)
    tabs = latecomers(room, 6)
    room.drop(place)
    request = room.ask(place)
    for tab in tabs:
        with refused("not_yours_to_give"):
            room.do(tab, "answer", request=request)
    room.answer(request, "host", "other", "third")
    assert room.member(room.who["asker"]).in_game
    assert room.info.playing


def test_latecomers_alone_get_no_card_and_the_console_only_without_its_game():
    room = Room("drawn", playing=True)
    (tab,) = latecomers(room, 1)
    room.connect(tab)
    with refused("not_yours_to_give"):
        room.do(tab, "answer", request=room.ask("holder"))
    console = room.place("god")
    room.do(tab, "answer", request=room.ask("god"))
    assert (room.member(room.who["asker"]).id, room.game.result, room.status()) == (console.id, "void", "waiting")


def test_a_refusal_stands_when_its_phone_locks():
    room = Room("automatic", playing=True)
    room.drop("holder")
    request = room.ask("holder")
    room.answer(request, "host")
    room.answer(request, "other", value=False)
    room.connect(room.who["host"])
    assert (room.info.requests, room.member(room.who["asker"])) == ((), None)


def ask_online(desk, holder, asker):
    tables.request_place(desk.table, asker, desk.member(holder).id)
    return desk.info.requests[0].id


def test_online_those_who_were_dealt_in_give_a_guest_who_lost_their_cookie_the_seat_back():
    desk = Desk("custom", 4, make=guest, public=False).start()
    host, second, third, lost = desk.people
    before, found = desk.member(lost), guest()
    desk.connect(host, second, third)
    request = ask_online(desk, lost, found)
    desk.do(host, "answer", request=request)
    assert desk.member(found) is None
    desk.do(second, "answer", request=request)
    assert (desk.member(found).seat, desk.member(found).name, desk.member(lost)) == (before.seat, before.name, None)


def test_online_the_seat_of_an_account_never_moves():
    desk = Desk("custom", 2, public=False)
    with refused("rooms_only"):
        ask_online(desk, desk.host, guest())
    for visitor in (first := guest(), guest()):
        tables.join(desk.table, visitor)
    with refused("no_such_member"):
        ask_online(desk, desk.host, guest())
    ask_online(desk, first, guest())
    logins.adopt_guest(first, account())
    assert desk.info.requests == ()


def test_online_an_account_that_gets_a_guests_seat_sits_under_its_own_name_unless_that_is_taken():
    desk = Desk("custom", 3, make=guest, public=False)
    _, first, second = desk.people
    tables.join(desk.table, guest("Ann"))
    desk.do(first, "answer", request=ask_online(desk, first, account("Bob")))
    logins.adopt_guest(second, account("ann"))
    assert [member.name for member in desk.info.seated[1:]] == ["Bob", second.name, "Ann"]


def test_someone_who_is_banned_cannot_ask_for_a_place():
    room = Room("automatic", playing=False)
    room.who["asker"].banned_until = timezone.now() + timedelta(days=1)
    with refused("banned"):
        room.ask("holder")
