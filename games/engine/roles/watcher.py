"""Learns who else visited a player."""

from ..abilities import Ability
from ..effects import Watch
from ..role import Power, Role
from ..wording import Call, PowerWords, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

WATCH = Power(
    Ability("watch", (Watch(),), "trusted"),
    PowerWords(
        icon="eye",
        ask=_("Whom do you watch? At dawn you learn who visited them."),
        button=_("Watch %(player)s"),
        done=_("You watched %(player)s"),
        tap=_("Your tap watches another player. In the morning you learn who visited them."),
        deed=_("Watches %(target)s"),
        entry=_("Enter whom they watch"),
        log=_("%(player)s watched %(target)s."),
        log_no_one=_("%(player)s watched no one."),
        told=_("%(seat)s watches %(target)s."),
        answer=_("Visitors of %(player)s: %(players)s."),
        no_result=_("Watching %(player)s gave no result."),
    ),
)

ROLE = Role(
    key="watcher",
    side=TOWN,
    powers=(WATCH,),
    words=RoleWords(
        name=pgettext("role", "Watcher"),
        description=_("Watches one player a night and learns who else used an action on them."),
        call=Call(
            title=_("The Watcher wakes"),
            wake=_("Watcher, wake up. Whom do you watch?"),
            sleep=_("Watcher, go to sleep."),
        ),
    ),
)
