"""Learns whom a player visited."""

from ..abilities import Ability
from ..effects import Track
from ..role import Power, Role
from ..wording import Call, PowerWords, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

TRACK = Power(
    Ability("track", (Track(),), "suspect"),
    PowerWords(
        icon="search",
        ask=_("Whom do you follow? At dawn you learn whom they visited."),
        button=_("Follow %(player)s"),
        done=_("You followed %(player)s"),
        tap=_("Your tap follows another player. In the morning you learn whom they visited."),
        deed=_("Follows %(target)s"),
        entry=_("Enter whom they follow"),
        log=_("%(player)s followed %(target)s."),
        log_no_one=_("%(player)s followed no one."),
        told=_("%(seat)s follows %(target)s."),
        answer=_("%(player)s visited: %(players)s."),
        no_result=_("Following %(player)s gave no result."),
    ),
)

ROLE = Role(
    key="tracker",
    side=TOWN,
    powers=(TRACK,),
    words=RoleWords(
        name=pgettext("role", "Tracker"),
        description=_("Follows one player a night and learns whom they used an action on."),
        call=Call(
            title=_("The Tracker wakes"),
            wake=_("Tracker, wake up. Whom do you follow?"),
            sleep=_("Tracker, go to sleep."),
        ),
    ),
)
