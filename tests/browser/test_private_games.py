"""What a private game and a silent night look like on the page."""

from playwright.sync_api import expect

from tests.browser.staged import CITY, CLASSIC, SLOW_CLOCK, Stage
from tests.support.browsers import PHONE
from tests.support.tables import accepted

SITE_ENV = SLOW_CLOCK


def test_listing_a_table_shows_a_visitor_nothing_of_its_private_game(site, open_page):
    with Stage(site, CLASSIC) as stage:
        host = open_page(site, stage.people[0])

        def set_listed(listed):
            host.goto(f"/t/{stage.code}/settings/")
            host.get_by_label("List the table in the lobby").set_checked(listed)
            host.get_by_role("button", name="Save").click()
            stage.host.until(lambda: stage.host["table"]["public"] == listed)

        set_listed(False)
        stage.start()
        stage.deal()
        stage.go_to("meeting")
        accepted(stage.sockets[1].say("Shoot four", channel="black"))
        stage.go_to("speech", seat=1)
        accepted(stage.host.say("I am red"))
        for socket in (stage.sockets[1], stage.sockets[2]):
            accepted(socket.table("leave"))
        site.run("from games.services import tables; tables.void_game(Table.objects.get(code=c).pk)", c=stage.code)
        stage.host.until(lambda: stage.host.result)
        set_listed(True)
        host.locator("[data-tab=chat]").click()
        expect(host.locator(".chat")).to_contain_text("Shoot four")

        visitor = open_page(site, size=PHONE)
        visitor.goto("/")
        visitor.locator(f"#table-{stage.code}").get_by_role("link", name="Watch").click()
        expect(visitor.locator(".chat")).to_contain_text("The table's rules have changed.")
        for secret in ("Shoot four", "I am red", "Sheriff", "Night 1"):
            expect(visitor.locator("#table")).not_to_contain_text(secret)


def test_mafia_who_may_not_talk_at_night_have_no_box_or_phrases_for_it(site, open_page):
    with Stage(site, CITY, variant="city", settings={"audio_meeting": False}) as stage:
        stage.start()
        stage.deal()
        page = stage.player(open_page(site, stage.people[1], size=PHONE)).page
        stage.go_to("night", key="mafia")
        expect(page.get_by_role("button", name="Send")).to_have_attribute("aria-disabled", "true")
        expect(page.get_by_role("button", name="Phrases")).to_have_count(0)
