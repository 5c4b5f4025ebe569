"""The site's settings for tests that run inside pytest, cut off from the developer's own data and services."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("MAFIA_")] + ["DATABASE_URL", "REDIS_URL", "EMAIL_URL"]:
    os.environ.pop(name, None)
os.environ["MAFIA_DATA_DIR"] = tempfile.mkdtemp(prefix="mafia-tests-")
atexit.register(shutil.rmtree, os.environ["MAFIA_DATA_DIR"], ignore_errors=True)

from mafia_site.settings import *  # noqa: E402, F403
from mafia_site.settings import DATABASES, MAFIA_DATA_DIR  # noqa: E402

# A file, as in production: threads that share an in-memory database fail on each other's locks instead of waiting.
DATABASES["default"]["TEST"] = {"NAME": str(MAFIA_DATA_DIR / "test.sqlite3")}
DATABASES["default"]["OPTIONS"]["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
