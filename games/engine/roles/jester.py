"""Wins by being voted out."""

from ..role import Role
from ..wording import RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import ALONE

ROLE = Role(
    key="jester",
    side=ALONE,
    goal="voted_out",
    words=RoleWords(
        name=pgettext("role", "Jester"),
        description=_("Wins by getting voted out, and so tries to look guilty. Being killed is a loss."),
        aim=_("You win if the table votes you out. The game then goes on without you."),
        won=_("%(player)s was voted out, and wins as the Jester."),
    ),
)
