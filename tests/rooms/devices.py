"""A room's phones and its console, as their owners use them: on a small screen, over plain HTTP."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support import browsers

ON_WIFI = {"MAFIA_ALLOWED_HOSTS": browsers.INSECURE_HOST}

# Toasts and announcements go by themselves, so they are written down as they come.
NOTE_WHAT_IS_TOLD = """
    window.told = new Set();
    new MutationObserver(() => {
        for (const notice of document.querySelectorAll(".toast, #announcements p")) told.add(notice.textContent);
    }).observe(document, { childList: true, subtree: true });
"""


class Device:
    def __init__(self, open_page, site, person=None, path=None, size=browsers.PHONE):
        base_url = f"http://{browsers.INSECURE_HOST}:{site.port}"
        self.page = open_page(site, person, size=size, base_url=base_url, reduced_motion="reduce")
        self.page.add_init_script(NOTE_WHAT_IS_TOLD)
        self.room = self.page.locator(".room")
        self.dialog = self.page.locator("dialog[open]")
        if path:
            self.page.goto(path)

    def join(self, code, name):
        self.page.goto("/join/")
        self.page.get_by_label("Room code").fill(code)
        self.page.keyboard.press("Enter")
        self.page.get_by_label("Your name").fill(name)
        self.page.keyboard.press("Enter")
        return self

    def button(self, name):
        # Playwright writes the pattern between slashes, and does not escape one inside it.
        start = re.compile("^" + re.escape(name).replace("/", r"\/"))
        return self.page.get_by_role("button", name=start).filter(visible=True)

    def press(self, name):
        self.button(name).first.click()

    def choose(self, name):
        """Press a button of the open dialog."""
        self.dialog.get_by_role("button", name=name).click()

    def tap(self, seat):
        self.page.locator(f".room-body [data-seat='{seat}']").click()

    def pick(self, seat):
        """Tap a seat in the open dialog."""
        self.dialog.locator(f"[data-seat='{seat}']").click()

    def seat(self, seat):
        return self.room.locator(f"[data-seat='{seat}']")

    def shows(self, text):
        expect(self.page.locator(".room, dialog[open]").get_by_text(text).filter(visible=True).first).to_be_visible()

    def is_told(self, text):
        self.page.wait_for_function("text => [...told].some((notice) => notice.includes(text))", arg=text, polling=50)

    def at(self, step, key=None):
        expect(self.room).to_have_attribute("data-step", step)
        if key:
            expect(self.room).to_have_attribute("data-key", key)

    def check(self):
        browsers.check_page(self.page)
        body = "[...document.querySelectorAll('.room-body, dialog[open]')]"
        assert self.page.evaluate(f"{body}.every(box => box.scrollWidth <= box.clientWidth)"), "It scrolls sideways."

    @contextmanager
    def holding_card(self):
        self.page.locator(".own-card").focus()
        self.page.keyboard.down("Space")
        card = self.page.locator(".reveal")
        expect(card).to_be_visible()
        yield card
        self.page.keyboard.up("Space")
        expect(card).to_have_count(0)


class Console(Device):
    """A device that may come to hold the moderator's console."""

    def next(self, step=None, key=None):
        token = self.room.get_attribute("data-token")
        self.page.locator("[data-do=next]").click()
        expect(self.room).not_to_have_attribute("data-token", token)
        if step:
            self.at(step, key)

    def move_on_to(self, step, key=None):
        for _ in range(25):
            if self.room.get_attribute("data-step") == step and key in (None, self.room.get_attribute("data-key")):
                return
            self.next()
        raise AssertionError(f"The game never came to {step}.")

    def enter(self, seat):
        """A night's choice."""
        self.tap(seat)
        expect(self.seat(seat)).to_have_attribute("aria-pressed", "true")

    def roles(self):
        """The seats of each card, read from the screen."""
        self.at("deal")
        roles = {}
        for seat, name in enumerate(self.room.locator(".room-seat-caption").all_inner_texts(), 1):
            roles.setdefault(name.strip(), []).append(seat)
        return roles
