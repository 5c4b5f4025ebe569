"""The plain black card. The shot belongs to its side."""

from ..role import Role
from ..wording import RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import MAFIA

ROLE = Role(
    key="mafia",
    side=MAFIA,
    most=None,
    words=RoleWords(
        name=pgettext("role", "Mafia"),
        description=_("Knows the team, shoots at night and passes for an honest player by day."),
        introduction=_("The Mafia know each other. Each night they must agree on one victim."),
    ),
)
