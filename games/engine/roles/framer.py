"""Makes a player read as black for a night."""

from ..abilities import Ability, Limits
from ..effects import Frame
from ..role import Power, Role
from ..wording import Call, PowerWords, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import MAFIA

FRAME = Power(
    Ability("frame", (Frame(MAFIA.team.key),), "suspect", Limits(own_seat=0, teammates=False)),
    PowerWords(
        icon="mask",
        ask=_("Whom do you frame? Tonight the Sheriff would see them as Mafia."),
        button=_("Frame %(player)s"),
        done=_("You framed %(player)s"),
        tap=_("Your tap frames a player outside your team. Tonight the Sheriff would see them as Mafia."),
        deed=_("Frames %(target)s"),
        entry=_("Enter whom they frame"),
        log=_("%(player)s framed %(target)s."),
        log_no_one=_("%(player)s framed no one."),
        told=_("%(seat)s frames %(target)s."),
    ),
)

ROLE = Role(
    key="framer",
    side=MAFIA,
    powers=(FRAME,),
    words=RoleWords(
        name=pgettext("role", "Framer"),
        description=_("One of the Mafia, who also makes one player a night show up as Mafia to the Sheriff."),
        call=Call(
            title=_("The Framer wakes"),
            wake=_("Framer, wake up. Whom do you frame?"),
            sleep=_("Framer, go to sleep."),
        ),
    ),
)
