from contextlib import ExitStack

import pytest

from tests.rooms.devices import ON_WIFI, Console, Device
from tests.support.browsers import LAPTOP, PHONE, TABLET
from tests.support.sites import Person
from tests.support.tables import Socket, accepted, open_table

SITE_ENV = ON_WIFI
NAMES = [f"{name} {family}"[:24] for name in ("Maximiliana", "Екатерина", "Jo", "Wilhelmina") for family in
         ("Featherstone", "Вячеславовна", "Wu", "Montgomery-Hall", "Okafor")]  # fmt: skip


def join_as_guest(site, code, name):
    with site.client() as client:
        assert client.post(f"/join/{code}/", {"name": name}).url == f"{site.url}/t/{code}/"
        return Person(0, name, client.cookies["sessionid"])


@pytest.fixture
def sockets(site):
    """God's, then those of nineteen guests who all came from one address."""
    host = site.person(NAMES[0], guest=True)
    code = open_table(site, host, variant="party", settings={"god": "creator"}, public=False)
    people = [host, *(join_as_guest(site, code, name) for name in NAMES[1:])]
    with ExitStack() as stack:
        yield [stack.enter_context(Socket(site, code, person)) for person in people]


def move_on(god, phones, kind):
    while god["step"]["kind"] != kind:
        accepted(god.act("next"))
    for phone in phones:
        phone.until(lambda phone=phone: phone["step"] and phone["step"]["token"] == god["step"]["token"])


@pytest.mark.slow
def test_twenty_phones_behind_one_address_join_and_play_to_the_end(sockets):
    god, *phones = sockets
    accepted(god.table("start"))
    mafia = [seat for seat, role in enumerate(god["console"]["roles"], 1) if role == "mafia"]
    assert len(mafia) == 6

    move_on(god, phones, "night")
    for phone in phones:
        accepted(phone.act(phone["mine"]["actions"][0]["verb"]))
    god.until(lambda: len(god["console"]["moves"]) == 19)
    move_on(god, phones, "ballot")
    town = [phone for phone in phones if phone["mine"]["seat"] not in mafia]
    for phone, target in zip(town, mafia * 2, strict=False):
        accepted(phone.act("vote", target=target))
    move_on(god, phones, "over")
    assert [phone.result for phone in phones] == ["town"] * 19


def test_a_full_room_with_long_names_fits_every_screen(site, sockets, open_page):
    god, *phones = sockets
    path = f"/t/{god['table']['code']}/"
    console = Console(open_page, site, god.person, path)
    phone = Device(open_page, site, phones[0].person, path)
    wall = Device(open_page, site, god.person, f"{path}screen/", size=LAPTOP)

    def check_all(words, size):
        for device in (console, phone):
            device.page.set_viewport_size(size)
        for device in (console, phone, wall):
            device.shows(words)
            device.check()
        assert wall.page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    check_all("20 people in the room", TABLET)
    accepted(god.table("start"))
    move_on(god, phones, "night")
    shot, bombed, *_ = [seat for seat, role in enumerate(god["console"]["roles"], 1) if role == "citizen"]
    for socket in phones:
        verb = socket["mine"]["actions"][0]["verb"]
        accepted(socket.act(verb, target={"shoot": shot, "bomb": bombed}.get(verb)))
    check_all("Everyone makes a choice", PHONE)
    assert "Mafia" not in wall.room.inner_text()
    move_on(god, phones, "morning")
    check_all("The town wakes up", LAPTOP)
