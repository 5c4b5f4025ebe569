"""Four Chromium pages among bots: on the mesh under `serve`, and on Janus with two web processes and its owner."""

import pytest
from playwright.sync_api import expect

from tests.media.calls import call_on, links, settle
from tests.media.games import comparable
from tests.support.processes import wait_until

pytestmark = [pytest.mark.browser, pytest.mark.services]

ALL = ANN, BOB, CY, DEE = ("ann", "bob", "cy", "dee")
BLACK = (BOB, CY, DEE)
ROLES = ("civilian", "don", "mafia", "mafia")
BOTH = ("audio", "video")
on_janus = pytest.mark.parametrize("call", ["janus"], indirect=True)


@pytest.fixture(scope="module", params=["janus", "mesh"])
def call(request, tmp_path_factory):
    with call_on(request.param, tmp_path_factory.mktemp("call"), ALL, deployed=request.param == "janus") as party:
        yield party


@pytest.fixture
def party(call):
    yield call
    for page in call.pages.values():
        page.evaluate("probe.offline = false; probe.ignore([])")
    assert not call.take_problems()
    assert "Traceback" not in call.site.log


def day(speaker, living=ALL):
    return links(living, ALL, "video") | links([speaker], ALL, "audio")


def test_the_waiting_room_is_open_and_the_deal_closes_it(party):
    party.game.end()
    party.expect_flowing(links(ALL, ALL, *BOTH))
    party.expect_played(links(ALL, ALL, *BOTH))
    party.game.deal(*ROLES)
    party.expect_flowing(set())
    party.expect_played(set())


def test_by_day_all_are_seen_and_only_the_speaker_and_a_shout_are_heard(party):
    party.game.deal(*ROLES)
    party.game.go_to("speech", 1)
    party.expect_flowing(day(ANN))
    party.expect_played(day(ANN))
    expect(party.pages[ANN].get_by_role("status").filter(has_text="Live: 3 people hear you")).to_be_attached()
    expect(party.pages[ANN].get_by_role("button", name="Mute microphone")).to_have_text("Live")
    expect(party.pages[BOB].get_by_role("status").filter(has_text="Seen, not heard")).to_be_attached()

    def rate(name):
        script = """() => Math.max(...probe.connections.filter(c => c.signalingState !== "closed")
            .flatMap(c => c.getSenders()).filter(s => s.track?.kind === "video")
            .map(s => s.getParameters().encodings[0].maxBitrate))"""
        return party.pages[name].evaluate(script)

    wait_until(lambda: rate(ANN) > 2 * rate(BOB), "the speaker to get the better picture")
    party.game.go_to("speech", 2)
    party.game.act(3, "shout")
    party.expect_flowing(day(BOB) | links([CY], ALL, "audio"))
    wait_until(lambda: rate(BOB) > 2 * rate(ANN), "the better picture to move on")


def test_at_night_no_byte_reaches_a_civilian_who_ignores_the_gates_or_a_mafia_player_who_is_out(party):
    party.game.deal(*ROLES)
    party.game.go_to("speech", 1)
    party.game.foul_out(4)
    party.expect_flowing(day(ANN, living=(ANN, BOB, CY)))

    for name in (ANN, DEE):
        party.pages[name].evaluate("probe.ignore(['receive'])")
    party.game.go_to("night", "seductress")
    party.expect_flowing(set())
    asleep = party.bytes_at(ANN), party.bytes_at(DEE)
    party.game.go_to("night", "mafia")
    meeting = links((BOB, CY), (BOB, CY), *BOTH)
    party.expect_flowing(meeting)
    settle(lambda: {link for link in party.played() if link[1] in (BOB, CY)}, meeting)
    assert (party.bytes_at(ANN), party.bytes_at(DEE)) == asleep

    # Bob's new streams take over the slots that his old ones left in the others' connections.
    for names in ((ANN, DEE), (BOB,)):
        for name in names:
            party.pages[name].reload()
        party.wait_connected()
    party.expect_flowing(meeting)
    assert (party.bytes_at(ANN), party.bytes_at(DEE)) == (0, 0)

    party.game.go_to("speech", 2)
    party.expect_flowing(day(BOB, living=(ANN, BOB, CY)))


