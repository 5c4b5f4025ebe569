"""The data folder, the database and Redis. Nothing is created until it is used, so `replay` leaves no trace."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import environ
import platformdirs

from . import env

MAFIA_DATA_DIR = Path(env.text("MAFIA_DATA_DIR", platformdirs.user_data_dir("mafia-site"))).expanduser().absolute()
REDIS_URL = env.url("REDIS_URL", ("redis", "rediss"), "redis://127.0.0.1:6379/0") or None
if REDIS_URL and not re.fullmatch(r"/?\d*", urlsplit(REDIS_URL).path):
    env.refuse("REDIS_URL", "an address that ends with a database's number, like /0", secret=True)


def _redis_database(url: str) -> int:
    parts = urlsplit(url)
    number = parse_qs(parts.query).get("db", [parts.path.strip("/") or "0"])[0]
    if not number.isdecimal():
        env.refuse("REDIS_URL", "an address that ends with a database's number, like /0", secret=True)
    return int(number)


def _database() -> dict[str, Any]:
    example = "postgres://user:password@127.0.0.1:5432/mafia"
    if url := env.url("DATABASE_URL", ("postgres", "postgresql"), example):
        database: dict[str, Any] = environ.Env.db_url_config(url)
        if not database.get("NAME"):
            env.refuse("DATABASE_URL", f"an address that ends with a database's name, like {example}", secret=True)
        # Prepared statements spare PostgreSQL the planning, which is most of what a tap costs it.
        prepared = {"server_side_binding": True, "prepare_threshold": 2}
        database["OPTIONS"] = {"connect_timeout": 3, **prepared, **database.get("OPTIONS", {})}
        return database
    return {
        "ENGINE": "mafia_site.sqlite",
        "NAME": MAFIA_DATA_DIR / "mafia.sqlite3",
        "OPTIONS": {
            # SQLite ignores row locks, so a transaction takes the write lock before its first read.
            "transaction_mode": "IMMEDIATE",
            "timeout": 15,
            # FULL: an acknowledged action survives a power cut as well as a crash.
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


DATABASES = {"default": _database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if REDIS_URL:
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            # Keys belong to a database, but Redis has one set of pub/sub channels for all of them.
            "CONFIG": {"hosts": [REDIS_URL], "prefix": f"mafia.{_redis_database(REDIS_URL)}."},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "mafia_site.cache.ForgivingRedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": {"socket_connect_timeout": 1, "socket_timeout": 1},
        }
    }
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer", "CONFIG": {"capacity": 10_000}}}
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}
    }
