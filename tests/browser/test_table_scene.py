"""Portraits, bubbles, arrows, the night, the ending and the debrief, on a phone and a laptop."""

from playwright.sync_api import expect

from tests.browser.staged import CLASSIC, SLOW_CLOCK, Stage
from tests.support.browsers import PHONE, check_page
from tests.support.tables import accepted

SITE_ENV = SLOW_CLOCK

# A bubble lasts seconds, so each is noted as it comes, with whether it is whole, in view and beside its seat.
NOTE_BUBBLES = """
window.bubbles = new Set();
new MutationObserver(() => {
  for (const bubble of document.querySelectorAll(".bubble")) {
    const seat = document.querySelector(`.seat[data-member='${bubble.dataset.of}']`);
    const [b, s] = [bubble, seat].map((element) => element.getBoundingClientRect());
    const gap = Math.max(b.left - s.right, s.left - b.right, b.top - s.bottom, s.top - b.bottom);
    const whole = bubble.firstChild.scrollHeight <= bubble.firstChild.clientHeight + 1;
    const where = whole && gap < 30 && b.left >= 0 && b.right <= innerWidth ? "" : " (astray)";
    const lines = bubble.firstChild.dataset.text.split("\\n");
    for (const line of lines) bubbles.add(`${seat.dataset.seat}: ${line}${where}`);
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-text"] });
"""
ARROW_ENDS = """(arrow) => {
  const line = arrow.querySelector(".arrow-line");
  return [0, line.getTotalLength()].map((length) => {
    const { x, y } = line.getPointAtLength(length).matrixTransform(line.getScreenCTM());
    const far = (seat) => {
      const box = seat.getBoundingClientRect();
      return Math.hypot(Math.max(box.left - x, x - box.right, 0), Math.max(box.top - y, y - box.bottom, 0));
    };
    return Number([...document.querySelectorAll(".seat")].sort((a, b) => far(a) - far(b))[0].dataset.seat);
  });
}"""
TURNS = "cards => cards.map((card) => parseFloat(getComputedStyle(card).animationDelay))"


def test_a_game_is_drawn_at_the_seats_and_ends_in_a_debrief(site, open_page):
    with Stage(site, CLASSIC) as stage:
        black = open_page(site, stage.people[1])
        red = open_page(site, stage.people[4], size=PHONE, reduced_motion="reduce")
        for page in (black, red):
            page.add_init_script(NOTE_BUBBLES)
            stage.player(page)

        red.click(".is-me .seat-name")
        red.get_by_role("button", name="Masked guest").click()
        expect(black.locator("[data-seat='5'] .portrait[src$='stranger.svg']")).to_be_visible()
        check_page(red)
        red.keyboard.press("Escape")

        stage.start()
        stage.deal()
        stage.go_to("meeting")
        stage.host.sync()
        accepted(stage.host.say("Five goes first"))
        black.wait_for_function("() => bubbles.has('1: Five goes first')")
        for line in "Then", "the", "Sheriff":
            accepted(stage.host.say(line))
        black.wait_for_function("() => bubbles.has('1: Sheriff')")
        expect(red.locator(".night")).to_be_visible()
        expect(red.locator(".seat.is-asleep")).to_have_count(10)
        expect(black.locator(".seat.is-asleep")).to_have_count(7)

        stage.go_to("speech", seat=1)
        accepted(stage.host.say("I suspect 5 <b>"))
        for page in (black, red):
            page.wait_for_function("() => bubbles.has('1: I suspect 5 <b>')")
        assert red.evaluate("[...bubbles]") == ["1: I suspect 5 <b>"]
        stage.act(1, "claim_black", target=5)
        red.wait_for_function("() => bubbles.size === 2")
        stage.act(1, "nominate", target=5)
        stage.go_to("speech", seat=4)
        stage.act(4, "nominate", target=1)
        for page in (black, red):
            assert page.locator(".arrow-nomination[data-from='4']").evaluate(ARROW_ENDS) == [4, 1]
            expect(page.locator(".night")).to_be_hidden()
        check_page(red)

        stage.go_to("ballot")
        stage.act(5, "vote", target=1)
        expect(red.locator(".arrow")).to_have_count(1)
        expect(black.locator(".arrow")).to_have_count(0)
        stage.act(1, "vote", target=5)
        stage.go_to("last_word")
        assert black.locator(".arrow-vote[data-from='1']").evaluate(ARROW_ENDS) == [1, 5]
        expect(red.locator(".arrow-vote[data-to='1']")).to_have_count(9)

        for socket in stage.sockets[2], stage.sockets[1]:
            accepted(socket.table("leave"))
        expect(red.locator(".headline")).to_contain_text("You won as Civilian! You lasted to the end.")
        expect(red.locator(".seat.is-winner")).to_have_count(7)
        assert set(red.locator(".seat-card.is-turned").evaluate_all(TURNS)) == {0}
        expect(black.locator(".seat-card.is-turned")).to_have_count(10)
        turns = black.locator(".seat-card.is-turned").evaluate_all(TURNS)
        assert len(set(turns)) == 10
        assert min(turns[:3]) > max(turns[3:]), "the black cards are turned up last"

        red.get_by_role("button", name="Read the debrief").click()
        debrief = red.get_by_role("dialog", name="The debrief")
        expect(debrief).to_contain_text("Right calls: 1 of 1.")
        expect(debrief).to_contain_text("Made up a check")
        expect(debrief.get_by_role("rowheader").filter(has=red.locator(".portrait"))).to_have_count(10)
        assert debrief.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
        check_page(red)
