import base64
import hashlib
import hmac

import pytest
from django.core import checks

from games.live.media import ice
from tests.support.sites import manage

JANUS = {"MAFIA_JANUS_URL": "ws://127.0.0.1:8188", "MAFIA_JANUS_SECRET": "secret"}


def test_a_turn_password_names_its_holder_and_expires_in_six_hours(settings):
    settings.MAFIA_STUN_URLS, settings.MAFIA_TURN_URLS = ["stun:relay.test"], ["turn:relay.test"]
    settings.MAFIA_TURN_SECRET = "secret"
    stun, turn = ice.configuration(7, now=1000.5)["iceServers"]
    password = base64.b64encode(hmac.new(b"secret", b"22600:7", hashlib.sha1).digest()).decode()
    assert stun == {"urls": ["stun:relay.test"]}
    assert turn == {"urls": ["turn:relay.test"], "username": "22600:7", "credential": password}

    settings.MAFIA_RELAY_ONLY = True
    assert ice.configuration(7, now=1000.5) == {"iceServers": [turn], "iceTransportPolicy": "relay"}


@pytest.mark.parametrize(
    ("env", "advice"),
    [
        ({"MAFIA_STUN_URLS": "https://relay.test"}, "like stun:turn.example.org"),
        ({"MAFIA_TURN_URLS": "turn:relay.test"}, "set MAFIA_TURN_SECRET"),
        ({"MAFIA_RELAY_ONLY": "true"}, "set MAFIA_TURN_URLS"),
        ({"MAFIA_JANUS_URL": "ws://127.0.0.1:8188"}, "set MAFIA_JANUS_SECRET"),
        ({}, "Set MAFIA_JANUS_URL"),
        (JANUS, "Set REDIS_URL"),
    ],
)
def test_settings_that_cannot_work_are_refused_with_the_remedy(tmp_path, env, advice):
    done = manage("run_media", MAFIA_DATA_DIR=tmp_path, **env)
    assert done.returncode == 1
    assert advice in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("values", "found"),
    [
        ({}, [("mafia.W001", checks.WARNING)]),
        ({"MAFIA_STUN_URLS": ["stun:relay.test"]}, [("mafia.I001", checks.INFO)]),
        ({"MAFIA_TURN_URLS": ["turn:relay.test"], "MAFIA_TURN_SECRET": "CHANGE-ME"}, [("mafia.W002", checks.WARNING)]),
        ({"MAFIA_TURN_URLS": ["turn:relay.test"], "MAFIA_TURN_SECRET": "secret"}, []),
        (JANUS, []),
    ],
)
def test_the_deployment_check_warns_where_people_in_different_homes_could_not_call(settings, values, found):
    for name, value in values.items():
        setattr(settings, name, value)
    for deploy in (True, False):
        messages = checks.run_checks(include_deployment_checks=deploy)
        ours = [(message.id, message.level) for message in messages if message.id.startswith("mafia.")]
        assert ours == (found if deploy else [])
