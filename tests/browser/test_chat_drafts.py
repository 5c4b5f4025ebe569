"""What is typed stays in its channel, and one game's talk stands apart from the next's."""

from playwright.sync_api import expect

from tests.browser.staged import CLASSIC, SLOW_CLOCK, Stage
from tests.support.tables import accepted

SITE_ENV = SLOW_CLOCK


def test_a_draft_for_the_black_team_never_reaches_the_tables_box(site, open_page):
    with Stage(site, CLASSIC) as stage:
        accepted(stage.sockets[1].say("Hello, all"))
        stage.start()
        stage.deal()
        page = stage.player(open_page(site, stage.people[0])).page
        box = page.locator("#message")
        box.fill("Good morning")
        stage.go_to("meeting")
        expect(box).to_have_value("")
        box.press_sequentially("Shoot four, then")
        page.reload()
        expect(box).to_have_value("Shoot four, then")
        box.focus()

        stage.go_to("speech", seat=1)
        page.keyboard.type("five")
        expect(box).to_have_value("Good morning")
        box.press("Enter")
        civilian = stage.sockets[4]
        civilian.until(lambda: len(civilian["chat"]) == 2)
        assert [line["text"] for line in civilian["chat"]] == ["Hello, all", "Good morning"]
        expect(page.locator(".message:has-text('Hello, all') + .feed-start")).to_have_text("A new game begins")
