"""The names of clubs, seasons and players, as people type them."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from accounts.text import clean_text

NAME_LENGTH = 60
LABEL_LENGTH = 60


def tidy_name(text: str) -> str:
    name = clean_text(text, NAME_LENGTH)
    if not name:
        raise ValidationError(gettext("Type a name."), code="required")
    return name


def key_of(name: str) -> str:
    """Letter case and spaces do not tell two players apart."""
    return " ".join(name.split()).casefold()
