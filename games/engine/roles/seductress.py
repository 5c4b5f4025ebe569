"""Cancels a player's action."""

from ..role import Power, Role
from ..wording import Call, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import BLOCK, BLOCKING, TOWN

ROLE = Role(
    key="seductress",
    side=TOWN,
    powers=(Power(BLOCK, BLOCKING),),
    words=RoleWords(
        name=pgettext("role", "Seductress"),
        description=_("Blocks one player a night, so that their action fails."),
        call=Call(
            title=_("The Seductress wakes"),
            wake=_("Seductress, wake up. Whom do you block?"),
            sleep=_("Seductress, go to sleep."),
            hint=_("Each role wakes in turn. The Seductress is first, and blocks one player's action."),
        ),
    ),
)
