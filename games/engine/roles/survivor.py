"""Wins by being alive at the end."""

from ..role import Role
from ..wording import RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import ALONE

ROLE = Role(
    key="survivor",
    side=ALONE,
    goal="alive",
    words=RoleWords(
        name=pgettext("role", "Survivor"),
        description=_("Wins by being alive at the end, whoever else does."),
        aim=_("You win if you are alive when the game ends, whichever side wins."),
        won=_("%(player)s is alive at the end, and wins as the Survivor."),
    ),
)
