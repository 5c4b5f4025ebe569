from email.utils import parseaddr

import environ

from . import env

_url = env.url("EMAIL_URL", ("smtp", "smtp+tls", "smtp+ssl"), "smtp+tls://user:password@mail.example.org:587")
_server = environ.Env.email_url_config(_url or "consolemail://")

MAFIA_SENDS_MAIL = bool(_url)
EMAIL_BACKEND = _server["EMAIL_BACKEND"]
EMAIL_HOST = _server["EMAIL_HOST"] or "localhost"
EMAIL_HOST_USER = _server["EMAIL_HOST_USER"] or ""
EMAIL_HOST_PASSWORD = _server["EMAIL_HOST_PASSWORD"] or ""
EMAIL_USE_TLS = _server.get("EMAIL_USE_TLS", False)
EMAIL_USE_SSL = _server.get("EMAIL_USE_SSL", False)
EMAIL_PORT = _server["EMAIL_PORT"] or (465 if EMAIL_USE_SSL else 587 if EMAIL_USE_TLS else 25)
EMAIL_TIMEOUT = 10
EMAIL_SUBJECT_PREFIX = "[Mafia] "

DEFAULT_FROM_EMAIL = SERVER_EMAIL = env.text("MAFIA_FROM_EMAIL", "mafia@localhost")
if "@" not in parseaddr(DEFAULT_FROM_EMAIL)[1]:
    env.refuse("MAFIA_FROM_EMAIL", "an email address")

ADMINS = [(address, address) for address in env.words("MAFIA_ADMIN_EMAILS")]
if any("@" not in address for _, address in ADMINS):
    env.refuse("MAFIA_ADMIN_EMAILS", "email addresses with commas between them")
