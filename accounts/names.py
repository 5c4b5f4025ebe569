"""Which names a person may take."""

import unicodedata
from functools import cache

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext

from accounts.models import User
from accounts.text import name_key, name_shape

RESERVED = (
    "admin", "administrator", "moderator", "staff", "support", "system", "root", "Deleted player", "Deleted account",
    "админ", "администратор", "администрация", "модератор", "поддержка", "система", "Удалённый аккаунт",
)  # fmt: skip


def _spellings(name: str) -> set[str]:
    """Wider than for other names: any upright stroke passes for an "i", as in "Adm1n"."""
    letters = "".join(char for char in name if unicodedata.category(char)[0] in "LMN")
    return {key(letters).replace("l", "i") for key in (name_key, name_shape)}


@cache
def _reserved() -> frozenset[str]:
    return frozenset(
        key for name in RESERVED for case in (name, name.title(), name.upper()) for key in _spellings(case)
    )


def check_not_reserved(name: str) -> None:
    """Punctuation does not hide a reserved name."""
    if _spellings(name) & _reserved():
        raise ValidationError(gettext("That name is kept for the site itself. Choose another."), code="reserved")


def check_free(name: str) -> None:
    alike = Q(username_key=name_key(name)) | Q(username_shape=name_shape(name))
    if User.objects.filter(alike, is_guest=False).exists():
        text = gettext("Someone has that name, or one that looks like it. Choose another.")
        raise ValidationError(text, code="username_taken")


def check_characters(name: str) -> None:
    """No "@", since one field takes a name or an email address at login. Many scripts write vowels as marks."""
    if not all(unicodedata.category(char)[0] in "LMN" or char in "._-+" for char in name):
        raise ValidationError(gettext("A name can have letters, digits, dots, hyphens and underscores."))


USERNAME_VALIDATORS = [check_characters]
