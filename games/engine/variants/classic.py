"""Sport Mafia for ten."""

from __future__ import annotations

from ..rules import Day, Night, NightStep, Rules, Setting, Settings, Variant, Vote
from ..wording import StepWords, VariantWords, pgettext
from ..wording import gettext_noop as _
from .parts import abilities, cards, team_abilities, with_roles

ROLES = ("civilian", "sheriff", "mafia", "don")
STEPS = (
    NightStep("shot", 7, team_abilities("mafia")),
    NightStep("checks", 7, abilities("sheriff") + abilities("don")),
)


def rules(settings: Settings) -> Rules:
    table = Rules(
        night=Night(STEPS, "unanimous", meeting_first=True, announces_miss=True),
        day=Day(60, last_words=True, best_move=True, shouts=True, short_speech_from=4),
        vote=Vote("lift", 15, compulsory=True, cancelled_by_removal=True, first_day=str(settings["first_day"])),
        draw_after=3,
    )
    return with_roles(table, ROLES)


WORDS = VariantWords(
    name=pgettext("variant", "Classic"),
    description=_("Sport Mafia for ten: timed speeches, a Sheriff, and three who lie."),
    cover=("sheriff", "don", "civilian"),
    steps={
        "shot": StepWords(
            _("The Mafia shoot"), _("The Mafia shoot without talking. They hit only if all of them pick the same seat.")
        ),
        "checks": StepWords(
            _("The Sheriff and the Don check"),
            _("The Sheriff learns whether one player is black. The Don looks for the Sheriff."),
        ),
    },
)

CLASSIC = Variant(
    key="classic",
    words=WORDS,
    online=True,
    people=range(10, 11),
    roles=ROLES,
    deck=lambda players, people: cards(civilian=6, sheriff=1, mafia=2, don=1),
    rules=rules,
    settings=(Setting("first_day", ("no_lone_vote", "lift_only", "no_vote"), "no_lone_vote"),),
    rewarded=True,
    modes=("moderated",),
)
