"""A room full of phones, run by God or by the site."""

from __future__ import annotations

from ..abilities import Limits
from ..effects import Saved
from ..rules import Day, Night, NightStep, Rules, Setting, Variant, Vote
from ..wording import Offer, StepWords, VariantWords, pgettext
from ..wording import gettext_noop as _
from .parts import ANY_WAY_OUT, NOT_AT_THE_TEAM, abilities, cards, team_abilities, with_roles

ROLES = ("citizen", "police", "doctor", "terrorist", "mafia")
NIGHT = NightStep(
    "everyone",
    45,
    (
        *team_abilities("mafia", NOT_AT_THE_TEAM),
        *abilities("doctor", Limits(own_seat=1), also=(Saved(),)),
        *abilities("police"),
        *abilities("terrorist"),
    ),
    team_sees_picks=True,
    decoy=True,
)
RULES = Rules(
    night=Night((NIGHT,), "most_picks", changeable=True),
    day=Day(180, speeches=False),
    vote=Vote("all", 30, changeable=True, own_seat=False),
    reveals=ANY_WAY_OUT,
)


def deck(players: int, people: int) -> tuple[str, ...]:
    named = cards(doctor=1, police=1, terrorist=1, mafia=people * 3 // 10)
    return cards(citizen=players - len(named)) + named


WORDS = VariantWords(
    name=pgettext("variant", "Party"),
    description=_("Friends in one room, a phone each, no accounts and no waiting for a turn."),
    cover=("police", "terrorist", "mafia"),
    steps={"everyone": StepWords(_("Everyone makes a choice"))},
    hints={
        "deal": _("The town must find the Mafia, who know each other. Never show your card."),
        "night": _("Everyone taps, even with nothing to do, so that nobody stands out."),
        "discussion": _("Talk freely: accuse, defend, bluff. A vote follows."),
        "ballot": _("Most votes is out. With a tie, all the tied players are."),
    },
    moderator=_("God"),
    run_by={
        "random": _("God is drawn by lot at each deal, from those who are connected, and runs the game."),
        "creator": _("The host is God, and runs the game."),
        None: _("The site runs the game on timers, and everyone gets a card."),
    },
    offer=Offer("phone", _("Host a Party"), _("A phone each, and no accounts.")),
)

PARTY = Variant(
    key="party",
    words=WORDS,
    online=False,
    people=range(6, 21),
    roles=ROLES,
    deck=deck,
    settings=(Setting("god", ("random", "creator", "automatic"), "random"),),
    moderator=lambda settings: None if settings["god"] == "automatic" else str(settings["god"]),
    guests_create=True,
    counts_moderator=True,
    rules=lambda settings: with_roles(RULES, ROLES),
)
