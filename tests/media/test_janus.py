"""Janus on the shipped configuration, with no browser."""

from types import SimpleNamespace

import pytest

from games.live.media.janus.api import SESSION_TAKEN, UNAUTHORIZED, JanusError, open_session
from games.live.media.janus.conference import Conference
from tests.media.callers import Caller
from tests.media.games import SITE_ENV, Game
from tests.media.network import Janus, private_network
from tests.support.sites import Serve

pytestmark = pytest.mark.services


@pytest.fixture
def janus(tmp_path):
    with private_network(), Janus(tmp_path) as janus:
        yield janus


async def test_janus_takes_one_owner_and_only_with_the_secret(janus):
    url, secret = janus.settings.values()

    async def refusal(secret):
        with pytest.raises(JanusError) as raised:
            async with open_session(url, secret):
                pass
        return raised.value.code

    assert await refusal("wrong") == UNAUTHORIZED
    async with open_session(url, secret):
        assert await refusal(secret) == SESSION_TAKEN


async def test_two_sites_on_one_janus_each_have_a_session_and_share_no_room(janus, settings):
    async def room_of_first_table(session):
        control = await session.attach()
        number = Conference(SimpleNamespace(room=SimpleNamespace(id=1)), control).number
        return (await control.ask("create", room=number))["room"]

    async with open_session(*janus.settings.values()) as first:
        room = await room_of_first_table(first)
        settings.SECRET_KEY = "another site's"
        async with open_session(*janus.settings.values()) as second:
            assert await room_of_first_table(second) != room
        await first.request("keepalive")


def test_a_bad_offer_ends_only_its_own_attempt(janus, tmp_path):
    def told(caller, key):
        while key not in (frame := caller.read()).get("data", {}):
            pass
        return frame["data"]["attempt"]

    with Serve(tmp_path / "site", migrated=True, **SITE_ENV, **janus.settings) as site:
        player, watcher = site.person("ann"), site.person("sam")
        game = Game(site, [player], spectator_media=True)
        with Caller(site, game.code, player) as ann, Caller(site, game.code, watcher) as sam:
            for caller in (sam, ann):
                caller.connection.send('{"type": "media", "verb": "join"}')
                told(caller, "start")
            for offer in ("m=audio\r\nm=video\r\n", "m=audio\r\nm=video\r\n\0", "m=application\r\n"):
                attempt = told(ann, "publish")
                ann.signal("server", {"attempt": attempt, "offer": offer})
                assert told(ann, "stop") == attempt
            assert [list(signal["data"]) for signal in sam.signals()] == [["attempt", "start"]]
        assert "Traceback" not in site.log and "Cannot use Janus" not in site.log
