"""Above the mesh's cameras a call carries voices alone, whatever the deck and whoever is awake."""

from types import SimpleNamespace

import pytest

from games.live.media.plan import Peer, Plan
from tests.engine.random_games import games


def links(state, callers):
    people = [SimpleNamespace(id=seat, user_id=seat, seat=seat, muted=False) for seat in state.seats()]
    info = SimpleNamespace(people=people, rules=SimpleNamespace(online=True), spectators=False)
    return Plan(info, state, [Peer(str(seat), seat, seat, 0) for seat in range(1, callers + 1)]).links


@pytest.mark.slow
def test_one_player_too_many_closes_every_camera_and_no_microphone(settings):
    cameras_closed_in = set()
    for game in games("custom", 6):
        for state in {turn.after.token: turn.after for turn in game.turns}.values():
            callers = len(state.players)
            settings.MAFIA_MESH_CAMERAS = callers
            carried = links(state, callers)
            settings.MAFIA_MESH_CAMERAS = callers - 1
            voices = links(state, callers)
            assert voices == {link for link in carried if link[2] == "audio"}
            cameras_closed_in |= {state.phase} if voices != carried else set()
    assert {"day", "night"} <= cameras_closed_in


def test_janus_carries_every_camera(settings):
    settings.MAFIA_JANUS_URL, settings.MAFIA_MESH_CAMERAS = "ws://127.0.0.1:1", 0
    people = [SimpleNamespace(id=one, user_id=one, seat=None, muted=False) for one in (1, 2)]
    info = SimpleNamespace(people=people, rules=SimpleNamespace(online=True), spectators=False)
    assert ("1", "2", "video") in Plan(info, None, [Peer(str(one), one, one, 0) for one in (1, 2)]).links
