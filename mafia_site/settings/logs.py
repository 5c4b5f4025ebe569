from . import env

_level = env.text("MAFIA_LOG_LEVEL", "WARNING").upper()
if _level not in {"DEBUG", "INFO", "WARNING", "ERROR"}:
    env.refuse("MAFIA_LOG_LEVEL", "debug, info, warning or error")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": _level},
    "loggers": {
        "django": {"handlers": [], "level": _level},
        "django.request": {"level": "ERROR"},
        # Below these levels the libraries log queries, frames and task arguments, which tell who acts at night.
        "django.db.backends": {"level": "WARNING"},
        "daphne": {"level": "WARNING"},
        "celery": {"level": "WARNING"},
        "kombu": {"level": "WARNING"},
        "channels_redis": {"level": "WARNING"},
        "websockets": {"level": "WARNING"},
    },
}
