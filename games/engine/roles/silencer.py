"""Takes a player's voice for the next day, for the Mafia."""

from ..abilities import Ability, Limits
from ..effects import Silence
from ..role import Power, Role
from ..wording import Call, PowerWords, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import MAFIA

SILENCE = Power(
    Ability("silence", (Silence(),), "threat", Limits(twice_running=False)),
    PowerWords(
        icon="mic-off",
        ask=_("Whom do you silence? Tomorrow they can vote, but not talk or write."),
        button=_("Silence %(player)s"),
        done=_("You silenced %(player)s"),
        tap=_("Your tap silences any player for tomorrow, even you. Never the same one two nights running."),
        deed=_("Silences %(target)s"),
        entry=_("Enter whom they silence"),
        log=_("%(player)s silenced %(target)s."),
        log_no_one=_("%(player)s silenced no one."),
        told=_("%(seat)s silences %(target)s."),
        announced=_("%(player)s is silenced today, and can vote but not talk or write."),
    ),
)

ROLE = Role(
    key="silencer",
    side=MAFIA,
    powers=(SILENCE,),
    words=RoleWords(
        name=pgettext("role", "Silencer"),
        description=_("One of the Mafia, who also takes one player's voice for the next day."),
        call=Call(
            title=_("The Silencer wakes"),
            wake=_("Silencer, wake up. Whom do you silence?"),
            sleep=_("Silencer, go to sleep."),
        ),
    ),
)
