"""Blocks a player and saves them from every shot."""

from ..abilities import Ability, Limits
from ..effects import Block, Protect
from ..role import Power, Role
from ..wording import Call, PowerWords, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

JAIL = Power(
    Ability("jail", (Block(), Protect()), "suspect", Limits(own_seat=0, twice_running=False)),
    PowerWords(
        icon="lock",
        ask=_("Whom do you jail? They cannot act tonight, and no shot can hit them."),
        button=_("Jail %(player)s"),
        done=_("You jailed %(player)s"),
        tap=_("Your tap jails another player, who cannot act or be shot. Never the same one two nights running."),
        deed=_("Jails %(target)s"),
        entry=_("Enter whom they jail"),
        log=_("%(player)s jailed %(target)s."),
        log_no_one=_("%(player)s jailed no one."),
        told=_("%(seat)s jails %(target)s."),
        worked=_("In jail, %(player)s cannot act or be shot."),
    ),
)

ROLE = Role(
    key="jailer",
    side=TOWN,
    powers=(JAIL,),
    words=RoleWords(
        name=pgettext("role", "Jailer"),
        description=_("Jails one player a night, who cannot act and is safe from every shot."),
        call=Call(
            title=_("The Jailer wakes"),
            wake=_("Jailer, wake up. Whom do you jail?"),
            sleep=_("Jailer, go to sleep."),
        ),
    ),
)
