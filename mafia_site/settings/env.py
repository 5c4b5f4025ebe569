"""Reading the environment. A bad value stops the process with one sentence, whichever program loads the settings."""

import math
import os
from typing import NoReturn
from urllib.parse import urlsplit


def refuse(name: str, expected: str, *, secret: bool = False) -> NoReturn:
    found = "" if secret else f", not {os.environ.get(name, '')!r}"
    raise SystemExit(f"{name} must be {expected}{found}. Correct it or unset it.")


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def flag(name: str) -> bool:
    value = text(name, "false").lower()
    if value not in {"1", "true", "yes", "on", "0", "false", "no", "off"}:
        refuse(name, "true or false")
    return value in {"1", "true", "yes", "on"}


def number(name: str, default: float, *, least: float, most: float) -> float:
    try:
        value = float(text(name, str(default)))
    except ValueError:
        value = math.nan
    if not least <= value <= most:
        refuse(name, f"a number from {least:g} to {most:g}")
    return value


def url(name: str, schemes: tuple[str, ...], example: str) -> str:
    """The value, or "" if unset. Addresses carry passwords, so a refusal does not repeat them."""
    value = text(name)
    if value:
        try:
            parts = urlsplit(value)
            valid = parts.scheme in schemes and "://" in value and parts.port != 0
            # Only PostgreSQL can do without a host: it then uses its local socket.
            valid = valid and (bool(parts.hostname) or "postgres" in schemes)
        except ValueError:
            valid = False
        if not valid:
            refuse(name, f"an address like {example}", secret=True)
    return value
