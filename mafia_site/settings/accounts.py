"""Signing up, logging in, and how often one address may try."""

from . import env
from .core import INSTALLED_APPS
from .mail import EMAIL_SUBJECT_PREFIX, MAFIA_SENDS_MAIL

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "allauth.account.auth_backends.AuthenticationBackend",
    "accounts.backends.UnconfirmedAddressBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
SESSION_COOKIE_AGE = 30 * 24 * 3600

ACCOUNT_ADAPTER = "games.adapters.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "optional" if MAFIA_SENDS_MAIL else "none"
# With mail, sign-up takes an address that has an account like any other, and only its mailbox can confirm it.
ACCOUNT_PREVENT_ENUMERATION = "strict" if MAFIA_SENDS_MAIL else True
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "code"] if MAFIA_SENDS_MAIL else ["password"]
ACCOUNT_USERNAME_VALIDATORS = "accounts.names.USERNAME_VALIDATORS"
ACCOUNT_EMAIL_SUBJECT_PREFIX = EMAIL_SUBJECT_PREFIX
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_SESSION_REMEMBER = True

# A club of twenty shares one address, so each limit by address lets all of them try five times in a minute.
ACCOUNT_RATE_LIMITS = {
    "signup": "120/m/ip,600/h/ip",
    "login": "200/m/ip",
    "login_failed": "120/m/ip",
    "reset_password": "120/m/ip,5/m/key",
    "reset_password_from_key": "120/m/ip",
}
# For accounts.limits: bucket -> (tries, seconds).
MAFIA_LIMITS = {
    # allauth would count this one apart for each Host header.
    "failed_login": (10, 300),
    "guest": (200, 600),
    "wrong_code": (200, 600),
    "table": (60, 600),
    "report": (20, 3600),
    "balance": (30, 600),
    "found_club": (5, 24 * 3600),
    "import": (30, 600),
    "seating": (30, 600),
    "portrait": (30, 60),
}

SOCIALACCOUNT_PROVIDERS = {}
# The sign-up form lets a person choose the name that others will see.
SOCIALACCOUNT_AUTO_SIGNUP = False
for _provider in ("discord", "github", "google", "twitch"):
    _id_name, _secret_name = (f"MAFIA_{_provider.upper()}_{part}" for part in ("CLIENT_ID", "CLIENT_SECRET"))
    if bool(env.text(_id_name)) != bool(env.text(_secret_name)):
        raise SystemExit(f"Set both {_id_name} and {_secret_name}, or neither.")
    if env.text(_id_name):
        INSTALLED_APPS.append(f"allauth.socialaccount.providers.{_provider}")
        SOCIALACCOUNT_PROVIDERS[_provider] = {
            "APPS": [{"client_id": env.text(_id_name), "secret": env.text(_secret_name)}]
        }
