"""Firefox and Chromium in one call on the mesh. Whoever joins later dials."""

import pytest

from tests.media.calls import PROBE, Party, fake_devices, links
from tests.media.games import SITE_ENV
from tests.media.network import private_network
from tests.support import browsers, engines
from tests.support.sites import Serve

pytestmark = [pytest.mark.browser, pytest.mark.services]

PAIR = FOX, CHROME = ("fox", "chrome")
BOTH = ("audio", "video")
# Firefox repeats a sender's last frame once a second.
QUIET_SECONDS = 3
# An altered page can ask for a picture in several sizes, and each is then sent by itself.
ANSWER_FOR_TWO_SIZES = r"""async () => {
  const { shape } = await import("/static/js/media/senders.js");
  const [dialler, answerer] = [new RTCPeerConnection(), new RTCPeerConnection()];
  dialler.addTransceiver("video");
  const sdp = (await dialler.createOffer()).sdp + "a=rid:a recv\r\na=rid:b recv\r\na=simulcast:recv a;b\r\n";
  await answerer.setRemoteDescription({ type: "offer", sdp });
  const [line] = answerer.getTransceivers();
  line.direction = "sendrecv";
  await answerer.setLocalDescription();
  window.sizes = () => line.sender.getParameters().encodings.map(({ active }) => active);
  shape(line.sender, null, false, 1, console.error);
}"""


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("firefox")
    with (
        private_network(),
        Serve(folder / "site", migrated=True, **SITE_ENV) as site,
        browsers.chromium([*browsers.FLAGS, *fake_devices(folder)]) as browser,
        engines.firefox(folder) as firefox,
    ):
        firefox.add_init_script(PROBE.read_text())
        yield site, browser, firefox


@pytest.mark.parametrize("order", [(CHROME, FOX), (FOX, CHROME)], ids=["Firefox dials", "Chromium dials"])
def test_firefox_and_chromium_talk_by_day_and_pass_no_byte_at_night(stage, order, tmp_path):
    site, browser, firefox = stage
    party = Party(site, browser, PAIR)
    for name in order:
        if name == CHROME:
            party.join(CHROME, size=browsers.PHONE)
            continue
        party.pages[FOX] = firefox
        firefox.open(site, party.people[FOX], f"/t/{party.game.code}/")
        for words in ("Voice and video", "Set up camera and microphone", "Join the call"):
            firefox.press("button", words)
        firefox.wait_for("probe.frames.some((frame) => frame.media?.you)")
    party.wait_connected()
    assert party.pages[order[1]].evaluate("probe.connections.at(-1).localDescription.type") == "offer"
    party.expect_flowing(links(PAIR, PAIR, *BOTH))
    party.expect_played(links(PAIR, PAIR, *BOTH))
    firefox.screenshot(tmp_path / "call.png")

    party.reach(party.game.deal("don", "civilian"))
    party.expect_flowing(set())
    party.expect_played(set())
    asleep = party.received()
    for key in ("seductress", "mafia"):
        party.reach(party.game.go_to("night", key))
        assert party.flowing(QUIET_SECONDS) == set()
    assert party.received() == asleep

    for seat, speaker in enumerate(PAIR, 1):
        party.game.go_to("speech", seat)
        day = links(PAIR, PAIR, "video") | links([speaker], PAIR, "audio")
        party.expect_flowing(day)
        party.expect_played(day)
    assert not party.take_problems()
    party.game.end()
    party.pages[CHROME].context.close()
    site.run("Table.objects.update(status='closed')")


def test_a_closed_gate_stops_every_size_of_the_picture_that_an_offer_has_asked_for(stage):
    site, _, firefox = stage
    firefox.goto(f"{site.url}/join/")
    firefox.evaluate(ANSWER_FOR_TWO_SIZES)
    firefox.wait_for("sizes().includes(false)")
    assert firefox.evaluate("sizes()") == [False, False]
