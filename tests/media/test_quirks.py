"""What iPhones and other browsers do to a call. Chromium does none of it, so scripts make it behave that way."""

import pytest
from playwright.sync_api import expect

from tests.media.calls import Party, fake_devices, links
from tests.media.games import SITE_ENV
from tests.media.network import private_network
from tests.support import browsers
from tests.support.browsers import PHONE
from tests.support.processes import wait_until
from tests.support.sites import Serve

pytestmark = [pytest.mark.browser, pytest.mark.services]

PAIR = ANN, BOB = ("ann", "bob")
EVERYTHING = links(PAIR, PAIR, "audio", "video")

SYSTEM_MUTES = """async (muted) => {
  const { tracks } = (await probe.module("media/call.js")).call.devices;
  for (const [kind, value] of Object.entries(muted)) {
    Object.defineProperty(tracks[kind], "muted", { value, configurable: true });
    tracks[kind].dispatchEvent(new Event(value ? "mute" : "unmute"));
  }
}"""
# Also a meter on all that Web Audio sends to the loudspeaker.
LOCKED_VOLUME = """
Object.defineProperty(HTMLMediaElement.prototype, "volume", { get: () => 1, set() {} });
const connect = AudioNode.prototype.connect;
window.outputs = [];
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) {
    outputs.push({ node: this, meter: connect.call(this, to.context.createAnalyser()) });
  }
  return connect.call(this, to);
};
window.isSounding = () => outputs.some(({ meter }) => {
  const samples = new Float32Array(meter.fftSize);
  meter.getFloatTimeDomainData(samples);
  return samples.some(Boolean);
});
"""
LOW_POWER = """
const play = HTMLMediaElement.prototype.play;
HTMLVideoElement.prototype.play = function () {
  return window.event?.type === "touchend" ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
};
Object.defineProperty(HTMLVideoElement.prototype, "autoplay", { get: () => false, set() {} });
"""
REJECT_OFFERS = """
window.rejecting = true;
const take = RTCPeerConnection.prototype.setRemoteDescription;
RTCPeerConnection.prototype.setRemoteDescription = function (description) {
  return take.call(this, rejecting ? { ...description, sdp: "v=unreadable" } : description);
};
"""
REFUSE_TO_STOP = """() => {
  const set = RTCRtpSender.prototype.setParameters;
  RTCRtpSender.prototype.setParameters = function (parameters) {
    return parameters.encodings[0].active ? set.call(this, parameters) : Promise.reject(new Error("Will not stop"));
  };
}"""
ALL_PLAYING = "() => [...document.querySelectorAll('video, audio')].every((element) => !element.paused)"


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quirks")
    with (
        private_network(),
        Serve(folder / "site", migrated=True, **SITE_ENV) as site,
        browsers.chromium([*browsers.FLAGS, *fake_devices(folder)]) as browser,
    ):
        yield site, browser


@pytest.fixture
def party(stage):
    party = Party(*stage, PAIR)
    yield party
    problems = party.take_problems()
    for page in party.pages.values():
        page.context.close()
    party.site.run("Table.objects.update(status='closed')")
    assert not problems


def test_a_microphone_that_the_system_has_muted_is_not_called_live_and_a_tap_brings_it_back(party):
    party.join(*PAIR, size=PHONE)
    page = party.pages[ANN]
    switch = page.locator(".media-bar > [data-device=audio]")
    expect(switch).to_have_text("Live")
    page.evaluate(SYSTEM_MUTES, {"audio": True})
    expect(switch).to_have_attribute("data-state", "off")
    expect(party.pages[BOB].get_by_role("img", name="Microphone off")).to_be_visible()
    page.evaluate(SYSTEM_MUTES, {"audio": False})
    expect(switch).to_have_text("Live")

    page.get_by_role("button", name="Voice and video").click()
    page.evaluate(SYSTEM_MUTES, {"audio": True, "video": True})
    microphone = page.locator(".media-trouble", has_text="Your device has paused the microphone")
    microphone.get_by_role("button", name="Try again").click()
    expect(switch).to_have_text("Live")
    # The person may have paused the camera themselves, so it waits for a tap of its own.
    expect(page.locator(".media-trouble")).to_contain_text("Your device has paused the camera")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".media-trouble")).to_have_count(0)
    party.expect_played(EVERYTHING)


