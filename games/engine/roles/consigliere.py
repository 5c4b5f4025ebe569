"""Learns a player's card, for the Mafia."""

from ..abilities import Ability, Limits
from ..effects import Inspect
from ..role import Power, Role
from ..wording import Call, PowerWords, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import MAFIA

INSPECT = Power(
    Ability("inspect", (Inspect(),), "unchecked", Limits(own_seat=0, teammates=False)),
    PowerWords(
        icon="cards",
        ask=_("Whom do you investigate? At dawn you learn their card."),
        button=_("Investigate %(player)s"),
        done=_("You investigated %(player)s"),
        tap=_("Your tap investigates a player outside your team. In the morning you learn their card."),
        deed=_("Investigates %(target)s"),
        entry=_("Enter whom they investigate"),
        log=_("%(player)s investigated %(target)s."),
        log_no_one=_("%(player)s investigated no one."),
        told=_("%(seat)s investigates %(target)s."),
        answer=_("The card of %(player)s: %(role)s."),
        no_result=_("Investigating %(player)s gave no result."),
    ),
)

ROLE = Role(
    key="consigliere",
    side=MAFIA,
    powers=(INSPECT,),
    words=RoleWords(
        name=pgettext("role", "Consigliere"),
        description=_("One of the Mafia, who also learns one player's card a night."),
        call=Call(
            title=_("The Consigliere wakes"),
            wake=_("Consigliere, wake up. Whose card do you look at?"),
            sleep=_("Consigliere, go to sleep."),
        ),
    ),
)
