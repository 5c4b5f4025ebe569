import itertools

import pytest
from playwright.sync_api import expect

from tests.rooms.devices import ON_WIFI, Console, Device
from tests.support.tables import Socket, accepted, open_table, reason

SITE_ENV = ON_WIFI
NUMBERS = itertools.count(1)
SEVEN = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus"]


@pytest.fixture
def host(site):
    return site.person(f"host{next(NUMBERS)}")


def club_of(site, host, names, *others):
    code = open_table(site, host, *others, variant="club")
    with Socket(site, code, host) as socket:
        for name in names:
            accepted(socket.table("add_player", name=name))
    return code


def test_bad_input_gets_a_message_that_names_the_cause(site, host, open_page):
    code = club_of(site, host, SEVEN[:6])
    master = Console(open_page, site, host, f"/t/{code}/")
    master.press("Deal the cards")
    master.is_told("Too few players: 6 seated, and this game needs at least 7.")

    names = master.page.get_by_label("Add players with no phone")
    names.fill("ANN, Gus")
    names.press("Enter")
    master.shows("Someone at this table is already called ANN.")
    master.shows("8 people in the room")
    expect(names).to_have_value("ANN")
    master.check()

    guest = Device(open_page, site).join(code, "bo")
    expect(guest.page.get_by_text("Someone at this table is already called Bo.")).to_be_visible()

    master.page.get_by_role("link", name="Edit the deck").click()
    master.page.locator("[name=players]").fill("10")
    master.page.locator("[name=mafia]").fill("4")
    master.press("Save")
    expect(master.page.get_by_text("fewer black cards than others, and has 5 against 5")).to_be_visible()
    master.page.locator("[name=mafia]").fill("3")
    with master.page.expect_navigation():
        master.press("Save")
    master.page.goto(f"/t/{code}/")
    master.shows("fewer black cards than others, and has 4 against 3")

    master.press("Fill with bots")
    master.press("Explain the game and deal")
    master.choose("Deal the cards")
    master.press("Immunity")
    master.pick(1)
    master.is_told("Immunity cards are given from the evening's second game on.")


def test_the_roster_follows_the_chairs_and_people_come_and_go_during_a_game(site, host, open_page):
    code = club_of(site, host, [*SEVEN, "Hal"])
    master = Console(open_page, site, host, f"/t/{code}/")
    master.press("Chair order")
    for name in ("Gus", "Cy", "Ann"):
        master.choose(name)
    master.check()
    master.choose("Done")
    master.page.locator(".room-person", has_text="Hal").click()
    master.check()
    master.choose("2")
    chairs = ["Gus", "Hal", "Cy", "Ann", "Bo", "Dee", "Eli", "Fay"]
    expect(master.page.locator(".room-person bdi")).to_have_text([host.name, *chairs])
    master.press("Explain the game and deal")
    master.choose("Deal the cards")
    expect(master.page.locator(".room-seat-name")).to_have_text(chairs)
    leaver = master.roles()["Citizen"][0]

    late = Device(open_page, site).join(code, "Zoe")
    late.shows("You get a card in the next game.")
    master.press("People in the room")
    master.shows("Plays next game")
    master.check()
    master.choose(chairs[leaver - 1])
    master.choose("Take off the list")
    master.page.locator("[data-do=confirm]").click()
    expect(late.seat(leaver)).to_contain_text("Left")

    master.press("Deal again")
    late.is_told("The cards were dealt again.")
    late.shows("Look at your card")
    del chairs[leaver - 1]
    expect(master.page.locator(".room-seat-name")).to_have_text([*chairs, "Zoe"])


def test_the_console_moves_to_another_device_only_with_consent_and_the_room_is_told(site, host, open_page):
    code = club_of(site, host, SEVEN)
    with Socket(site, code, host) as socket:
        accepted(socket.table("start"))
    old = Device(open_page, site, host, f"/t/{code}/")
    new = Device(open_page, site, site.person("Tablet", guest=True), f"/t/{code}/")
    for answer in ("Refuse", "Allow"):
        new.press("I am on the list")
        new.choose(host.name)
        new.shows("Its holder, the moderator or the host must agree.")
        expect(new.page.locator(".room-role")).to_have_count(0)
        old.shows("Tablet asks to take your place")
        old.press(answer)
        expect(new.page.locator(".room-banner")).to_have_count(0)
    old.is_told(f"The place of {host.name} moved to another device.")
    new.shows("Mafia Don")
    old.shows("You are watching")
    expect(old.page.locator(".room-role")).to_have_count(0)


