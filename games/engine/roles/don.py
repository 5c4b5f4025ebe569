"""Leads the Mafia, and looks for the town's investigator."""

from ..abilities import Ability, Limits
from ..effects import Check
from ..role import Power, Role
from ..wording import Call, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import CHECKING, MAFIA

SEARCH = Ability("check", (Check(finds=("commissioner", "sheriff")),), "unchecked", Limits(own_seat=0, teammates=False))

ROLE = Role(
    key="don",
    side=MAFIA,
    leads=True,
    powers=(Power(SEARCH, CHECKING),),
    words=RoleWords(
        name=pgettext("role", "Don"),
        description=_("Leads the Mafia and spends the nights looking for the town's investigator."),
        introduction=_("The Don is one of the Mafia, and also wakes alone to look for the Sheriff."),
        call=Call(
            title=_("The Don wakes"),
            wake=_("Don, wake up. Who do you think is the Sheriff?"),
            sleep=_("Don, go to sleep."),
            hint=_("The Don looks for the Commissioner."),
        ),
    ),
)
