"""An online table that would otherwise wait for one person."""

from playwright.sync_api import expect

from tests.browser.staged import CLASSIC, NEXT, SLOW_CLOCK, Stage
from tests.support import browsers
from tests.support.browsers import LAPTOP, PHONE
from tests.support.processes import wait_until
from tests.support.tables import Socket, accepted, open_table

SITE_ENV = SLOW_CLOCK
TIME_IS_UP = """
from games.services import writer
writer.run(Table.objects.get(code=table_code).pk, lambda change: change.set(**{column: change.now}))
"""


def at_table(open_page, site, code, person, size=PHONE, **options):
    page = open_page(site, person, size=size, **options)
    page.goto(f"/t/{code}/")
    return page


def test_a_late_friend_takes_a_bots_seat_is_stood_up_and_the_table_starts_by_itself(site, open_page):
    ann, bob, cy = (site.person(name) for name in ("Anna", "Bob", "Cyril"))
    code = open_table(site, ann, bob)
    host, friend = at_table(open_page, site, code, ann), at_table(open_page, site, code, bob, LAPTOP)
    host.locator("[data-do=fill_bots]").click()

    late = at_table(open_page, site, code, cy)
    expect(late.locator(".dock")).to_contain_text("A bot will give you its seat.")
    late.locator("#message").fill("Room for one more?")
    late.keyboard.press("Enter")
    expect(friend.locator(".chat .message")).to_contain_text(["Cyril Spectator Room for one more?"])
    browsers.check_page(late)
    expect(late.locator("[data-do=mute-spectator]")).to_have_count(0)
    friend.locator("[data-do=mute-spectator]").click()
    friend.locator("[data-do=confirm]").click()
    expect(friend.locator(".chat .message")).to_have_count(0)
    expect(host.locator(".chat .message")).to_have_count(1)
    late.locator("[data-do=sit]").click()
    expect(late.locator("#prompt")).to_have_text("Ready to play?")

    friend.locator("[data-do=ready]").click()
    expect(late.locator(".dock")).to_contain_text("Everyone is waiting for you.")
    expect(friend.locator(".dock")).to_contain_text("Only Cyril is not ready.")
    for page in (late, friend):
        browsers.check_page(page)
    site.run(TIME_IS_UP, table_code=code, column="waits_until")
    expect(late.locator(".toast")).to_contain_text("your seat was freed")

    host.locator("[data-do=fill_bots]").click()
    expect(friend.locator(".dock")).to_contain_text("The game starts by itself in")
    host.locator("[data-do=put_off]").click()
    expect(host.locator(".dock.is-sending")).to_have_count(0)
    browsers.check_page(host)
    host.locator("[data-do=put_off]").click()
    expect(host.locator("[data-do=put_off]")).to_have_count(0)
    site.run(TIME_IS_UP, table_code=code, column="starts_at")
    expect(friend.locator(".live")).to_have_attribute("data-mode", "game")


def test_the_settings_page_keeps_telling_the_site_that_its_host_is_there(site, open_page):
    dee = site.person("Dee")
    code = open_table(site, dee)
    nearby = "result = Seat.objects.get(table__code=table_code).nearby_until"
    page = open_page(site, dee, size=PHONE)
    page.clock.install()
    with page.expect_response("**/nearby/"):
        page.goto(f"/t/{code}/settings/")
    first = site.run(nearby, table_code=code)
    with page.expect_response("**/nearby/"):
        page.clock.fast_forward(20_000)
    assert site.run(nearby, table_code=code) > first
    page.get_by_label("Spectators can write").uncheck()
    page.clock.resume()
    browsers.check_page(page)
    page.get_by_role("button", name="Save").click()
    with Socket(site, code, site.person("Watcher")) as watcher:
        watcher.until(lambda: not watcher["you"]["may_comment"])


def sleep_through(stage, round):
    """End every step by the clock, until that round begins."""
    while stage.host["step"]["round"] < round:
        token = stage.host["step"]["token"]
        stage.site.run(NEXT, table_code=stage.code)
        accepted(stage.host.table("here"))
        stage.host.until(lambda token=token: stage.host["step"]["token"] != token)


def test_an_idle_player_alone_is_asked_and_can_answer_at_night(site, open_page):
    with Stage(site, CLASSIC[:3]) as stage:
        stage.start()
        phone = at_table(open_page, site, stage.code, stage.people[1], locale="ru")
        laptop = at_table(open_page, site, stage.code, stage.people[2], LAPTOP)
        sleep_through(stage, 2)
        for page in (phone, laptop):
            expect(page.locator(".still-there")).to_be_visible()
            browsers.check_page(page)
        stage.host.sync()
        seen = len(stage.host.frames)
        phone.locator("[data-do=here]").click()
        expect(phone.locator(".still-there")).to_have_count(0)
        stage.host.sync()
        assert not stage.host["you"]["idle"]
        assert not [frame for frame in stage.host.frames[seen:] if '"roster"' in frame or '"you"' in frame]


def test_speaking_aloud_by_day_counts_as_being_there(site, open_page):
    with Stage(site, CLASSIC[:2]) as stage:
        page = at_table(open_page, site, stage.code, stage.people[1], LAPTOP)
        page.get_by_role("button", name="Voice and video").click()
        page.locator("dialog[open]").get_by_role("button", name="Set up camera and microphone").click()
        page.locator("dialog[open]").get_by_role("button", name="Join the call").click()
        stage.start()
        stage.go_to("speech", seat=1)
        active = "result = Seat.objects.get(table__code=table_code, number=2).active_round"
        assert site.run(active, table_code=stage.code) == 0
        stage.go_to("speech", seat=2)
        wait_until(lambda: site.run(active, table_code=stage.code) == 1, "the voice to be noticed")