def test_a_voice_is_turned_down_where_an_elements_volume_does_nothing_and_is_still_silent_at_night(party):
    party.join(BOB, size=PHONE)
    party.join(ANN, size=PHONE, script=LOCKED_VOLUME)
    page = party.pages[ANN]
    party.expect_played(EVERYTHING)
    page.locator("button", has_text=BOB).first.click()
    page.get_by_role("slider", name="Volume of bob").fill("25")
    wait_until(lambda: page.evaluate("isSounding()"), "the voice to come through Web Audio")
    expect(page.locator("audio")).to_have_js_property("muted", True)
    assert page.evaluate("outputs[0].node.gain.value") == 0.25

    party.pages[BOB].evaluate("probe.ignore(['send'])")
    party.reach(party.game.deal())
    party.expect_flowing(links([BOB], PAIR, "audio", "video"))
    wait_until(lambda: not page.evaluate("isSounding()"), "silence")
    assert page.evaluate("outputs[0].node.gain.value") == 0
    expect(page.locator("audio")).to_have_js_property("muted", True)


def test_pictures_that_may_not_start_by_themselves_ask_for_a_tap_and_what_is_paused_goes_on(party):
    party.join(BOB, size=PHONE)
    party.join(ANN, size=PHONE, script=LOW_POWER, has_touch=True)
    page = party.pages[ANN]
    expect(page.locator("[data-media-member] video")).to_have_count(2)
    page.get_by_role("button", name="Voice and video").click()
    expect(page.locator(".media-trouble")).to_have_text("Tap anywhere on the page to start the video.")
    page.locator(".media-trouble").tap()
    wait_until(lambda: page.evaluate(ALL_PLAYING), "the pictures to start")
    expect(page.locator(".media-trouble")).to_have_count(0)
    party.expect_played(EVERYTHING)

    page.locator("audio").evaluate("audio => audio.pause()")
    wait_until(lambda: page.evaluate(ALL_PLAYING), "the voice to go on")


def test_an_offer_that_a_browser_rejects_is_logged_told_to_both_and_made_again(party):
    party.join(ANN, size=PHONE, script=REJECT_OFFERS)
    party.enter(BOB, size=PHONE)
    for page in party.pages.values():
        expect(page.locator("dialog[open]")).to_have_count(0)
        page.get_by_role("button", name="Voice and video").click()
        expect(page.locator(".media-trouble")).to_contain_text("your browsers could not agree on a call")
    party.pages[ANN].evaluate("rejecting = false")
    party.expect_played(EVERYTHING)
    problems = party.take_problems()
    assert problems and all("Failed to parse SessionDescription" in problem for problem in problems)


def test_a_connection_whose_sender_will_not_stop_is_closed_and_comes_back_with_its_gates_shut(party):
    party.join(*PAIR, size=PHONE)
    party.expect_flowing(EVERYTHING)
    page = party.pages[BOB]
    page.evaluate(REFUSE_TO_STOP)
    made = page.evaluate("(window.old = probe.connections.at(-1), probe.connections.length)")
    party.reach(party.game.deal())
    wait_until(lambda: page.evaluate("old.signalingState") == "closed", "the connection to be closed")
    party.wait_connected()
    assert party.flowing() == set()
    assert page.evaluate("probe.connections.length") > made
    assert party.bytes_at(ANN) == 0
    problems = party.take_problems()
    assert len(problems) == 1 and "Will not stop" in problems[0]
