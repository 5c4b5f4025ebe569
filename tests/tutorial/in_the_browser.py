"""Tests that test_new_role.py runs in a copy of the project that has a Squire.

An `Evening` compares the requests of its pages after every step, so these are secrecy tests too.
"""

import re

from playwright.sync_api import expect

from tests.browser.staged import SLOW_CLOCK
from tests.rooms.devices import ON_WIFI, Console
from tests.secrecy.test_request_secrets import Evening
from tests.support.tables import accepted

SITE_ENV = SLOW_CLOCK | ON_WIFI
PICTURE = re.compile(r"#cards/squire\.svg$")


def holder(evening, role):
    for socket in evening.sockets:
        socket.sync()
    return next(socket for socket in evening.sockets if socket["mine"] and socket["mine"]["role"] == role)


def card_says(evening, text):
    """The other page looks at its card too, so that the two have done the same."""
    page, other = evening.twins["squire"].page, list(evening.twins.values())[1]
    other.look_at_the_card()
    page.locator(".own-card").focus()
    page.keyboard.down("Space")
    expect(page.locator(".reveal")).to_contain_text(text)
    expect(page.locator(".reveal img").last).to_have_attribute("src", PICTURE)
    page.wait_for_function("() => [...document.querySelectorAll('.reveal img')].at(1)?.naturalWidth")
    page.keyboard.up("Space")


def test_online_it_has_a_card_a_step_and_a_prompt(site, open_page):
    with Evening(site, open_page, "city", cards=("squire", "civilian")) as evening:
        page, other = (twin.page for twin in evening.twins.values())
        card_says(evening, "Guards one player a night")
        while evening.host["step"]["key"] != "squire":
            evening.next()
        expect(page.locator("#prompt")).to_have_text("Whom do you guard?")
        expect(other.locator(".live")).to_contain_text("The Squire wakes")
        expect(other.locator("#prompt")).to_have_text("You are asleep")
        page.locator(".dock [data-verb=guard] [data-target]").first.click()
        expect(page.locator("#prompt")).to_contain_text("You guarded")
        evening.compare("the choice")


def test_on_a_rooms_phone_a_tap_guards(site, open_page):
    with Evening(site, open_page, "party", cards=("squire", "citizen")) as evening:
        page, target = evening.twins["squire"].page, holder(evening, "doctor")["mine"]["seat"]
        while evening.host["step"]["kind"] != "night":
            evening.next()
        card_says(evening, "Your tap guards another player.")
        page.locator(f".room-body [data-seat='{target}']").click()
        guard = holder(evening, "squire")
        guard.until(lambda: guard["mine"]["choice"] == {"verb": "guard", "target": target})
        evening.compare("the choice")


def test_the_console_calls_it_and_the_replay_and_scoresheet_tell_it(site, open_page):
    with Evening(site, open_page, "club", cards=("squire",)) as evening:
        host, (guard, victim) = (
            evening.host,
            (holder(evening, card)["mine"]["seat"] for card in ("squire", "citizen")),
        )
        master = Console(open_page, site, host.person, f"/t/{evening.code}/")
        master.at("deal")
        master.move_on_to("night", "mafia")
        master.enter(victim)
        master.move_on_to("night", "squire")
        master.shows("Squire, wake up. Whom do you guard?")
        master.enter(victim)
        master.move_on_to("night_review")
        master.shows(re.compile(rf"The Squire takes the shot for \S+\s\({victim}\)"))
        master.shows(re.compile(rf"\({guard}\) dies"))
        master.next("morning")

        host.sync()
        for seat in host["console"]["circles"][0]:
            host.sync()
            accepted(host.act("remove", target=seat))
        host.until(lambda: host.result)
        master.page.goto(master.page.get_by_role("link", name="Open the replay").get_attribute("href"))
        master.page.get_by_role("button", name="Night 1").click()
        expect(master.page.locator(".replay-story")).to_contain_text(
            re.compile(rf"\({guard}\) guarded \S+\s\({victim}\)")
        )
        expect(master.page.locator(".replay-seats .card-art").nth(guard - 1)).to_have_attribute("src", PICTURE)
        with site.client(host.person) as client:
            sheet = client.get(master.page.get_by_role("link", name="Scoresheet").get_attribute("href")).json()
            assert [guard, "guard", victim] in sheet["phases"][0]["moves"]
            assert "Guards one player a night" in client.get("/rules/club/").text
