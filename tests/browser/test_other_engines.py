"""Whole games at a phone's size in Firefox and in WebKit. Each test leaves its screenshots in its temporary folder."""

from contextlib import ExitStack

import pytest

from tests.browser.player import MOVES, NEXT_MOVE
from tests.browser.staged import CLASSIC, DECK, SLOW_CLOCK, Stage
from tests.media.network import private_network
from tests.support import engines
from tests.support.browsers import PHONE
from tests.support.processes import wait_until
from tests.support.sites import Serve
from tests.support.tables import Socket, accepted, next_move, open_table

pytestmark = pytest.mark.browser

AT_STEP = "token => document.querySelector('.live, .room')?.dataset.token === String(token)"
SETTLED = """() => {
  for (const motion of document.getAnimations()) if (motion.effect.getComputedTiming().endTime <= 3000) motion.finish();
  return [...document.images].every((image) => image.complete);
}"""
FLAWS = """() => {
  const outside = ({ left, right, bottom }) => left < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  const card = document.querySelector(".dock > .own-card");
  const spare = card && [...card.children].reduce((rest, part) => rest - part.offsetWidth, card.offsetWidth);
  return [
    spare > 16 && "the card takes room from the prompt",
    document.documentElement.scrollWidth > innerWidth && "the page scrolls sideways",
    ...[...document.images].map((image) => !image.naturalWidth && `no picture: ${image.src.slice(-30)}`),
    ...[...document.querySelectorAll(".dock, .reveal, .room-hand")].map(
      (part) => outside(part.getBoundingClientRect()) && `off the screen: ${part.className}`,
    ),
  ].filter(Boolean);
}"""
REQUESTS = "performance.getEntriesByType('resource').map(({ name }) => name).filter((name) => name.includes('/img/'))"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with private_network(), Serve(tmp_path_factory.mktemp("site"), **SLOW_CLOCK) as site:
        yield site


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def engine(request, site, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as page:
        yield page


class Phone:
    """A page, and a socket of the same person that tells what the server has taken."""

    def __init__(self, page, site, socket, folder):
        self.page, self.socket, self.folder, self.seen, self.made = page, socket, folder, set(), set()
        page.open(site, socket.person, f"/t/{socket['table']['code']}/")
        page.wait_for("document.querySelector('.live, .room') !== null")
        assert page.evaluate("innerWidth") == PHONE["width"]

    def look(self, name):
        if name not in self.seen:
            self.seen.add(name)
            self.page.wait_for(SETTLED)
            self.page.screenshot(self.folder / f"{len(self.seen):02}-{name}.png")
            assert not self.page.evaluate(FLAWS), name

    def follow(self):
        self.socket.sync()
        step = self.socket["step"]
        self.page.wait_for(AT_STEP, step["token"])
        self.look(step["kind"] + ("-turn" if next_move(self.socket.view) else ""))

    def card(self):
        with self.page.holding(".own-card"):
            role = self.page.wait_for("document.querySelector('.reveal')?.dataset.role")
            self.look("card")
        self.page.wait_for("!document.querySelector('.reveal')")
        return role

    def move(self, find):
        """Press what `find` names until the server has this seat's decision."""
        token = self.socket["step"]["token"]

        def decided():
            self.socket.sync()
            if self.socket["step"]["token"] != token or not (move := next_move(self.socket.view)):
                return True
            self.made.add(move["verb"])
            if css := find():
                self.page.try_press(css)

        wait_until(decided, f"a move at {self.socket['step']}")

    def result(self):
        result = self.page.wait_for("document.querySelector('.headline')?.dataset.result")
        self.look("result")
        assert not self.page.problems
        assert not [name for name in self.page.evaluate(REQUESTS) if "/cards/" in name]
        return result


def last_seat(socket):
    """Everyone turns on the same player, so the game is short and the phone, in the first seat, sees all of it."""
    verb = next_move(socket.view)["verb"]
    return max(next(action for action in socket["mine"]["actions"] if action["verb"] == verb).get("targets") or [0])


def decide(sockets, token):
    for socket in sockets:
        socket.sync()
        if socket["step"]["token"] == token and (move := next_move(socket.view)):
            accepted(socket.act(**move | ({"target": last_seat(socket)} if "target" in move else {})))


def test_a_phone_plays_classic_from_the_waiting_room_to_the_result(site, engine, tmp_path):
    with Stage(site, CLASSIC) as stage:
        own, *others = stage.sockets
        phone = Phone(engine, site, own, tmp_path)
        for socket in others:
            accepted(socket.table("ready"))
        phone.look("waiting")
        engine.press("[data-do=start]:enabled")
        own.until(lambda: own["step"])

        stage.deck = site.run(DECK, table_code=stage.code)
        phone.follow()
        phone.move(lambda: f".dock [data-target='{stage.card_for(1)}']")
        assert phone.card() == "don"
        stage.deal()

        def find():
            victim = f"[data-target='{last_seat(own)}']:enabled:not([aria-pressed=true])"
            confirmations = ["[data-do=nominate]:enabled", "[data-verb=shoot] .button-primary"]
            return engine.evaluate(NEXT_MOVE, [[*confirmations, victim, *MOVES], False])

        while not own.result:
            phone.follow()
            token = own["step"]["token"]
            phone.move(find)
            decide(others, token)
            own.sync()
            if own["step"]["token"] == token:
                stage.next()
        assert phone.result() == own.result == "mafia"
        assert {"pick", "nominate", "vote", "shoot", "check"} <= phone.made


def test_a_phone_plays_party_in_a_room(site, engine, tmp_path):
    people = [site.person(name, guest=True) for name in ("God", "Ann", "Bo", "Екатерина", "Dee", "Eli", "Fay")]
    code = open_table(site, *people, variant="party", settings={"god": "creator"}, public=False)
    with ExitStack() as stack:
        god, own, *others = [stack.enter_context(Socket(site, code, person)) for person in people]
        phone = Phone(engine, site, own, tmp_path)
        phone.look("waiting")
        accepted(god.table("start"))
        own.until(lambda: own["step"])
        phone.follow()
        assert phone.card() == own["mine"]["role"]

        def find():
            voting = own["step"]["kind"] == "ballot"
            return f".room-body [data-seat='{last_seat(own)}']" if voting else "[data-do=no-one]"

        while not god.result:
            phone.follow()
            token = god["step"]["token"]
            phone.move(find)
            for socket in others:
                socket.sync()
                if socket["step"]["kind"] == "ballot":
                    decide([socket], token)
            god.sync()
            if god["step"]["token"] == token:
                accepted(god.act("next"))
        assert phone.result() == god.result != "void"
        assert "vote" in phone.made
