"""Who the site is, whom it trusts and what browsers may load."""

from ipaddress import ip_network
from urllib.parse import urlsplit

from django.utils.functional import SimpleLazyObject

from mafia_site.data_dir import secret_key

from . import env
from .storage import MAFIA_DATA_DIR

SECRET_KEY = env.text("MAFIA_SECRET_KEY") or SimpleLazyObject(lambda: secret_key(MAFIA_DATA_DIR))

# The address that other people reach the site at, or "". `serve --lan` fills it in.
MAFIA_URL = env.url("MAFIA_URL", ("http", "https"), "https://mafia.example.org").rstrip("/")
_public = urlsplit(MAFIA_URL)
if MAFIA_URL and (not _public.hostname or _public.path or _public.query):
    env.refuse("MAFIA_URL", "an address with no path, like https://mafia.example.org")

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.words("MAFIA_ALLOWED_HOSTS")]
if _public.hostname:
    ALLOWED_HOSTS.append(_public.hostname)

try:
    MAFIA_TRUSTED_PROXIES = [ip_network(word, strict=False) for word in env.words("MAFIA_TRUSTED_PROXIES")]
except ValueError:
    env.refuse("MAFIA_TRUSTED_PROXIES", "addresses or networks with commas between them, like 127.0.0.1,10.0.0.0/8")

# Safe because mafia_site.security drops this header unless a trusted proxy sent it.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
_https = _public.scheme == "https"
if _https and not MAFIA_TRUSTED_PROXIES:
    raise SystemExit("With an https MAFIA_URL, set MAFIA_TRUSTED_PROXIES to your proxy's address, such as 127.0.0.1.")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = _https
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
# Over plain HTTP a browser ignores this header and complains in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None

MAFIA_METRICS_TOKEN = env.text("MAFIA_METRICS_TOKEN")

# Past this size the server drops the socket unread. Consumers refuse smaller messages with a sentence.
MAFIA_SOCKET_MAX_BYTES = 256 * 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024

MAFIA_CSP = {
    "default-src": ["'self'"],
    "img-src": ["'self'", "data:"],
    "media-src": ["'self'", "blob:"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "frame-ancestors": ["'none'"],
}
