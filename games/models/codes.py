"""Table codes: short, easy to read aloud, and possible to type on a Latin or a Cyrillic keyboard."""

from __future__ import annotations

import re
import secrets
import unicodedata
from urllib.parse import unquote

# Each letter looks the same in both alphabets, and no two signs look alike.
ALPHABET = "ACEHKMPTXY234679"
LENGTH = 6

_LINK = re.compile(r"(?:^|/)(?:join|t)/([\w-]+)", re.IGNORECASE)
_LATIN = str.maketrans("АВСЕЁНКМОРТХУЗ", "ABCEEHKMOPTXY3")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def normalise_code(text: str) -> str:
    """The code that someone meant, whatever its case, spacing and alphabet, or in a pasted link to the table."""
    if link := _LINK.search(unquote(text[:2000])):
        text = link[1]
    plain = unicodedata.normalize("NFKC", text[:200]).upper().translate(_LATIN)
    return "".join(sign for sign in plain if sign.isalnum())
