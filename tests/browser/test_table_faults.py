"""What a table's page does about fast fingers, wrong clocks and bad connections."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.staged import SLOW_CLOCK, Stage
from tests.support.browsers import PHONE, forgive
from tests.support.tables import accepted

SITE_ENV = SLOW_CLOCK


class Line:
    """Sits between a page and its socket. `to_page` and `to_server` may change a frame, or drop it by giving None."""

    def __init__(self, page):
        self.page, self.sockets, self.sent = page, [], []
        self.to_page = self.to_server = lambda frame: frame
        page.route_web_socket("**/ws/t/**", self._join)

    def _join(self, near):
        far = near.connect_to_server()
        self.sockets.append(near)

        def up(text):
            self.sent.append(json.loads(text))
            if frame := self.to_server(json.loads(text)):
                far.send(json.dumps(frame))

        def down(text):
            if frame := self.to_page(json.loads(text)):
                near.send(json.dumps(frame))

        near.on_message(up)
        far.on_message(down)

    def mend(self):
        self.to_page = self.to_server = lambda frame: frame

    def ids(self, kind):
        return [message["id"] for message in self.sent if message["type"] == kind]


def until(page, condition):
    end = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < end
        page.wait_for_timeout(50)


@pytest.fixture
def stage(site):
    with Stage(site, ["sheriff", "don", "mafia", "mafia", *["civilian"] * 6]) as stage:
        stage.start()
        stage.deal()
        yield stage


@pytest.fixture
def page(site, stage, open_page):
    return open_page(site, stage.people[0], size=PHONE)


def test_a_double_tap_sends_one_choice_and_the_screen_shows_the_one_that_the_server_took(stage, page):
    stage.go_to("night", key="checks")
    line = Line(page)
    player = stage.player(page)
    line.to_server = lambda frame: None if frame["type"] == "act" else frame
    player.choose(2)
    player.choose(3)
    expect(page.locator(".dock.is-sending")).to_be_visible()
    expect(page.locator(".seat.is-selected")).to_have_count(0)

    line.mend()
    expect(player.prompt).to_contain_text("(2)")
    expect(page.locator(".seat.is-selected")).to_have_attribute("data-seat", "2")
    assert len(line.ids("act")) > 1
    assert len(set(line.ids("act"))) == 1


def test_the_second_half_of_a_double_tap_does_not_land_in_the_next_step(stage, page):
    stage.go_to("speech")
    player = stage.player(page)
    player.do("pass")
    page.locator("[data-do=shout]").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    stage.next()
    assert [message["verb"] for message in player.sent] == ["pass"]


def test_the_countdown_is_right_with_a_wrong_device_clock_and_after_the_clock_jumps(stage, page):
    def is_right():
        before = time.time()
        shown = int(page.get_by_role("timer").get_attribute("data-seconds"))
        deadline = stage.step["deadline"] / 1000
        return deadline - time.time() - 1 <= shown - 0.5 <= deadline - before + 1

    stage.go_to("meeting")
    page.add_init_script("const realNow = Date.now; window.wrongBy = -7_200_000; Date.now = () => realNow() + wrongBy")
    line = Line(page)
    stage.player(page)
    until(page, is_right)

    # On waking, the wall clock has moved and the monotonic one has not.
    pings = len(line.sent)
    page.evaluate("wrongBy += 90_000")
    until(page, lambda: len(line.sent) > pings and is_right())


def test_seat_card_checks_and_clock_return_after_the_server_dies(site, stage, page):
    stage.go_to("night", key="checks")
    stage.act(1, "check", target=2)
    stage.go_to("speech")
    player = stage.player(page)
    player.draft.fill("Half a thought")

    site.process.kill()
    expect(page.locator(".connection")).to_contain_text("No connection")
    site.process.start()
    expect(page.locator(".connection")).to_have_attribute("data-connection", "open")
    assert player.seat == 1
    with player.holding() as card:
        expect(card).to_contain_text("Sheriff")
        expect(card).to_contain_text("(2) is Mafia.")
    expect(page.get_by_role("timer")).to_be_visible()
    expect(player.draft).to_have_value("Half a thought")
    forgive(page, "WebSocket", "ERR_CONNECTION_REFUSED")


def test_a_silent_connection_is_replaced_and_an_unanswered_message_counts_once(stage, page):
    stage.go_to("speech")
    line = Line(page)
    player = stage.player(page)
    line.to_page = lambda frame: frame if len(line.sockets) > 1 else None
    player.say("Can you hear me?")

    expect(player.draft).to_have_value("")
    assert len(line.sockets) == 2
    assert len(line.ids("say")) > 1
    expect(player.chat.get_by_text("Can you hear me?")).to_have_count(1)


def test_typed_text_outlasts_the_floor_a_refusal_and_a_reload(stage, page):
    stage.go_to("speech")
    line = Line(page)
    player = stage.player(page)
    line.to_server = lambda frame: None if frame["type"] == "say" else frame
    player.say("It was <b>seven</b>")
    stage.next()
    line.mend()
    expect(page.locator(".toast")).to_be_visible()
    expect(player.draft).to_have_value("It was <b>seven</b>")

    page.reload()
    assert (player.seat, player.role()) == (1, "sheriff")
    expect(player.draft).to_have_value("It was <b>seven</b>")
    player.do("shout-text")
    expect(player.chat).to_contain_text("It was <b>seven</b>")
    expect(page.locator(".seat.is-me").get_by_label("1 foul")).to_be_visible()
    expect(player.draft).to_have_value("")


def test_a_removed_player_is_told_and_the_page_does_not_reconnect(site, open_page):
    with Stage(site, ["don", "mafia"]) as stage:
        page = open_page(site, stage.people[1])
        line = Line(page)
        stage.player(page)
        accepted(stage.host.table("remove", member=stage.host["roster"][1]["id"]))
        expect(page.get_by_role("link", name="Go to the lobby")).to_be_visible()
        # Coming back online is what makes a lost connection try again at once.
        page.evaluate("dispatchEvent(new Event('online'))")
        assert len(line.sockets) == 1


def test_a_new_protocol_reloads_the_page_once(site, open_page):
    with Stage(site, ["don"]) as stage:
        page = open_page(site, stage.people[0])
        line = Line(page)
        line.to_page = lambda frame: frame | {"protocol": 2}
        page.goto(f"/t/{stage.code}/", wait_until="commit")
        until(page, lambda: len(line.sockets) == 2)
        expect(page.get_by_role("alert")).to_contain_text("The site has been updated")
        assert len(line.sockets) == 2
