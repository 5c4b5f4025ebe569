"""Five people with phones and no accounts."""

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.browsers import PHONE, check_page
from tests.support.processes import wait_until

CLICK = "css => document.querySelector(css)?.click()"
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data.url; }"


def open_for_friends(host):
    page = host.page
    page.add_init_script(SHARE_SHEET)
    page.goto("/")
    page.get_by_role("link", name="Play with friends").click()
    page.fill("[name=name]", "Ann")
    page.press("[name=name]", "Enter")
    host.do("invite")
    host.do("share")
    link = page.evaluate("window.shared")
    page.keyboard.press("Escape")
    return link


def add_a_jester_and_a_vigilante(host):
    page = host.page
    host.do("edit-deck")
    page.wait_for_url("**/deck/")
    page.get_by_label("One fewer: Players expected").click()
    page.get_by_label("One fewer: Mafia").click()
    expect(page.locator("#verdict")).to_contain_text("someone to look for")
    page.get_by_label("One more: Mafia").click()
    for name in ("Jester", "Vigilante"):
        page.get_by_role("checkbox", name=name, exact=True).check()
    page.get_by_label("10 minutes").check()
    expect(page.locator("#warning")).to_contain_text("the first night could decide")
    page.get_by_role("button", name="Measure the balance").click()


def test_five_guests_go_from_a_link_to_a_result_with_cards_that_the_host_added(serve, open_page):
    site = serve(migrated=True, MAFIA_TIME_SCALE=12)
    host, *guests = players = [Player(open_page(site, size=PHONE)) for _ in range(5)]
    link = open_for_friends(host)
    add_a_jester_and_a_vigilante(host)
    for guest, name in zip(guests, ("Bob", "Вера", "Dev", "Eli"), strict=True):
        guest.page.goto(link)
        guest.page.fill("[name=name]", name)
        guest.page.press("[name=name]", "Enter")
    expect(host.page.locator("#meter")).to_contain_text("Wins as well: Jester", timeout=120_000)
    check_page(host.page)
    host.do("save")
    expect(guests[0].page.locator(".next-deck img[src*=vigilante]")).to_be_visible()
    for guest in guests:
        guest.do("ready")
    host.do("start")

    host.wait_for(step="discussion")
    holder = {player.role(): player for player in players}
    jester, mafia = holder["jester"].seat, holder["mafia"].seat

    def play():
        """Nobody is shot until the Jester is voted out, so a tap that comes too late only costs a round."""
        if host.page.locator(f".seat.is-out[data-seat='{jester}']").count():
            holder["vigilante"].page.evaluate(CLICK, f".dock [data-verb=shoot] [data-target='{mafia}']")
        for player in players:
            player.page.evaluate(CLICK, ".dock .button-primary[data-do=ask_vote]")
            player.page.evaluate(CLICK, f".dock [data-verb=vote] [data-target='{jester}']:not([aria-pressed=true])")
        return host.mode == "result"

    wait_until(play, "a result", timeout=120)
    assert [player.result() for player in players] == ["town"] * 5
    expect(holder["mafia"].page.locator(".centre .headline")).to_contain_text(f"({jester}), Jester")
    assert "shoot" in holder["vigilante"].taken
