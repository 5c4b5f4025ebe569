"""The investigator at a table where the Don passes a check."""

from ..role import Role
from ..wording import Call, RoleWords, YesNo, pgettext
from ..wording import gettext_noop as _
from .common import CHECK_FOR_MAFIA, TOWN

ROLE = Role(
    key="commissioner",
    side=TOWN,
    powers=(CHECK_FOR_MAFIA,),
    words=RoleWords(
        name=pgettext("role", "Commissioner"),
        description=_("Checks one player a night. Only a plain Mafia card shows up as Mafia."),
        call=Call(
            title=_("The Commissioner wakes"),
            wake=_("Commissioner, wake up. Whom do you check?"),
            sleep=_("Commissioner, go to sleep."),
            hint=_("The Commissioner checks one player. The Don and the Maniac do not show up as Mafia."),
        ),
        found=YesNo(_("%(player)s is the Commissioner."), _("%(player)s is not the Commissioner.")),
    ),
)
