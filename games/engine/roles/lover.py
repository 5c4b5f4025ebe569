"""Cancels a player's action with a visit, which gives no protection."""

from dataclasses import replace

from ..role import Power, Role
from ..wording import Call, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import BLOCK, BLOCKING, TOWN

ROLE = Role(
    key="lover",
    side=TOWN,
    powers=(Power(BLOCK, replace(BLOCKING, worked=_("The Lover's visit cancels the action of %(player)s."))),),
    words=RoleWords(
        name=pgettext("role", "Lover"),
        description=_("Visits one player a night and cancels their action."),
        introduction=_(
            "The Lover visits one player, whose action that night is cancelled. Never the same one two nights running."
        ),
        call=Call(
            title=_("The Lover wakes"),
            wake=_("Lover, wake up. Whom do you visit tonight?"),
            sleep=_("Lover, go to sleep."),
        ),
    ),
)
