"""Shoots for the town, on two nights at most."""

from dataclasses import replace

from ..abilities import Ability, Limits
from ..effects import Shoot
from ..role import Power, Role
from ..wording import Call, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import SHOOTING, TOWN

SHOT = Power(
    Ability("shoot", (Shoot(),), "certain", Limits(own_seat=0, nights=2)),
    replace(
        SHOOTING,
        ask=_("Whom do you shoot? You have two bullets a game, and “No one” keeps them."),
        tap=_("Your tap shoots another player. You have two bullets a game: tap “No one” to keep them."),
        shot=_("The Vigilante shot at %(target)s."),
    ),
)

ROLE = Role(
    key="vigilante",
    side=TOWN,
    powers=(SHOT,),
    words=RoleWords(
        name=pgettext("role", "Vigilante"),
        description=_("Plays for the town with two bullets, and may shoot one player a night."),
        call=Call(
            title=_("The Vigilante wakes"),
            wake=_("Vigilante, wake up. Do you shoot anyone?"),
            sleep=_("Vigilante, go to sleep."),
        ),
    ),
)
