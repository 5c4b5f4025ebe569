"""Custom at an online table: a night with two actions, a silenced Watcher's answer, the discussion and the vote."""

from playwright.sync_api import expect

from tests.browser.staged import SLOW_CLOCK, Stage
from tests.support.browsers import LAPTOP, PHONE, check_page

SITE_ENV = SLOW_CLOCK | {"MAFIA_MESH_CAMERAS": 1}
ROLES = ["silencer", "watcher", "don", "hunter", "mayor", "mason", "mason"]
SILENCER, WATCHER, DON, HUNTER, MAYOR = range(1, 6)

# The counts from 4 to 20 at which two chairs overlap, or one leaves the stage.
BADLY_LAID_OUT = """async () => {
    const main = document.querySelector("script[type=module][src$='table/main.js']").src;
    const { arrangement, place } = await import(new URL("online/layout.js", main));
    return Array.from({ length: 17 }, (_, index) => index + 4).filter((count) => {
        const { "--tile-width": width, "--tile-height": height } = arrangement(count);
        const chairs = Array.from({ length: count }, (_, index) => Object.values(place(index, count)));
        return chairs.some(([x, y], index) =>
            Math.abs(x - 50) + width / 2 > 50 || Math.abs(y - 50) + height / 2 > 50 ||
            chairs.slice(0, index).some(([x2, y2]) => Math.abs(x - x2) < width && Math.abs(y - y2) < height));
    });
}"""


def test_a_night_of_two_actions_and_a_day_of_open_discussion(site, open_page):
    people = [site.person(name) for name in ("Ann", "Bob", "Cyd", "Dee", "Eve", "Finn", "Gus")]
    with Stage(site, ROLES, variant="custom", people=people, deck=ROLES) as stage:
        black = stage.player(open_page(site, people[0], size=PHONE))
        watcher = stage.player(open_page(site, people[1], size=LAPTOP))
        assert watcher.page.evaluate(BADLY_LAID_OUT) == []

        for player in (black, watcher):
            player.press("[data-tab=devices]")
            expect(player.page.locator("[data-cameras]")).to_contain_text("up to 1 camera")
            player.page.get_by_role("button", name="Watch and listen").click()
        expect(black.page.locator("[data-cameras]")).to_contain_text("Voices only")
        for player in (black, watcher):
            player.page.get_by_role("button", name="Leave the call").click()

        stage.start()
        stage.deal()
        stage.go_to("night")
        stage.act(DON, "check", target=MAYOR)
        black.press(f"[data-verb=shoot] [data-target='{MAYOR}']")
        black.press(f"[data-verb=silence] [data-target='{WATCHER}']")
        expect(black.page.locator("[data-ability=silence]")).to_contain_text(f"Silence {WATCHER}")
        black.press("[data-ability=shoot]")
        black.press(f"[data-verb=shoot] [data-target='{HUNTER}']")
        expect(black.page.locator(".team-moves")).to_contain_text("Ann (1) will shoot Dee (4).")
        expect(black.page.get_by_role("img", name="Cyd (3) checked Eve (5).")).to_be_visible()
        check_page(black.page)
        watcher.press(f".seat[data-seat='{HUNTER}'] .seat-target")
        expect(watcher.page.locator(".dock")).to_contain_text("Your choice: Dee (4)")

        stage.go_to("revenge")
        expect(watcher.page.locator(".dock")).to_contain_text("Dee (4) is the Hunter")
        stage.act(HUNTER, "revenge", target=DON)
        expect(watcher.page.locator(".moment")).to_contain_text("Dee (4) took Cyd (3) along.")
        stage.go_to("discussion")
        expect(watcher.prompt).to_have_text("You are silenced today")
        expect(watcher.page.locator("[data-do=phrases]")).to_have_count(0)
        watcher.page.locator(".own-card").focus()
        watcher.page.keyboard.down("Space")
        expect(watcher.page.locator(".reveal")).to_contain_text("Visitors of Dee (4): Ann (1).")
        watcher.page.keyboard.up("Space")

        stage.act(MAYOR, "reveal")
        expect(black.page.locator(f".seat[data-seat='{MAYOR}']")).to_contain_text("×2")
        for player in (black, watcher):
            player.press("[data-do=ask_vote]")
        expect(black.page.locator("[data-ready]")).to_have_text("Ready to vote: 2 of 3 needed")
        check_page(watcher.page)
        stage.act(MAYOR, "ask_vote")
        black.press("[data-verb=vote] [data-do=no-one]")
        expect(black.page.locator("[data-do=no-one]")).to_have_attribute("aria-pressed", "true")
        stage.act(MAYOR, "vote", target=SILENCER)
        stage.next()
        watcher.wait_for(mode="result")
        watcher.press("[data-tab=votes]")
        expect(watcher.page.locator(".side .ballot th[scope=row]")).to_have_text(["Ann (1)", "No one"])
