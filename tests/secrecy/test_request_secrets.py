"""A server's log shows each request with its address and time, so the holders of all cards must ask for the same."""

import gzip
import json
import time
from collections import Counter
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from django.templatetags.static import static
from playwright.sync_api import expect

from games import engine
from tests.browser.staged import NEXT, SLOW_CLOCK
from tests.support.browsers import PHONE
from tests.support.processes import ROOT
from tests.support.tables import Socket, accepted, open_table

SITE_ENV = SLOW_CLOCK
PEOPLE = {"classic": 10, "city": 12, "club": 11, "party": 8, "custom": 9}
SETTINGS = {"party": {"god": "creator"}}

# Effects run after the next paint.
DRAWN = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
TAP = "() => [...document.querySelectorAll('.dock [data-target]:enabled, .room [data-seat]:enabled')].at(-1)?.click()"
PLANT = """async () => {
  const main = document.querySelector("script[src$='table/main.js']").src;
  const { store } = await import(new URL("store.js", main));
  const ask = (path) => fetch(new URL(`../../img/${path}`, main));
  let asked = false;
  store.subscribe((view) => (asked ||= Boolean(%s)));
}"""


class Twin:
    """A page with no cache, and all that it has asked of the server."""

    def __init__(self, page, code):
        self.page, self.asked, self.sent = page, Counter(), set()
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.setCacheDisabled", {"cacheDisabled": True})
        page.on("request", lambda request: self.asked.update([self._line(request)]))
        # A page asks whom it has muted whenever its socket opens, and a starved machine can drop a socket.
        page.on("websocket", lambda socket: socket.once("framereceived", lambda _: self._excuse(f"/social/t/{code}/")))
        page.on(
            "websocket", lambda socket: socket.on("framesent", lambda text: self.sent.add(json.loads(text)["type"]))
        )
        page.goto(f"/t/{code}/")

    @staticmethod
    def _line(request):
        address = urlsplit(request.url)
        return f"{request.method} {address.path} {address.query} {request.post_data or ''}".strip()

    def _excuse(self, path):
        self.asked.subtract([f"GET {path}"])

    def reach(self, token):
        expect(self.page.locator(".live, .room")).to_have_attribute("data-token", str(token))

    def look_at_the_card(self):
        self.page.locator(".own-card").focus()
        self.page.keyboard.down("Space")
        self.page.wait_for_function("() => [...document.querySelectorAll('.reveal img')].at(1)?.naturalWidth")
        self.page.keyboard.up("Space")


class Evening(ExitStack):
    """A game with a page for one holder of each card. The pages are compared after everything that happens."""

    def __init__(self, site, open_page, variant, *, cards=None, plant=None, patience=30):
        super().__init__()
        self.site, self.patience = site, patience
        people = [site.person(f"{variant}{number}") for number in range(PEOPLE[variant])]
        self.code = open_table(site, *people, variant=variant, settings=SETTINGS.get(variant))
        self.sockets = [self.enter_context(Socket(site, self.code, person)) for person in people]
        self.host = self.sockets[0]
        self.callback(site.run, "Table.objects.update(status='closed')")
        for socket in self.sockets[1:]:
            if "ready" in socket["you"]["can"]:
                accepted(socket.table("ready"))
        accepted(self.host.table("start"))
        holders = {}
        for socket in self.sockets:
            socket.sync()
            if socket["mine"] and not socket["mine"]["role"]:
                accepted(socket.decide())
            if socket["mine"]:
                holders[socket["mine"]["role"]] = socket.person
        assert len(holders) > 2
        self.twins = {role: Twin(open_page(site, holders[role], size=PHONE), self.code) for role in cards or holders}
        self.compare("the deal")
        for twin in self.twins.values() if plant else ():
            twin.page.evaluate(PLANT % plant)

    def compare(self, moment):
        """No step ends by itself, so a request that one page has made and another has not is a leak if it stays so."""
        self.host.sync()
        for twin in self.twins.values():
            twin.reach(self.host["step"]["token"])
        end = time.monotonic() + self.patience
        while True:
            for twin in self.twins.values():
                twin.page.evaluate(DRAWN)
            counts = {role: twin.asked for role, twin in self.twins.items()}
            lines = {line for asked in counts.values() for line in asked}
            telling = {line: {role: asked[line] for role, asked in counts.items()} for line in sorted(lines)}
            telling = {line: by_role for line, by_role in telling.items() if len(set(by_role.values())) > 1}
            if not telling:
                return
            assert time.monotonic() < end, f"At {moment} the requests tell the cards apart: {telling}"

    def next(self):
        token = self.host["step"]["token"]
        if self.host.view.get("console"):
            accepted(self.host.act("next"))
        else:
            self.site.run(NEXT, table_code=self.code)
        self.host.until(lambda: self.host["step"]["token"] != token)
        self.compare(self.host["step"]["kind"])

    def play_a_night(self):
        for twin in self.twins.values():
            twin.look_at_the_card()
        self.compare("a look at the card")
        while self.host["step"]["kind"] != "night":
            self.next()
        while self.host["step"]["kind"] == "night":
            for twin in self.twins.values():
                twin.page.evaluate(TAP)
            self.compare("a night's choice")
            self.next()


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_the_holders_of_all_cards_make_the_same_requests_at_the_same_moments(site, open_page, variant):
    with Evening(site, open_page, variant) as evening:
        evening.play_a_night()
        # In Club the game master enters the night's choices.
        assert variant == "club" or any("act" in twin.sent for twin in evening.twins.values())


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        ("ask(`cards/${view.mine.role}.svg`)", "cards/doctor.svg"),
        # The same file for everyone, but at each one's own turn.
        ("view.step.kind === 'night' && view.mine.actions.length && ask('icon-180.png')", "icon-180.png"),
    ],
    ids=["own card", "own turn"],
)
def test_a_planted_request_is_found(site, open_page, plant, finding):
    with Evening(site, open_page, "city", cards=("doctor", "maniac"), plant=plant) as evening:
        evening.patience = 2
        with pytest.raises(AssertionError, match=f"tell the cards apart.*{finding}"):
            evening.play_a_night()


def test_every_card_back_comes_in_one_file_that_is_kept_for_good(client):
    response = client.get(static("img/art.js"), headers={"Accept-Encoding": "gzip"})
    assert "immutable" in response["Cache-Control"]
    text = gzip.decompress(response.content).decode()
    pictures = json.loads(text.removeprefix("export default ").removesuffix(";\n"))
    folder = ROOT / "static/img"
    assert pictures == {path.relative_to(folder).as_posix(): path.read_text() for path in folder.glob("backs/*.svg")}

    of_another_release = client.get("/static/000000000000/img/art.js")
    assert of_another_release.content.decode() == text
    assert "immutable" not in of_another_release["Cache-Control"]
