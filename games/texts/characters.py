"""The bots' names. A bot is named in the language of whoever adds it, and that name says which character it is."""

from functools import cache
from zlib import crc32

from django.conf import settings
from django.utils import translation

from games.bots.cast import CAST, Character

from .words import lazily

NAMES = {key: lazily(character.name) for key, character in CAST.items()}


@cache
def _by_name() -> dict[str, Character]:
    known: dict[str, Character] = {}
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            known |= {str(name): CAST[key] for key, name in NAMES.items()}
    return known


def character_named(name: str) -> Character:
    """A bot whose name is not the cast's, such as one renamed by an admin, is always the same one of them."""
    return _by_name().get(name) or list(CAST.values())[crc32(name.encode()) % len(CAST)]
