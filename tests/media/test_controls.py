"""What a player does with the call, and what they are told when it goes wrong."""

import pytest
from playwright.sync_api import expect

from tests.media.calls import Party, fake_devices, links
from tests.media.games import SITE_ENV
from tests.media.network import private_network
from tests.support import browsers
from tests.support.browsers import INSECURE_HOST, PHONE, check_page
from tests.support.processes import wait_until
from tests.support.sites import Serve

pytestmark = [pytest.mark.browser, pytest.mark.services]

PAIR = ANN, BOB = ("ann", "bob")
BOTH = ("audio", "video")

# Chromium's fake devices can be neither refused nor unplugged, so this stands between them and the page.
FAULTS = """
window.faults = {};
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) => {
  const fault = Object.keys(wanted).map((kind) => faults[kind]).find(Boolean);
  if (fault) throw new DOMException("", fault);
  const stream = await open(wanted);
  window.camera = stream.getVideoTracks()[0] ?? window.camera;
  return stream;
};
"""


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("controls")
    with (
        private_network(),
        Serve(folder / "site", migrated=True, MAFIA_ALLOWED_HOSTS=INSECURE_HOST, **SITE_ENV) as site,
        browsers.chromium([*browsers.FLAGS, *fake_devices(folder)]) as browser,
    ):
        yield site, browser


@pytest.fixture
def party(stage):
    party = Party(*stage, PAIR, spectator_media=True)
    yield party
    problems = party.take_problems()
    for page in party.pages.values():
        page.context.close()
    party.site.run("Table.objects.update(status='closed')")
    assert not problems


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_a_player_previews_joins_mutes_and_turns_another_down(party):
    party.join(BOB, size=PHONE)
    page = party.open(ANN, size=PHONE)
    press(page, "Camera and microphone")
    expect(page.get_by_text("1 player is in the call.")).to_be_visible()
    assert not page.evaluate("performance.getEntriesByType('resource').some(r => r.name.endsWith('media/call.js'))")
    press(page, "Set up camera and microphone")
    wait_until(lambda: page.locator(".media-preview video").evaluate("video => video.videoWidth"), "the preview")
    meter = page.get_by_role("progressbar", name="Microphone level")
    wait_until(lambda: meter.evaluate("bar => bar.value") > 0, "the meter to move")
    page.get_by_role("combobox", name="Microphone").select_option(index=1)
    check_page(page)
    assert page.evaluate("probe.connections.length") == 0

    press(page, "Join the call")
    party.expect_played(links(PAIR, PAIR, *BOTH))
    check_page(page)
    bar = page.locator(".media-bar")
    press(bar, "Live. Mute microphone")
    press(bar, "Turn camera off")
    party.expect_flowing(links([BOB], PAIR, *BOTH))
    expect(party.pages[BOB].get_by_role("img", name="Microphone off")).to_be_visible()

    press(bar, "Turn microphone on")
    page.locator("button", has_text=BOB).first.click()
    page.get_by_role("slider", name="Volume of bob").fill("30")
    check_page(page)
    page.reload()
    party.expect_played(links(PAIR, PAIR, *BOTH) - {(ANN, BOB, "video")})
    assert page.locator("audio").evaluate("audio => audio.volume") == 0.3

    press(page, "Voice and video")
    press(page, "Leave the call")
    party.expect_flowing(set())


def test_a_refused_or_unplugged_device_says_what_to_do_and_comes_back(party):
    party.join(BOB, size=PHONE)
    page = party.open(ANN, size=PHONE)
    page.evaluate(f"() => {{ {FAULTS}; faults.video = 'NotAllowedError' }}")
    press(page, "Voice and video")
    press(page, "Set up camera and microphone")
    expect(page.get_by_role("alert")).to_contain_text("The camera is blocked. Allow it")
    check_page(page)
    press(page, "Join the call")
    voice_only = links(PAIR, PAIR, *BOTH) - {(ANN, BOB, "video")}
    party.expect_played(voice_only)

    page.evaluate("faults.video = null")
    press(page, "Voice and video")
    press(page, "Try again")
    party.expect_played(links(PAIR, PAIR, *BOTH))

    page.evaluate("faults.video = 'NotFoundError'; camera.stop(); camera.dispatchEvent(new Event('ended'))")
    expect(page.locator(".media-trouble")).to_contain_text("The camera was disconnected")
    party.expect_played(voice_only)
    page.evaluate("faults.video = null; navigator.mediaDevices.dispatchEvent(new Event('devicechange'))")
    party.expect_played(links(PAIR, PAIR, *BOTH))
    expect(page.locator(".media-trouble")).to_have_count(0)


def test_a_player_over_plain_http_and_a_spectator_watch_and_listen(party):
    party.join(BOB, size=PHONE)
    # The spectator dials one player, and is dialled by the other.
    spectator = party.open("sam", size=PHONE)
    press(spectator, "Voice and video")
    press(spectator, "Watch and listen")
    party.wait_connected()
    insecure = party.open(ANN, size=PHONE, base_url=f"http://{INSECURE_HOST}:{party.site.port}")
    press(insecure, "Voice and video")
    expect(insecure.get_by_text("cameras and microphones only over HTTPS")).to_be_visible()
    press(insecure, "Watch and listen")
    party.wait_connected()

    party.game.deal("civilian", "don")
    party.game.go_to("speech", 2)
    party.expect_played(links([BOB], [ANN, "sam"], *BOTH))
    party.game.go_to("night", "mafia")
    party.expect_flowing(set())


def test_a_second_tab_takes_the_call_and_the_first_says_so(party):
    party.join(*PAIR, size=PHONE)
    first = party.pages.pop(ANN)
    party.join(ANN, size=PHONE)
    expect(first.get_by_text("You joined the call in another tab").first).to_be_attached()
    assert first.evaluate("probe.connections.every(c => c.signalingState === 'closed')")
    party.expect_played(links(PAIR, PAIR, *BOTH))
    first.context.close()
