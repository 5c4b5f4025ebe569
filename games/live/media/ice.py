"""The STUN and TURN servers that a browser is told to use."""

import base64
import hmac
from typing import Any

from django.conf import settings

CREDENTIAL_SECONDS = 6 * 3600


def configuration(user_id: int, now: float) -> dict[str, Any]:
    """An `RTCConfiguration`. The TURN password is the one that coturn derives under `use-auth-secret`."""
    servers: list[dict[str, Any]] = []
    if settings.MAFIA_STUN_URLS and not settings.MAFIA_RELAY_ONLY:
        servers.append({"urls": settings.MAFIA_STUN_URLS})
    if settings.MAFIA_TURN_URLS:
        username = f"{int(now) + CREDENTIAL_SECONDS}:{user_id}"
        digest = hmac.digest(settings.MAFIA_TURN_SECRET.encode(), username.encode(), "sha1")
        password = base64.b64encode(digest).decode()
        servers.append({"urls": settings.MAFIA_TURN_URLS, "username": username, "credential": password})
    return {"iceServers": servers, "iceTransportPolicy": "relay" if settings.MAFIA_RELAY_ONLY else "all"}