def test_a_guest_who_signs_up_keeps_the_seat_and_plays_a_club_day_by_keyboard(site, host, open_page):
    code = club_of(site, host, [])
    phone = Device(open_page, site).join(code, "Zoe")
    phone.shows("2 people in the room")

    def press(control, key="Enter"):
        for _ in range(40):
            if control.evaluate("control => control === document.activeElement"):
                return phone.page.keyboard.press(key)
            phone.page.keyboard.press("Tab")
        raise AssertionError("The keyboard cannot reach it.")

    with Socket(site, code, host) as master:
        for name in SEVEN:
            accepted(master.table("add_player", name=name))
        accepted(master.table("start"))
        phone.at("deal")
        phone.press("Menu")
        phone.check()
        phone.page.get_by_role("link", name="Sign up").click()
        fields = {"username": "zoe_account", "email": "zoe@example.org", "password1": "9 lives, 1 seat"}
        for field, value in (fields | {"password2": fields["password1"]}).items():
            phone.page.locator(f"[name={field}]").fill(value)
        phone.page.keyboard.press("Enter")
        master.until(lambda: master.member("Zoe")["kind"] == "account")
        with phone.holding_card() as card:
            expect(card).to_have_attribute("data-role", master["console"]["roles"][0])

        accepted(master.act("next"))
        phone.shows("Mask on, phone down")
        phone.check()
        while master["step"]["kind"] != "speech":
            accepted(master.act("next"))
        phone.shows("Your turn to speak")
        phone.is_told("(1) speaks")
        press(phone.seat(3))
        press(phone.page.locator("[data-do=confirm]"))
        phone.shows("Nominated")
        phone.check()
        press(phone.button("I have finished"))
        master.until(lambda: master["step"]["seat"] == 2)
        while master["step"]["kind"] != "ballot":
            accepted(master.act("next"))
        phone.shows("Who should go?")
        phone.check()
        press(phone.seat(3), "Space")
        master.until(lambda: master["console"]["votes"] == [[1, 3]])


def test_the_room_hands_the_game_to_the_site_when_gods_phone_is_gone(site, host, open_page):
    player = site.person("Zoe", guest=True)
    code = open_table(site, host, player, variant="party", settings={"god": "creator"})
    phone = Device(open_page, site, player, f"/t/{code}/")
    with Socket(site, code, host) as god, Socket(site, code, player) as socket:
        accepted(god.table("fill_bots"))
        accepted(god.table("start"))
        socket.until(lambda: socket["mine"])
        assert socket["console"] is None
        assert reason(socket.act("next")) == "not_now"
        assert reason(socket.act("shoot", seat=2, target=3)) == "not_moderator"
        phone.at("deal")
        expect(phone.page.locator(".room-banner")).to_have_count(0)
    phone.shows("God's phone is gone.")
    phone.check()
    phone.press("Let the site run it")
    phone.is_told("The site now runs the game.")
    expect(phone.page.get_by_role("timer")).to_be_visible()


def test_bots_are_heard_in_the_room_and_hear_a_claim_made_with_a_tap(site, host, open_page):
    player = site.person("Zoe", guest=True)
    code = open_table(site, host, player, variant="party", settings={"god": "creator"})
    phone = Device(open_page, site, player, f"/t/{code}/")
    with Socket(site, code, host) as god:
        accepted(god.table("fill_bots"))
        accepted(god.table("start"))
        while god["step"]["kind"] != "discussion":
            if god["step"]["kind"] == "night_review":
                for move in [move for move in god["console"]["moves"] if move["verb"] in ("shoot", "bomb")]:
                    accepted(god.act("strike", seat=move["seat"], option=move["verb"]))
            accepted(god.act("next"))
        expect(phone.page.locator(".room-said p").first).to_be_visible()
        phone.check()
        phone.press("Phrases")
        phone.dialog.locator(".chip").last.click()
        phone.check()
        phone.dialog.locator("[data-do=suspect]").click()
        god.until(lambda: any(event["kind"] == "claim" and event["seat"] == 1 for event in god["log"]))
