"""Voice and video. With none of these set, browsers connect directly and no other server is contacted."""

from . import env


def _ice_urls(name: str, scheme: str) -> list[str]:
    urls = env.words(name)
    for url in urls:
        found, _, address = url.partition(":")
        if found not in (scheme, f"{scheme}s") or not address or "/" in address or "@" in address:
            env.refuse(name, f"addresses with commas between them, like {scheme}:turn.example.org:3478", secret=True)
    return urls


MAFIA_STUN_URLS = _ice_urls("MAFIA_STUN_URLS", "stun")
MAFIA_TURN_URLS = _ice_urls("MAFIA_TURN_URLS", "turn")
MAFIA_TURN_SECRET = env.text("MAFIA_TURN_SECRET")
MAFIA_RELAY_ONLY = env.flag("MAFIA_RELAY_ONLY")
if MAFIA_TURN_URLS and not MAFIA_TURN_SECRET:
    raise SystemExit("With MAFIA_TURN_URLS, set MAFIA_TURN_SECRET to coturn's static-auth-secret.")
if MAFIA_RELAY_ONLY and not MAFIA_TURN_URLS:
    raise SystemExit("With MAFIA_RELAY_ONLY, set MAFIA_TURN_URLS: calls need a relay to go through.")

MAFIA_JANUS_URL = env.url("MAFIA_JANUS_URL", ("ws", "wss"), "ws://127.0.0.1:8188")
MAFIA_JANUS_SECRET = env.text("MAFIA_JANUS_SECRET")
if MAFIA_JANUS_URL and not MAFIA_JANUS_SECRET:
    raise SystemExit("With MAFIA_JANUS_URL, set MAFIA_JANUS_SECRET to the api_secret in janus.jcfg.")

# On the mesh each spectator costs every player one more encoder.
MAFIA_MEDIA_SPECTATORS = int(env.number("MAFIA_MEDIA_SPECTATORS", 20 if MAFIA_JANUS_URL else 2, least=0, most=200))

# Each camera is encoded once for every other person. With more players in a call, the mesh carries voices alone.
MAFIA_MESH_CAMERAS = int(env.number("MAFIA_MESH_CAMERAS", 12, least=0, most=20))
