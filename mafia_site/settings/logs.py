from . import env
from .core import DEBUG
from .mail import ADMINS

_level = env.text("MAFIA_LOG_LEVEL", "WARNING").upper()
if _level not in {"DEBUG", "INFO", "WARNING", "ERROR"}:
    env.refuse("MAFIA_LOG_LEVEL", "debug, info, warning or error")

_line = {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}
# Below this level these libraries log queries, frames and task arguments, which tell who acts at night.
_talkative = ("celery", "channels_redis", "daphne", "django.db.backends", "django.template", "kombu", "websockets")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"full": _line, "discreet": {"class": "mafia_site.reports.DiscreetFormatter", **_line}},
    "filters": {"news": {"()": "django.utils.log.CallbackFilter", "callback": "ext://mafia_site.reports.is_news"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "full" if DEBUG or _level == "DEBUG" else "discreet",
        },
        "mail": {"class": "mafia_site.reports.AdminMailHandler", "formatter": "discreet", "level": "ERROR"},
    },
    "root": {"handlers": ["console", "mail"] if ADMINS else ["console"], "level": _level},
    "loggers": {
        "django": {"handlers": [], "level": _level},
        "django.request": {"level": "ERROR", "filters": ["news"]},
        # Refused requests are the sender's doing, and not worth a mail.
        "django.security": {"handlers": ["console"], "propagate": False},
        # One line for each sweep that expired while no worker ran.
        "celery.worker.request": {"level": "ERROR"},
        **{name: {"level": "WARNING"} for name in _talkative},
    },
}
