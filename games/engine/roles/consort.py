"""Cancels a player's action, for the Mafia."""

from dataclasses import replace

from ..abilities import Ability, Limits
from ..effects import Block
from ..role import Power, Role
from ..wording import Call, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import BLOCKING, MAFIA

BLOCK = Power(
    Ability("block", (Block(),), "threat", Limits(own_seat=0, twice_running=False, teammates=False)),
    replace(BLOCKING, ask=_("Whom do you block? Their action fails tonight.")),
)

ROLE = Role(
    key="consort",
    side=MAFIA,
    powers=(BLOCK,),
    words=RoleWords(
        name=pgettext("role", "Consort"),
        description=_("One of the Mafia, who also blocks one player a night, so that their action fails."),
        call=Call(
            title=_("The Consort wakes"),
            wake=_("Consort, wake up. Whom do you block?"),
            sleep=_("Consort, go to sleep."),
        ),
    ),
)
