"""Plays a seat at an online table through its page, with the pointer or with the keyboard alone.

It finds controls by `data-do` and `data-verb`, so it plays in any language.
"""

import json
import time
from contextlib import contextmanager, suppress

from playwright.sync_api import TimeoutError as TooLate
from playwright.sync_api import expect

MOST_TABS = 80

# What a player presses next, most pressing first.
MOVES = [
    "[data-do=best_move]:enabled",
    "[data-do=nominate]:enabled",
    "[data-verb=shoot] .button-primary",
    "[data-verb]:not([data-verb=plan]) [data-target]:enabled:not([aria-pressed=true], [data-target='OWN'])",
    "[data-verb]:not([data-verb=plan]) [data-target]:enabled:not([aria-pressed=true])",
    "[data-do=lift-yes]",
    "[data-do=choose-nominee]",
    "[data-do=pass]",
    "[data-do=skip]",
]
# Under a fast clock a step is over before a pointer could get there, so the button is clicked where it is found.
NEXT_MOVE = """([moves, click]) => {
  const own = document.querySelector(".seat.is-me")?.dataset.seat;
  const found = moves.map((css) => `.dock ${css.replace("OWN", own)}`).find((css) => document.querySelector(css));
  if (found && click) document.querySelector(found).click();
  return found;
}"""


class Player:
    """`taken` lists the verbs that the server acknowledged, and `sent` every message but pings."""

    def __init__(self, page, *, keyboard=False):
        self.page, self.keyboard = page, keyboard
        self.sent, self.taken = [], []
        self.table = page.locator(".live")
        self.prompt = page.locator("#prompt")
        self.draft = page.locator("#message")
        self.chat = page.locator(".chat .feed")
        page.on("websocket", self._follow)

    def _follow(self, socket):
        if "/ws/t/" not in socket.url:
            return

        def sent(text):
            if "id" in (message := json.loads(text)):
                self.sent.append(message)

        def received(text):
            if (frame := json.loads(text))["type"] == "ack":
                message = next(message for message in self.sent if message["id"] == frame["id"])
                self.taken.append(message.get("verb", message["type"]))

        socket.on("framesent", sent)
        socket.on("framereceived", received)

    def open(self, code):
        self.page.goto(f"/t/{code}/")
        expect(self.table).to_be_visible()
        return self

    @property
    def mode(self):
        """`waiting`, `game` or `result`."""
        return self.table.get_attribute("data-mode")

    @property
    def seat(self):
        return int(self.page.locator(".seat.is-me").get_attribute("data-seat"))

    def wait_for(self, *, mode=None, step=None, token=None):
        for name, value in {"mode": mode, "step": step, "token": token}.items():
            if value is not None:
                expect(self.table).to_have_attribute(f"data-{name}", str(value))

    def press(self, selector, timeout=None):
        """Press the first control that matches."""
        if self.keyboard:
            self._tab_to(selector, timeout)
            self.page.keyboard.press("Enter")
        else:
            self.page.locator(selector).first.click(timeout=timeout)

    def do(self, name):
        self.press(f"[data-do={name}]:not(:disabled)")

    def choose(self, seat):
        self.press(f".dock [data-target='{seat}']")

    def _tab_to(self, selector, timeout=None):
        self.page.locator(selector).first.wait_for(timeout=timeout)
        where = "css => document.activeElement.matches(css) ? 'here' : document.querySelector(css) ? 'on' : 'gone'"
        for _ in range(MOST_TABS):
            found = self.page.evaluate(where, selector)
            if found == "here":
                return
            if found == "gone":
                raise TooLate(f"{selector} went away")
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {selector}")

    def say(self, text):
        if self.keyboard:
            self._tab_to("#message")
            self.page.keyboard.type(text)
        else:
            self.draft.fill(text)
        self.draft.press("Enter")

    @contextmanager
    def holding(self):
        """Hold the own card, and give what that shows."""
        shown = self.page.locator(".reveal")
        if self.keyboard:
            self._tab_to(".own-card")
            self.page.keyboard.down("Space")
        else:
            self.page.locator(".own-card").hover()
            self.page.mouse.down()
        yield shown
        self.page.keyboard.up("Space") if self.keyboard else self.page.mouse.up()
        expect(shown).to_have_count(0)

    def role(self):
        with self.holding() as card:
            return card.get_attribute("data-role")

    def move(self):
        """Press the next thing that this seat should, and say whether there was one. The step may end first."""
        selector = self.page.evaluate(NEXT_MOVE, [MOVES, not self.keyboard])
        if selector and self.keyboard:
            with suppress(TooLate):
                self.press(selector, timeout=2000)
        return bool(selector)

    def result(self):
        self.wait_for(mode="result")
        return self.page.locator(".centre .headline").get_attribute("data-result")


def play(*players, until=None, timeout=300):
    """Everyone makes their moves until the condition holds, or the game is over."""
    end = time.monotonic() + timeout
    while not (until and until()) and not all(player.mode == "result" for player in players):
        assert time.monotonic() < end, f"The game is stuck at {players[0].table.get_attribute('data-step')}"
        for player in players:
            player.move()
        players[0].page.wait_for_timeout(30)