def test_a_sender_who_ignores_the_gates_is_not_played_on_the_mesh_and_not_forwarded_by_janus(party):
    party.game.deal(*ROLES)
    party.reach(party.game.go_to("night", "mafia"))
    party.pages[ANN].evaluate("probe.ignore(['send'])")
    meeting = links(BLACK, BLACK, *BOTH)

    def sent():
        streams = party.pages[ANN].evaluate("probe.stats('outbound-rtp')")
        return [sum(stream["bytesSent"] for stream in streams if stream["kind"] == kind) for kind in BOTH]

    before = sent()
    party.expect_flowing(meeting | (links([ANN], ALL, *BOTH) if party.mode == "mesh" else set()))
    assert all(now > then for now, then in zip(sent(), before, strict=True))
    party.expect_played(meeting)


def test_a_civilian_receives_the_same_at_night_whoever_is_black(party):
    def night(*roles):
        party.reach(party.game.deal(*roles))
        party.reach(party.game.go_to("night", "seductress"))
        party.pages[ANN].evaluate("probe.frames.length = 0")
        party.reach(party.game.go_to("night", "mafia"))
        team = [name for name, role in zip(ALL, roles, strict=True) if role in ("don", "mafia")]
        meeting = links(team, team, *BOTH)
        party.expect_played(meeting)
        camera = party.pages[team[0]].locator(".media-bar [data-device=video]")
        camera.click()
        party.expect_played(meeting - links(team[:1], team, "video"))
        camera.click()
        party.expect_played(meeting)
        party.reach(party.game.go_to("night", "maniac"))
        return comparable(party.pages[ANN].evaluate("probe.frames"))

    def sockets():
        return [page.evaluate("probe.sockets") for page in party.pages.values()]

    # On a starved machine a page may lose its socket, which everyone is told. Such a pair of nights is played again.
    for _ in range(3):
        party.wait_connected()
        before = sockets()
        first, second = night("civilian", "don", "mafia", "civilian"), night("civilian", "civilian", "mafia", "don")
        if sockets() == before:
            break
    assert [frame["step"]["key"] for frame in first] == ["mafia", "maniac"]
    assert second == first


@pytest.fixture
def unnoticed_voice(party):
    """A page that hears its player speak tells the site, which then looks at the clock and has news after all."""
    page = party.pages[ANN]
    page.evaluate("""() => {
        probe.listen = AnalyserNode.prototype.getFloatTimeDomainData;
        AnalyserNode.prototype.getFloatTimeDomainData = (samples) => void samples.fill(0);
    }""")
    yield
    page.evaluate("() => void (AnalyserNode.prototype.getFloatTimeDomainData = probe.listen)")


@pytest.mark.usefixtures("unnoticed_voice")
def test_gates_close_when_a_deadline_passes_with_no_news(party):
    party.game.deal(*ROLES)
    party.game.go_to("speech", 1)
    settle(party.flowing, day(ANN))
    party.game.stall()
    party.expect_flowing(set())
    party.game.go_to("speech", 3)
    settle(party.flowing, day(CY))


def test_a_page_whose_socket_drops_sends_nothing_until_it_is_back(party):
    party.game.deal(*ROLES)
    party.game.go_to("speech", 4)
    settle(party.flowing, day(DEE))
    party.pages[DEE].evaluate("probe.offline = true; probe.socket.close()")
    party.expect_flowing(links(ALL[:3], ALL[:3], "video"))
    assert party.pages[DEE].evaluate("probe.connections.every(c => c.signalingState === 'closed')")
    party.pages[DEE].evaluate("probe.offline = false")
    party.expect_played(day(DEE))


@on_janus
@pytest.mark.parametrize("victim", ["janus", "owner"])
def test_the_game_goes_on_while_janus_or_its_owner_is_down_and_media_returns_closed(party, victim):
    party.game.deal(*ROLES)
    party.game.go_to("speech", 1)
    settle(party.flowing, day(ANN))
    process, page = getattr(party, victim), party.pages[ANN]
    process.kill()
    party.expect_flowing(set())
    party.reach(party.game.go_to("night", "mafia"))
    expect(page.get_by_text("The video server is out of reach").first).to_be_attached()
    process.start()
    party.expect_played(links(BLACK, BLACK, *BOTH))
    party.wait_connected()
    party.expect_flowing(links(BLACK, BLACK, *BOTH))
    assert party.bytes_at(ANN) == 0
