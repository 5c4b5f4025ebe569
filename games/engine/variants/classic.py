"""Sport Mafia for ten."""

from __future__ import annotations

import dataclasses

from msgspec.structs import replace

from ..rules import Day, Night, NightStep, Rules, Setting, Settings, Variant, Vote
from ..wording import Offer, StepWords, VariantWords, pgettext
from ..wording import gettext_noop as _
from .parts import abilities, cards, team_abilities, wake, with_roles

ROLES = ("civilian", "sheriff", "mafia", "don")
STEPS = (
    NightStep("shot", 7, team_abilities("mafia")),
    NightStep("checks", 7, abilities("sheriff") + abilities("don")),
)
CALLED_STEPS = (STEPS[0], wake("don", signalled=True), wake("sheriff", signalled=True))
"""In a room the Don and the Sheriff must not see each other, so the judge wakes them in turn."""


def _table(settings: Settings) -> Rules:
    return Rules(
        night=Night(STEPS, "unanimous", meeting_first=True, announces_miss=True),
        day=Day(60, last_words=True, best_move=True, shouts=True, short_speech_from=4),
        vote=Vote("lift", 15, compulsory=True, cancelled_by_removal=True, first_day=str(settings["first_day"])),
        draw_after=3,
    )


def rules(settings: Settings) -> Rules:
    return with_roles(_table(settings), ROLES)


def judged_rules(settings: Settings) -> Rules:
    """The judge enters the night's choices, so can correct them, and counts hands in place of a timed ballot."""
    table = _table(settings)
    night = replace(table.night, steps=CALLED_STEPS, changeable=True)
    return with_roles(replace(table, night=night, vote=replace(table.vote, seconds=None, by_hands=True)), ROLES)


WORDS = VariantWords(
    name=pgettext("variant", "Classic"),
    description=_("Sport Mafia for ten: timed speeches, a Sheriff, and three who lie."),
    cover=("sheriff", "don", "civilian"),
    steps={
        "shot": StepWords(
            _("The Mafia shoot"),
            _("The Mafia shoot without talking. They hit only if all of them pick the same seat."),
            wake=_("The Mafia go hunting. Masks stay on: shoot as I call the numbers."),
            sleep=_("The Mafia fall asleep."),
        ),
        "checks": StepWords(
            _("The Sheriff and the Don check"),
            _("The Sheriff learns whether one player is black. The Don looks for the Sheriff."),
        ),
    },
    hints={
        "deal": _("The town must find the three black players, who know each other. Never show your card."),
        "speech": _("Players speak in turn, and may each nominate one player. Interrupting costs a foul."),
        "ballot": _("The nominee with most votes is out. A vote not cast goes to the last nominee."),
    },
    moderator=pgettext("moderator", "Judge"),
    run_by={"creator": _("The judge runs the game. Players need no phone.")},
    masks=True,
)

JUDGED_WORDS = dataclasses.replace(
    WORDS,
    name=pgettext("variant", "Classic with a judge"),
    description=_("Sport Mafia for ten at a real table. The judge's phone keeps the clock and the scoresheet."),
    offer=Offer("flag", _("Judge a Classic game"), _("Sport Mafia at a real table. Only the judge needs a phone.")),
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
    adapt=lambda variant: dataclasses.replace(variant, rules=judged_rules, words=JUDGED_WORDS, guests_create=True),
)
