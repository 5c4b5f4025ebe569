"""Real Chromium pages in one call, and what `getStats` says passes between them."""

import random
import time
import wave
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path

from tests.media.games import SITE_ENV, Game
from tests.media.network import Janus, private_network
from tests.support import browsers
from tests.support.processes import ROOT, wait_until
from tests.support.sites import Deployment, Serve

PROBE = Path(__file__).with_name("probe.js")
SAMPLE_SECONDS = 0.5


def fake_devices(folder, width=96, height=54, rate=5):
    """Chromium's flags for a camera that shows a moving pattern, and a microphone that is never silent."""
    chance, camera, microphone = random.Random(1), Path(folder) / "camera.y4m", Path(folder) / "microphone.wav"
    Path(folder).mkdir(parents=True, exist_ok=True)
    # Squares of random grey that slide sideways.
    rows = [bytes(grey for grey in chance.randbytes(width) for _ in range(16)) for _ in range(height // 16 + 1)]
    no_colour = b"\x80" * (width * height // 2)
    frames = b"".join(
        b"FRAME\n" + b"".join(rows[y // 16][shift : shift + width] for y in range(height)) + no_colour
        for shift in range(0, 3 * rate, 3)
    )
    camera.write_bytes(f"YUV4MPEG2 W{width} H{height} F{rate}:1 Ip A1:1 C420jpeg\n".encode() + frames)
    with wave.open(str(microphone), "wb") as sound:
        sound.setparams((1, 2, 16_000, 0, "NONE", ""))
        sound.writeframes(chance.randbytes(2 * 16_000))
    return [f"--use-file-for-fake-video-capture={camera}", f"--use-file-for-fake-audio-capture={microphone}"]


class Party:
    """People at one table, each with a page. A link is (sender's name, receiver's name, "audio" or "video")."""

    def __init__(self, site, browser, names, **columns):
        self.site, self.browser = site, browser
        self.people = {name: site.person(name) for name in names}
        self.game = Game(site, self.people.values(), **columns)
        self.pages = {}

    def open(self, name, script=None, **options):
        """With several web processes, people take turns at them."""
        webs = getattr(self.site, "webs", [self.site])
        options = {"base_url": webs[len(self.pages) % len(webs)].url, "reduced_motion": "reduce", **options}
        person = self.people.get(name) or self.site.person(name)
        page = self.pages[name] = browsers.new_page(self.browser, self.site, person, **options)
        page.context.add_init_script(path=PROBE)
        if script:
            page.context.add_init_script(script)
        page.goto(f"/t/{self.game.code}/")
        return page

    def enter(self, name, **options):
        page = self.open(name, **options)
        page.get_by_role("button", name="Voice and video").click()
        page.get_by_role("button", name="Set up camera and microphone").click()
        page.get_by_role("button", name="Join the call").click()
        wait_until(lambda: page.evaluate("probe.frames.some((frame) => frame.media?.you)"), "a place in the call")
        return page

    def join(self, *names, **options):
        for name in names:
            self.enter(name, **options)
        self.wait_connected()

    def wait_connected(self):
        def connected():
            return all(page.evaluate("probe.connected()") == len(self.pages) - 1 for page in self.pages.values())

        wait_until(connected, "everyone to be connected", timeout=120)

    def reach(self, step):
        """Wait until every page shows the step that a change of the game gave."""
        for page in self.pages.values():
            wait_until(lambda page=page: self.view(page)["step"] == step["step"], "the step")

    def view(self, page):
        return wait_until(lambda: page.evaluate("probe.view()"), "the first view")

    @cached_property
    def names(self):
        """By member id."""
        return dict(self.view(next(iter(self.pages.values())))["members"])

    def received(self):
        """Bytes so far for each link and stream. A sender that the page cannot name is None."""
        return {
            ((self.names.get(member), receiver, kind), stream): count
            for receiver, page in self.pages.items()
            for member, kind, stream, count in page.evaluate("probe.received()")
        }

    def bytes_at(self, name):
        return sum(count for *_, count in self.pages[name].evaluate("probe.received()"))

    def flowing(self, seconds=SAMPLE_SECONDS):
        before = self.received()
        time.sleep(seconds)
        return {key[0] for key, count in self.received().items() if count > before.get(key, 0)}

    def played(self):
        return {
            (self.names[member], receiver, kind)
            for receiver, page in self.pages.items()
            for member, kind in page.evaluate("probe.played()")
        }

    def expect_flowing(self, links):
        """These links come to carry bytes, and from then on no other does."""
        settle(self.flowing, links)
        assert self.flowing(2 * SAMPLE_SECONDS) <= links

    def expect_played(self, links):
        settle(self.played, links)

    def take_problems(self):
        problems = [problem for page in self.pages.values() for problem in page.problems]
        for page in self.pages.values():
            page.problems.clear()
        return problems


def settle(read, expected, seconds=120):
    end = time.monotonic() + seconds
    while (found := read()) != expected and time.monotonic() < end:
        time.sleep(0.05)
    assert found == expected, f"extra: {found - expected}, missing: {expected - found}"


def links(senders, receivers, *kinds):
    return {(one, other, kind) for one in senders for other in receivers for kind in kinds if one != other}


def start_owner(site):
    owner = site.add("mafia-media.service")
    # The `mafia` command exists only where the package is installed.
    owner.command[1:3] = [str(ROOT / "manage.py")]
    return owner.start()


@contextmanager
def call_on(mode, folder, names, *, deployed, camera=()):
    """Everyone joined during a deal, in a private network. `deployed` is two web processes and Janus's owner."""
    with ExitStack() as stack:
        stack.enter_context(private_network())
        janus = stack.enter_context(Janus(folder)) if mode == "janus" else None
        env = SITE_ENV | (janus.settings if janus else {})
        site = stack.enter_context((Deployment if deployed else Serve)(folder / "site", **env))
        owner = start_owner(site) if janus and deployed else None
        browser = stack.enter_context(browsers.chromium([*browsers.FLAGS, *fake_devices(folder, *camera)]))
        party = Party(site, browser, names)
        party.mode, party.janus, party.owner = mode, janus, owner
        party.game.deal()
        party.join(*names, size=browsers.PHONE)
        yield party
