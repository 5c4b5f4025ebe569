"""The plain card in a room."""

from ..role import Role
from ..wording import RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

ROLE = Role(
    key="citizen",
    side=TOWN,
    most=None,
    words=RoleWords(
        name=pgettext("role", "Citizen"),
        description=_("Sleeps at night. By day, listens, argues and votes."),
        introduction=_("Citizens sleep all night. Their weapons are their wits and their vote."),
    ),
)
