"""The town's investigator, whom the Don looks for."""

from ..role import Role
from ..wording import Call, RoleWords, YesNo, pgettext
from ..wording import gettext_noop as _
from .common import CHECK_FOR_MAFIA, TOWN

ROLE = Role(
    key="sheriff",
    side=TOWN,
    powers=(CHECK_FOR_MAFIA,),
    words=RoleWords(
        name=pgettext("role", "Sheriff"),
        description=_("Checks one player a night and learns whether they are black."),
        introduction=_(
            "The Sheriff points at one player a night, and learns from me whether that player is in the Mafia."
        ),
        call=Call(
            title=_("The Sheriff wakes"),
            wake=_("Sheriff, wake up. Whom do you check?"),
            sleep=_("Sheriff, go to sleep."),
        ),
        found=YesNo(_("%(player)s is the Sheriff."), _("%(player)s is not the Sheriff.")),
    ),
)
