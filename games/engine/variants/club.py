"""A club evening round a real table, run by a game master."""

from __future__ import annotations

from collections.abc import Sequence

from ..abilities import Limits
from ..refusal import Refusal
from ..roles import role_of
from ..rules import Day, Night, NightStep, Rules, Variant, Vote
from ..wording import Explanation, Offer, VariantWords, pgettext
from ..wording import gettext_noop as _
from .parts import NOT_AT_THE_TEAM, cards, check_deck, team_abilities, wake, with_roles

ROLES = ("citizen", "sheriff", "doctor", "lover", "mafia", "don", "maniac")
FOULS = ("interruption", "night_speech", "shown_card", "wrong_name", "hundred_percent")
STEPS = (
    wake("lover"),
    NightStep("mafia", 20, team_abilities("mafia", NOT_AT_THE_TEAM), team_sees_picks=True),
    wake("don", signalled=True),
    wake("maniac"),
    wake("doctor", Limits(twice_running=False)),
    wake("sheriff", signalled=True),
)
RULES = Rules(
    night=Night(STEPS, "agreement", changeable=True, immunity_cards=2),
    day=Day(60, foul_reasons=FOULS),
    vote=Vote("nobody", None, changeable=True, by_hands=True),
    reveals=frozenset({"voted"}),
)


def suggested_deck(players: int, people: int) -> tuple[str, ...]:
    mafia = 1 + (players >= 10) + (players >= 14)
    named = cards(sheriff=1, doctor=1, don=1, mafia=mafia, lover=players >= 11, maniac=players >= 12)
    return cards(citizen=players - len(named)) + named


def check_own_deck(deck: Sequence[str]) -> None:
    for role in deck:
        if role not in ROLES and CLUB.key not in role_of(role).joins:
            raise Refusal("unknown_card", role=role)
    check_deck(deck)


EXPLANATION = Explanation(
    _(
        "You are the people of one town, and a few of you are secretly the Mafia. "
        "Each of you gets a card. Look at it, and show it to nobody."
    ),
    ("citizen", "mafia", "don", "sheriff", "doctor", "lover", "maniac"),
    (
        _(
            "At night everyone wears a mask and keeps silent. I call the cards one by one. "
            "When I call yours, lift your mask and point."
        ),
        _("To a check I nod for yes, shake my head for no, and cross my arms if there is no result."),
        _("In the morning I say who died. Then each of you speaks for a minute, in turn, and may nominate one player."),
        _(
            "We vote on the nominees. Whoever gets most votes is out, and that card is shown. "
            "With a tie, nobody is out."
        ),
        _(
            "I give a foul for interrupting, speaking at night, showing a card, calling a player by the wrong name, "
            "or saying “a hundred percent”. Three fouls cost your next speech, and four put you out."
        ),
        _("The town wins when every killer is out. The Mafia win once they are as many as everyone else."),
    ),
)

WORDS = VariantWords(
    name=pgettext("variant", "Club"),
    description=_("An evening at a real table, run by a game master from one phone."),
    cover=("doctor", "lover", "don"),
    other_names={"don": pgettext("role", "Mafia Don")},
    card_languages=("en", "ru"),
    hints={
        "deal": _("The town must find the Mafia, who know each other. Never show your card."),
        "speech": _("Players speak in turn, and may each nominate one player. Interrupting costs a foul."),
        "ballot": _("The nominee with most votes is out. With a tie, nobody is."),
    },
    moderator=_("Game master"),
    run_by={"creator": _("The game master runs the game. Players need no phone.")},
    masks=True,
    explanation=EXPLANATION,
    offer=Offer("mask", _("Run a Club evening"), _("You are the game master. Only you need a phone.")),
)

CLUB = Variant(
    key="club",
    words=WORDS,
    online=False,
    people=range(8, 18),
    roles=ROLES,
    deck=suggested_deck,
    check_own_deck=check_own_deck,
    moderator=lambda settings: "creator",
    rules=lambda settings: with_roles(RULES, ROLES),
)
