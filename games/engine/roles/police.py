"""The investigator at a table with no Don."""

from ..role import Role
from ..wording import Call, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import CHECK_FOR_MAFIA, TOWN

ROLE = Role(
    key="police",
    side=TOWN,
    powers=(CHECK_FOR_MAFIA,),
    words=RoleWords(
        name=pgettext("role", "Police"),
        description=_("Checks one player a night and learns whether they are Mafia."),
        call=Call(
            title=_("The Police wakes"),
            wake=_("Police, wake up. Whom do you check?"),
            sleep=_("Police, go to sleep."),
        ),
    ),
)
