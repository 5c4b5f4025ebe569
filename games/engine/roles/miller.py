"""Plays for the town, and reads as black."""

from ..role import Role
from ..wording import RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import MAFIA, TOWN

ROLE = Role(
    key="miller",
    side=TOWN,
    reads_as=MAFIA.team.key,
    words=RoleWords(
        name=pgettext("role", "Miller"),
        description=_("Plays for the town, but the Sheriff's check shows the Miller as Mafia."),
    ),
)
