"""What people type. Markup and emoji are kept: whatever shows the text escapes it."""

import re
import string
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext, ngettext

from accounts.lookalikes import skeleton

NAME_LENGTH = 24

# Control characters and lone surrogates break databases and encoders. Direction marks reorder the text around them.
_UNWANTED = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff]"
)
# Letters and symbols by category that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Marks that draw nothing: the grapheme joiner, Khmer's inherent vowels and the variation selectors.
_UNSEEN = re.compile(rf"[{_BLANKS}\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0000-\U000e0fff]")
# A skeleton writes "I" as "l", so "L" stays a capital: Ian is not Lan.
_SMALL = {ord(letter): letter.lower() for letter in string.ascii_uppercase if letter != "L"}


def clean_text(text: str, max_length: int) -> str:
    """One tidy line, which may be empty."""
    # Normalising is slow on long runs of accents, so text that is far too long is refused as it is.
    if len(text) <= max_length * 8:
        text = " ".join(unicodedata.normalize("NFC", _UNWANTED.sub("", text)).split())
    if len(text) > max_length:
        sentence = ngettext("Use at most %(limit)d character.", "Use at most %(limit)d characters.", max_length)
        raise ValidationError(sentence % {"limit": max_length}, code="too_long")
    return text


def clean_name(text: str, max_length: int = NAME_LENGTH) -> str:
    name = clean_text(text, max_length)
    if not any(unicodedata.category(char)[0] in "LNPS" and char not in _BLANKS for char in name):
        raise ValidationError(gettext("Type a name."), code="required")
    return name


def name_key(name: str) -> str:
    """What a name looks like in small letters, so that every case of it has the same key. Never shown."""
    return skeleton(skeleton(_visible(name).casefold()).casefold())


def name_shape(name: str) -> str:
    """What a name looks like as it is written. Some letters look alike only as capitals."""
    return skeleton(skeleton(_visible(name)).translate(_SMALL))


def look_alike(name: str, other: str) -> bool:
    """No single key will do: "i" is "I", which looks like "l", which is "L", yet Lisa is not Ilsa."""
    return name_key(name) == name_key(other) or name_shape(name) == name_shape(other)


def _visible(name: str) -> str:
    seen = "".join(char for char in _UNSEEN.sub("", _UNWANTED.sub("", name)) if unicodedata.category(char) != "Cf")
    return " ".join(seen.split())


def shown_name(name: str) -> str:
    """Deleting an account blanks its name wherever it was copied."""
    return name or gettext("Deleted player")
