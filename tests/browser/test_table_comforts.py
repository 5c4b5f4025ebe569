"""The held card, notes, hints, signals, the host's controls and the page's weight."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.browser.staged import CLASSIC, SLOW_CLOCK, Stage
from tests.support.browsers import PHONE, check_page
from tests.support.tables import Socket, accepted, open_table

SITE_ENV = SLOW_CLOCK
MOST_BYTES = 250_000

SPIES = """
window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when) };
window.wakeLocks = 0;
navigator.wakeLock.request = async () => (wakeLocks++, { release: () => wakeLocks-- });
window.setHidden = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


@pytest.fixture
def stage(site):
    with Stage(site, CLASSIC) as stage:
        stage.start()
        stage.deal()
        yield stage


def test_by_day_nothing_gives_your_card_away_unless_you_hold_it(site, stage, open_page):
    stage.go_to("meeting")
    accepted(stage.sockets[1].say("Shoot four", channel="black"))
    stage.act(2, "plan", targets=[4])
    stage.go_to("speech", seat=2)
    don = stage.player(open_page(site, stage.people[0]), keyboard=True)
    civilian = stage.player(open_page(site, stage.people[4]))

    for tab in ("log", "chat"):
        texts = []
        for player in (don, civilian):
            player.press(f"[data-tab={tab}]")
            expect(player.page.locator(".feed")).to_contain_text("Day 1")
            texts.append(re.sub(r"\(you\)|\d+:\d\d", "", player.table.inner_text()).split())
        assert texts[0] == texts[1]

    with don.holding() as card:
        expect(card).to_have_attribute("data-role", "don")
        expect(don.page.locator(".seat .role-badge")).to_have_text(["Don", "Mafia", "Mafia"])
        expect(don.chat).to_contain_text("Shoot four")
    expect(don.page.locator(".role-badge")).to_have_count(0)


def test_notes_marks_and_turning_hints_off_outlast_a_reload(site, stage, open_page):
    player = stage.player(open_page(site, stage.people[4], size=PHONE))
    page = player.page
    expect(page.locator(".hint")).to_contain_text("Your card is your secret role")
    page.get_by_label("Close this hint").click()
    expect(page.locator(".hint")).to_have_count(0)
    player.do("menu")
    page.get_by_label("Hints for new players").uncheck()
    page.keyboard.press("Escape")
    player.press(".seat[data-seat='2'] .seat-name")
    check_page(page)
    page.get_by_role("button", name="Suspect").click()
    player.press("[data-tab=notes]")
    page.get_by_label("Your notes").fill("Two blinked")

    page.reload()
    expect(page.locator(".seat[data-seat='2']").get_by_label("Suspect")).to_be_visible()
    player.press("[data-tab=notes]")
    expect(page.get_by_label("Your notes")).to_have_value("Two blinked")
    expect(page.locator(".hint")).to_have_count(0)
    player.do("menu")
    expect(page.get_by_label("Hints for new players")).not_to_be_checked()
    assert player.sent == []


def test_a_turn_calls_from_a_background_tab_and_the_mute_silences_it(site, stage, open_page):
    stage.go_to("speech", seat=1)
    page = open_page(site, stage.people[1])
    page.add_init_script(SPIES)
    player = stage.player(page)
    player.press("[data-tab=log]")
    assert page.evaluate("wakeLocks") == 1
    title = page.title()

    page.evaluate("setHidden(true)")
    assert page.title() == title
    stage.next()
    assert "Your turn" in page.title()
    assert page.evaluate("notes") > 0
    expect(player.prompt).to_be_focused()
    page.evaluate("setHidden(false)")
    assert (page.title(), page.evaluate("wakeLocks")) == (title, 1)

    page.get_by_label("Turn the game's sounds off").click()
    notes = page.evaluate("notes")
    stage.go_to("dusk")
    assert page.evaluate("notes") == notes


def test_alone_with_bots_you_can_skip_to_your_turn(site, open_page):
    with Stage(site, ["civilian"]) as stage:
        stage.start()
        stage.deal()
        player = stage.player(open_page(site, stage.people[0], size=PHONE))
        player.do("hurry")
        expect(player.prompt).to_have_text("You have the floor")
        assert player.taken.count("skip") >= 3
        expect(player.page.locator("[data-do=skip]")).to_have_count(0)


def test_the_host_adds_and_removes_a_bot_and_turns_spectators_off(site, open_page):
    person = site.person("hostess", seat_frame="ruby", card_back="rose")
    host = Player(open_page(site, person, size=PHONE)).open(open_table(site, person))
    page = host.page
    expect(page.locator(".seat.frame-ruby .seat-card[src$='rose.svg']")).to_be_visible()
    host.do("add_bot")
    page.locator(".seat-name", has=page.get_by_label("Bot")).click()
    page.get_by_role("button", name="Remove from the table").click()
    expect(page.locator(".seat.is-empty")).to_have_count(9)

    host.do("menu")
    page.get_by_label("Let spectators watch").click()
    expect(page.locator("dialog .brief")).to_contain_text("No spectators")
    check_page(page)
    host.do("leave")
    expect(page).to_have_url("/")


@pytest.mark.parametrize("locale", ["en-GB", "ru-RU"])
def test_the_page_transfers_under_250_kb(site, open_page, locale):
    """The heaviest table: twenty portraits, the largest deck, and the bots' lines."""
    person = site.person(f"weigher {locale}")
    code = open_table(site, person, variant="custom")
    with Socket(site, code, person) as host:
        for _ in range(19):
            accepted(host.table("add_bot"))
        accepted(host.table("start"))
        accepted(host.act("pick", target=host["mine"]["actions"][0]["targets"][0]))
    page = open_page(site, person, locale=locale)
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    Player(page).open(code).role()
    page.wait_for_load_state("networkidle")
    sizes = [
        (request.url, size["responseHeadersSize"] + size["responseBodySize"])
        for request in list(requests)
        for size in [request.sizes()]
    ]
    assert 30_000 < sum(size for _, size in sizes) < MOST_BYTES, sizes
    print(f"{locale}: {sum(size for _, size in sizes)} bytes in {len(sizes)} requests")
    assert sum("/portraits/" in url for url, _ in sizes) == 20
    assert sum("/lines/" in url for url, _ in sizes) == 1
    assert not [url for url, _ in sizes if "/js/room/" in url]


def test_a_wake_lock_that_was_refused_or_taken_back_is_asked_for_at_the_next_tap(site, stage, open_page):
    page = open_page(site, stage.people[1])
    page.add_init_script(
        """window.locks = [];
        navigator.wakeLock.request = async () => {
          if (!(window.event instanceof UIEvent)) throw new DOMException("", "NotAllowedError");
          return locks[locks.push({ released: false }) - 1];
        };"""
    )
    player = stage.player(page)
    assert page.evaluate("locks") == []
    for _ in range(2):
        player.press("[data-tab=log]")
    assert page.evaluate("locks") == [{"released": False}]
    page.evaluate("locks[0].released = true")
    player.press("[data-tab=log]")
    assert page.evaluate("locks") == [{"released": True}, {"released": False}]
