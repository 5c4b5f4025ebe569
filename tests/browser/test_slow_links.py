"""A phone at the far end of a slow link."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.staged import CLASSIC, Stage
from tests.support.browsers import PHONE, check_page
from tests.support.slow_link import SlowLink
from tests.support.tables import Socket, accepted, open_table

SITE_ENV = {"MAFIA_TIME_SCALE": 1.5}

# The page's clock is this machine's, like the server's.
READ_TIMER = "() => [Number(document.querySelector('[role=timer]')?.dataset.seconds), Date.now()]"


@pytest.fixture
def stage(site):
    with Stage(site, CLASSIC) as stage:
        stage.start()
        stage.deal()
        stage.go_to("speech")
        yield stage


@pytest.fixture
def link(site):
    with SlowLink(site) as link:
        yield link


@pytest.fixture
def page(site, stage, link, open_page):
    page = open_page(site, stage.people[0], size=PHONE, base_url=link.url)
    page.opened = []
    page.on("websocket", lambda socket: page.opened.append(socket))
    return page


def wait_for_true_countdown(page, stage, link):
    """Until it shows the time to the deadline less the way up, rounded up."""
    page.wait_for_function(
        f"""last => {{
            const [shown, now] = ({READ_TIMER})();
            const error = shown - Math.ceil((last - now) / 1000), tenths = ((last - now) % 1000) / 100;
            return error === 0 && tenths > 3 && tenths < 7;
        }}""",
        arg=stage.step["deadline"] - link.up * 1000,
    )


def test_at_a_six_second_round_trip_the_socket_stays_and_a_tap_in_the_last_seconds_counts(stage, link, page):
    player = stage.player(page)
    link.up = link.down = 3
    accepted(
        stage.sockets[1].send(type="act", verb="shout", game=stage.host["table"]["game"], step=stage.step["token"])
    )
    expect(page.locator(".connection")).to_contain_text("Slow connection", timeout=45_000)
    wait_for_true_countdown(page, stage, link)

    # Pressed from inside the page, so that a busy machine does not make the test's own finger late.
    page.evaluate(
        f"""() => new Promise((done) => {{
            const timer = setInterval(() => {{
                if (({READ_TIMER})()[0] > 2) return;
                clearInterval(timer);
                done(document.querySelector("[data-do=pass]").click());
            }}, 20);
        }})"""
    )
    assert time.time() > stage.step["deadline"] / 1000 - link.up - 2.5
    expect(page.locator(".dock.is-sending")).to_have_count(0)
    assert player.taken == ["pass"]
    assert len(page.opened) == 1
    check_page(page)

    link.up = link.down = 0
    expect(page.locator(".connection")).to_be_empty()
    assert len(page.opened) == 1


def test_a_link_that_is_slow_from_the_start_and_one_way_only_shows_the_time_left_to_tap(stage, link, page):
    stage.player(page)
    link.up = 3
    with page.expect_websocket():
        page.reload(wait_until="commit")
    wait_for_true_countdown(page, stage, link)
    expect(page.locator(".connection")).to_contain_text("Slow connection")
    accepted(stage.host.act("pass"))
    stage.host.sync()
    stage.step = stage.host["step"]
    stage.players[0].wait_for(token=stage.step["token"])
    wait_for_true_countdown(page, stage, link)


def test_a_full_waiting_room_shows_the_time_left_to_put_off_the_start(site, link, open_page):
    people = [site.person(f"waiter{number}") for number in range(2)]
    code = open_table(site, *people)
    page = open_page(site, people[0], size=PHONE, base_url=link.url)
    page.goto(f"/t/{code}/")
    expect(page.locator(".dock")).to_be_visible()
    link.up = 3
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".connection")).to_contain_text("Slow connection")
    with Socket(site, code, people[0]) as host, Socket(site, code, people[1]) as other:
        accepted(host.table("fill_bots"))
        accepted(other.table("ready"))
        host.until(lambda: host["table"]["starts_at"])
        page.wait_for_function(
            """last => {
                const shown = document.body.innerText.match(/starts by itself in 0:(\\d+)/)?.[1];
                return shown > 3 && Number(shown) === Math.ceil((last - Date.now()) / 1000);
            }""",
            arg=host["table"]["starts_at"] - link.up * 1000,
        )
