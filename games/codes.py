"""Table codes: short, easy to read aloud, and possible to type on a Latin or a Cyrillic keyboard."""

from __future__ import annotations

import secrets
import unicodedata

# Each letter looks the same in both alphabets, and no two signs look alike.
ALPHABET = "ACEHKMPTXY234679"
LENGTH = 6

_LATIN = str.maketrans("АВСЕЁНКМОРТХУЗ", "ABCEEHKMOPTXY3")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def normalise_code(text: str) -> str:
    """The code that someone meant, whatever its case, spacing and alphabet."""
    plain = unicodedata.normalize("NFKC", text[:200]).upper().translate(_LATIN)
    return "".join(sign for sign in plain if sign.isalnum())
