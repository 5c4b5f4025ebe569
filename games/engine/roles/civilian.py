"""The plain card online."""

from ..role import Role
from ..wording import RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

ROLE = Role(
    key="civilian",
    side=TOWN,
    most=None,
    words=RoleWords(
        name=pgettext("role", "Civilian"),
        description=_("Sleeps at night. By day, listens, argues and votes."),
    ),
)
