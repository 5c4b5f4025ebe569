"""Tests that test_two_powers.py runs in a copy of the project that has a Spy, a Seer and a renamed team chat."""

import re

from playwright.sync_api import expect

from tests.browser.staged import SLOW_CLOCK
from tests.rooms.devices import ON_WIFI, Console
from tests.secrecy.test_request_secrets import Evening
from tests.support.tables import accepted
from tests.tutorial.in_the_browser import holder

SITE_ENV = SLOW_CLOCK | ON_WIFI


def card_says(page, *patterns):
    page.locator(".own-card").focus()
    page.keyboard.down("Space")
    for pattern in patterns:
        expect(page.locator(".reveal")).to_contain_text(re.compile(pattern))
    page.keyboard.up("Space")


def go_to(evening, **step):
    while not step.items() <= evening.host["step"].items():
        evening.next()


def test_online_the_second_prompt_follows_the_first(site, open_page):
    with Evening(site, open_page, "city", cards=("spy",)) as evening:
        page, don = evening.twins["spy"].page, holder(evening, "don")["mine"]["seat"]
        go_to(evening, kind="night", key="spy")
        for verb in ("inspect", "track"):
            expect(page.locator("#prompt")).to_have_text(f"Whom do you {verb}?")
            page.locator(f".dock [data-verb={verb}] [data-target='{don}']").click()
        expect(page.locator("#prompt")).to_contain_text("Set to track")
        go_to(evening, phase="day")
        card_says(page, rf"\({don}\) holds: Don\.", rf"\({don}\) visited: No one\.")
        # Once, for the header. The browser would ask again for the tab's icon.
        assert sum(count for line, count in evening.twins["spy"].asked.items() if "logo.svg" in line) == 1


def test_a_teams_chat_works_under_any_key_and_hides_with_the_card(site, open_page):
    with Evening(site, open_page, "city", cards=("don",)) as evening:
        page = evening.twins["don"].page
        go_to(evening, kind="night", key="mafia")
        page.get_by_placeholder("Write to the black team").fill("Four tonight")
        page.keyboard.press("Enter")
        message = page.locator(".message.channel-gang")
        expect(message).to_contain_text("Black team Four tonight")
        evening.next()
        expect(page.locator(".message")).to_have_count(0)
        page.locator(".own-card").focus()
        page.keyboard.down("Space")
        expect(message).to_have_count(1)


def test_on_a_phone_taps_go_round_the_abilities(site, open_page):
    with Evening(site, open_page, "party", cards=("spy",)) as evening:
        page, spy, doctor = evening.twins["spy"].page, holder(evening, "spy"), holder(evening, "doctor")
        healer, police = doctor["mine"]["seat"], holder(evening, "police")["mine"]["seat"]
        go_to(evening, kind="night")
        for verb, target in (("inspect", healer), ("track", healer), ("inspect", police)):
            card_says(page, f"Your tap will {verb}", "The tap after that")
            page.locator(f".room-body [data-seat='{target}']").click()
            spy.until(lambda made={"verb": verb, "target": target}: made in spy["mine"]["choices"])
        doctor.sync()
        accepted(doctor.act("heal", target=police))
        go_to(evening, kind="morning")
        card_says(page, rf"\({police}\) holds: Police", rf"\({healer}\) visited: \S+\s\({police}\)\.")


def test_the_console_asks_for_both_and_signals_each_answer(site, open_page):
    with Evening(site, open_page, "club", cards=("seer",)) as evening:
        doctor, don = (holder(evening, card)["mine"]["seat"] for card in ("doctor", "don"))
        master = Console(open_page, site, evening.host.person, f"/t/{evening.code}/")
        master.at("deal")
        master.move_on_to("night", "seer")
        master.enter(doctor)
        task = master.page.locator(".room-task")
        expect(task.locator(".room-say")).to_contain_text(["Wake.", "Whom do you check?"])
        task.get_by_role("button", name="Choose").click()
        master.pick(don)
        expect(task).to_contain_text(f"({don})")
        master.check()
        master.next("signal")
        answers = [rf"Write this down.*\({doctor}\) holds: Doctor\.", rf"Nod: yes.*\({don}\) is Mafia\."]
        expect(task.locator(".room-signal")).to_contain_text([re.compile(answer) for answer in answers])
