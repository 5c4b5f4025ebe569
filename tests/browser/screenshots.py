"""`make screenshots` retakes the pictures in docs/images, from real games on a site of its own."""

import tempfile

from playwright.sync_api import expect

from tests.support import browsers
from tests.support.browsers import LAPTOP, PHONE
from tests.support.processes import ROOT
from tests.support.sites import Serve
from tests.support.tables import Socket, accepted, open_table

IMAGES = ROOT / "docs/images"

# The bots make their moves, one of them plays for the person, and each step ends at once, until the condition on
# `state` holds.
PLAY_UNTIL = """
    import math, random
    from games import bots, engine
    from games.engine import MODERATOR, SYSTEM, Command
    from games.selectors.snapshots import game_events
    from games.services import bot_turns, writer

    arrived = []

    def work(change):
        state = change.running
        if state is None or eval(condition):
            arrived.append(True)
            return
        if seat := change.info.people[0].seat:
            log = engine.log_for(seat, game_events(change.game_id), over=False)
            for command in bots.decide(engine.view(state, seat), log, random.Random(state.token)).commands:
                change.apply(command)
        if change.running and change.state.token == state.token:
            bot_turns.play(change, until=math.inf)
        if change.running and change.state.token == state.token:
            change.apply(Command(MODERATOR if state.moderated else SYSTEM, "next"))

    while not arrived:
        writer.run(Table.objects.get(code=room).pk, work)
    result = Table.objects.get(code=room).game_id
"""
IS_ALIVE = """
    from games.services import writer

    alive = []
    look = lambda change: alive.append(change.state.is_alive(change.info.people[0].seat))
    writer.run(Table.objects.get(code=room).pk, look)
    result = alive[-1]
"""


class Camera:
    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.person = site.person("Nightjar")

    def deal(self, variant, settings=None):
        code = open_table(self.site, self.person, variant=variant, settings=settings)
        with Socket(self.site, code, self.person) as host:
            accepted(host.table("fill_bots"))
            accepted(host.table("start"))
        return code

    def play(self, code, condition):
        return self.site.run(PLAY_UNTIL, room=code, condition=condition)

    def deal_and_outlive_the_first_shot(self):
        """A Classic game in the second day's speeches, with the person still in it."""
        while True:
            code = self.deal("classic")
            self.play(code, "state.round == 2 and state.step.kind == 'speech' and state.step.seat > 5")
            if self.site.run(IS_ALIVE, room=code):
                return code
            self.play(code, "False")

    def take(self, name, path, size, *, press=None, showing="h1, h2"):
        page = browsers.new_page(self.browser, self.site, self.person, size, reduced_motion="reduce")
        page.goto(path, wait_until="networkidle")
        expect(page.get_by_text("Away", exact=True)).to_have_count(0)
        if press:
            page.click(press)
        expect(page.locator(showing).filter(visible=True).first).to_be_visible()
        page.screenshot(path=IMAGES / f"{name}.jpg", quality=85)
        assert not page.problems, page.problems
        page.context.close()


def main():
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Serve(folder, "--demo") as site, browsers.chromium() as browser:
        camera = Camera(browser, site)
        camera.take("lobby", "/", LAPTOP)

        classic = camera.deal_and_outlive_the_first_shot()
        camera.take("table", f"/t/{classic}/", LAPTOP, showing=".bubble")
        camera.take("table-phone", f"/t/{classic}/", PHONE, showing=".bubble")
        camera.play(classic, "state.round == 3 and state.step.kind == 'night'")
        camera.take("night", f"/t/{classic}/", LAPTOP, showing=".night")
        camera.take("replay", f"/games/{camera.play(classic, 'False')}/#3", LAPTOP)
        camera.take("debrief", f"/t/{classic}/", LAPTOP, press="[data-do=debrief]", showing=".debrief")

        club = camera.deal("club")
        camera.play(club, "state.step.key == 'doctor'")
        camera.take("console", f"/t/{club}/", PHONE)
        camera.play(club, "state.step.kind == 'speech' and state.step.seat > 5")
        camera.take("projector", f"/t/{club}/screen/", LAPTOP)

        party = camera.deal("party", {"god": "automatic"})
        camera.play(party, "state.step.kind == 'night'")
        camera.take("party", f"/t/{party}/", PHONE)


if __name__ == "__main__":
    main()
