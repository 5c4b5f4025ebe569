"""The data folder and the secret key kept in it."""

import os
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock


def prepare(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error.strerror) from None
    if not os.access(folder, os.W_OK):
        raise _unusable(folder, "Permission denied")
    return folder


def secret_key(folder: Path) -> str:
    """The site's key, made on first use. Processes that start together agree on one."""
    path = prepare(folder) / "secret_key"
    try:
        with FileLock(folder / "secret_key.lock"):
            if not path.exists() or not path.read_text().strip():
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error.strerror) from None


def _unusable(folder: Path, cause: str | None) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"Cannot keep data in {folder} ({cause}). Set MAFIA_DATA_DIR to a writable folder.")
