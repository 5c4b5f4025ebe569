"""Saves a player from every shot. Each variant has its own limits on whom."""

from ..abilities import NO_LIMITS, Ability
from ..effects import Protect
from ..role import Power, Role
from ..wording import Call, PowerWords, RoleWords, YesNo, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

HEAL = Power(
    Ability("heal", (Protect(),), "trusted", NO_LIMITS),
    PowerWords(
        icon="cross",
        ask=_("Whom do you protect?"),
        button=_("Protect %(player)s"),
        done=_("You protected %(player)s"),
        tap=_("Your tap protects a player. You can protect yourself once a game."),
        deed=_("Protects %(target)s"),
        entry=_("Enter whom they protect"),
        log=_("%(player)s protected %(target)s."),
        log_no_one=_("%(player)s protected no one."),
        told=_("%(seat)s protects %(target)s."),
        worked=_("The Doctor saves %(player)s."),
        announced=_("%(player)s was shot at, and saved by the Doctor."),
        answer=YesNo(_("Protecting %(player)s saved a life."), _("Protecting %(player)s saved no life.")),
        no_result=_("Protecting %(player)s gave no result."),
    ),
)

ROLE = Role(
    key="doctor",
    side=TOWN,
    powers=(HEAL,),
    words=RoleWords(
        name=pgettext("role", "Doctor"),
        description=_("Protects one player a night from being shot."),
        introduction=_("The Doctor protects one player a night, but never the same one two nights running."),
        call=Call(
            title=_("The Doctor wakes"),
            wake=_("Doctor, wake up. Whom do you protect?"),
            sleep=_("Doctor, go to sleep."),
            hint=_("The Doctor protects one player from tonight's shots."),
        ),
    ),
)
