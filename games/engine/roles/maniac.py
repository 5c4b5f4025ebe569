"""A killer with a side of their own."""

from dataclasses import replace

from ..abilities import Ability
from ..effects import Shoot
from ..role import Power, Role, Side
from ..teams import Team, Win
from ..wording import Call, RoleWords, SideWords, pgettext
from ..wording import gettext_noop as _
from .common import SHOOTING

SIDE = Side(
    Team("maniac", Win(most_others=1)),
    SideWords(
        name=pgettext("side", "Maniac"),
        icon="bolt",
        tally=_("Wins as the Maniac"),
        aim=_("You win by being one of the last to live."),
        wins=_("The Maniac wins"),
        told_wins=_("The Maniac wins."),
    ),
)

SHOT = Power(
    Ability("shoot", (Shoot(must_fire=True),), "rival"),
    replace(SHOOTING, shot=_("The Maniac shot at %(target)s."), blind_shot=_("The Maniac shot blind, at %(target)s.")),
)

ROLE = Role(
    key="maniac",
    side=SIDE,
    powers=(SHOT,),
    words=RoleWords(
        name=pgettext("role", "Maniac"),
        description=_("Shoots one player a night, and wins alone."),
        introduction=_(
            "The Maniac is on nobody's side, kills one player a night, "
            "and wins by being left with one townsperson or none."
        ),
        call=Call(
            title=_("The Maniac wakes"),
            wake=_("Maniac, wake up. Choose your victim."),
            sleep=_("Maniac, go to sleep."),
            hint=_("The Maniac is on nobody's side, and shoots one player each night."),
        ),
    ),
)
