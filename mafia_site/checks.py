"""What `check --deploy` says of this site's own settings."""

from typing import Any

from django.conf import settings
from django.core import checks

GUIDE = "Set up coturn as in docs/deployment.md."


def calls_can_connect(**_: Any) -> list[checks.CheckMessage]:
    if settings.MAFIA_TURN_URLS and settings.MAFIA_TURN_SECRET == "CHANGE-ME":
        text = "MAFIA_TURN_SECRET is the example's, so anyone can use the relay."
        return [checks.Warning(text, hint=GUIDE, id="mafia.W002")]
    # With Janus every browser connects to the server.
    if settings.MAFIA_TURN_URLS or settings.MAFIA_JANUS_URL:
        return []
    if settings.MAFIA_STUN_URLS:
        text = "MAFIA_TURN_URLS is not set, so voice and video fail on strict networks, such as many mobile ones."
        return [checks.Info(text, hint=GUIDE, id="mafia.I001")]
    text = "Neither MAFIA_STUN_URLS nor MAFIA_TURN_URLS is set, so voice and video fail between different homes."
    return [checks.Warning(text, hint=GUIDE, id="mafia.W001")]
