"""Takes the shots that would hit a player."""

from ..abilities import Ability
from ..effects import Guard
from ..role import Power, Role
from ..wording import Call, PowerWords, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

GUARD = Power(
    Ability("guard", (Guard(),), "trusted"),
    PowerWords(
        icon="shield",
        ask=_("Whom do you guard? A shot at them hits you instead."),
        button=_("Guard %(player)s"),
        done=_("You guarded %(player)s"),
        tap=_("Your tap guards another player. A shot at them hits you."),
        deed=_("Guards %(target)s"),
        entry=_("Enter whom they guard"),
        log=_("%(player)s guarded %(target)s."),
        log_no_one=_("%(player)s guarded no one."),
        told=_("%(seat)s guards %(target)s."),
        worked=_("The Bodyguard takes the shot for %(player)s."),
    ),
)

ROLE = Role(
    key="bodyguard",
    side=TOWN,
    powers=(GUARD,),
    words=RoleWords(
        name=pgettext("role", "Bodyguard"),
        description=_("Guards one player a night, and takes any shot that would hit them."),
        call=Call(
            title=_("The Bodyguard wakes"),
            wake=_("Bodyguard, wake up. Whom do you guard?"),
            sleep=_("Bodyguard, go to sleep."),
        ),
    ),
)
