"""Survives the shots of one night, and is not told."""

from ..role import Role
from ..wording import RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

ROLE = Role(
    key="bulletproof",
    side=TOWN,
    vests=1,
    words=RoleWords(
        name=pgettext("role", "Bulletproof"),
        description=_("Wears a vest that stops the shots of one night, and is not told when it is spent."),
    ),
)
