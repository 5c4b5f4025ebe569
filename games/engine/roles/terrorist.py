"""Dies together with a player, and plays for the town."""

from ..abilities import Ability
from ..effects import Bomb
from ..role import Power, Role
from ..wording import Call, PowerWords, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

BOMB = Power(
    Ability("bomb", (Bomb(),), "certain"),
    PowerWords(
        icon="bomb",
        ask=_("Whom do you blow up, along with yourself?"),
        button=_("Blow up %(player)s"),
        done=_("You chose to blow up %(player)s"),
        tap=_("Your tap blows up another player, and you too. Tap “No one” to keep the bomb."),
        deed=_("Bombs %(target)s"),
        entry=_("Enter their bomb"),
        log=_("%(player)s bombed %(target)s."),
        log_no_one=_("%(player)s kept the bomb."),
        told=_("%(seat)s bombs %(target)s."),
    ),
)

ROLE = Role(
    key="terrorist",
    side=TOWN,
    powers=(BOMB,),
    words=RoleWords(
        name=pgettext("role", "Terrorist"),
        description=_("Plays for the town, and may blow up one player at the cost of dying too."),
        call=Call(
            title=_("The Terrorist wakes"),
            wake=_("Terrorist, wake up. Do you use your bomb?"),
            sleep=_("Terrorist, go to sleep."),
        ),
    ),
)
