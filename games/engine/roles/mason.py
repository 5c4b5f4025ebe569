"""Knows the other Masons."""

from ..role import Role
from ..wording import RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

ROLE = Role(
    key="mason",
    side=TOWN,
    most=None,
    fewest=2,
    knows_own_kind=True,
    words=RoleWords(
        name=pgettext("role", "Mason"),
        description=_("Knows the other Masons, and so has someone to trust from the start."),
        members=_("The Masons: %(team)s."),
    ),
)
