"""Takes a living player along, on being killed or voted out."""

from ..role import Role
from ..wording import ActWords, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

REVENGE = ActWords(
    icon="crosshair",
    ask=_("You are out. Whom do you take with you? Nothing can save them."),
    button=_("Take %(player)s"),
    entry=_("Enter whom the Hunter takes"),
    title=_("The Hunter's revenge"),
    notice=_("%(player)s is the Hunter, and may take one player along."),
    log=_("%(player)s took %(target)s along."),
    log_no_one=_("%(player)s took no one along."),
)

ROLE = Role(
    key="hunter",
    side=TOWN,
    avenges=True,
    words=RoleWords(
        name=pgettext("role", "Hunter"),
        description=_("On being killed or voted out, takes one living player along."),
        acts={"revenge": REVENGE},
    ),
)
