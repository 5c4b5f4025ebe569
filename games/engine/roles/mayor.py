"""May turn the card up by day, and then has two votes."""

from ..role import Role
from ..wording import ActWords, RoleWords, pgettext
from ..wording import gettext_noop as _
from .common import TOWN

REVEAL = ActWords(
    icon="crown",
    ask=_("Turn your card up? Everyone will know it, and your vote will count twice."),
    button=_("Reveal yourself as Mayor"),
    entry=_("Turn the Mayor's card up"),
    title=_("The Mayor steps forward"),
    notice=_("The vote of %(player)s counts twice."),
    log=_("%(player)s is the Mayor, whose vote now counts twice."),
)

ROLE = Role(
    key="mayor",
    side=TOWN,
    votes_revealed=2,
    words=RoleWords(
        name=pgettext("role", "Mayor"),
        description=_("May turn the card up by day, before the vote. From then on the Mayor's vote counts twice."),
        acts={"reveal": REVEAL},
    ),
)
