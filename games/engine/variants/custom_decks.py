"""The decks that Custom offers. tests/bots/balance.py measures them."""

from __future__ import annotations

from ..rules import Preset
from ..wording import gettext_noop as _


def _named(cards: str) -> tuple[str, ...]:
    return tuple(cards.split())


_SUGGESTED = {
    4: "mafia sheriff",
    5: "mafia sheriff",
    6: "framer sheriff",
    7: "mafia don sheriff doctor",
    8: "mafia don sheriff",
    9: "mafia mafia don sheriff doctor hunter",
    10: "mafia mafia don sheriff doctor",
    11: "mafia mafia don framer sheriff doctor hunter mayor",
    12: "mafia mafia don framer sheriff doctor hunter",
    13: "mafia mafia don framer sheriff doctor hunter jester",
    14: "mafia mafia don framer consort sheriff doctor hunter mayor tracker jester",
    15: "mafia mafia don framer consort sheriff doctor hunter tracker jester",
    16: "mafia mafia don framer consort sheriff doctor hunter jester",
    17: "mafia mafia don framer consort consigliere sheriff doctor hunter mayor tracker jester",
    18: "mafia mafia don framer consort consigliere sheriff doctor hunter tracker jester",
    19: "mafia mafia don framer consort consigliere sheriff bodyguard hunter mayor tracker jester",
    20: "mafia mafia don framer consort consigliere silencer sheriff bodyguard hunter mayor tracker vigilante jester",
}


def suggested_deck(players: int) -> tuple[str, ...]:
    """A card for each player. A head count that cannot play gets the nearest that can."""
    players = min(max(players, min(_SUGGESTED)), max(_SUGGESTED))
    named = _named(_SUGGESTED[players])
    return ("civilian",) * (players - len(named)) + named


PRESETS = (
    Preset(
        "first_game",
        _("A first game"),
        _("One of you is the Mafia, and a Sheriff is looking. Learn it in a minute."),
        5,
        _named("mafia sheriff"),
    ),
    Preset(
        "jesters_trap",
        _("The Jester's trap"),
        _("Someone wants to be voted out, so think twice about whoever looks guilty."),
        8,
        _named("mafia mafia sheriff jester"),
    ),
    Preset(
        "frontier",
        _("Frontier justice"),
        _("The town shoots back, with a Vigilante and a Hunter."),
        9,
        _named("mafia mafia don sheriff vigilante hunter bulletproof"),
        {"first_night_shot": False},
    ),
    Preset(
        "false_trails",
        _("False trails"),
        _("A check can lie, so the town must follow who visited whom."),
        9,
        _named("mafia framer don sheriff miller tracker watcher"),
    ),
    Preset(
        "town_hall",
        _("Town hall"),
        _("Speeches in turn, a Mayor, two Masons, and a Silencer to keep them quiet."),
        10,
        _named("mafia don silencer consigliere sheriff doctor mayor mason mason"),
        {"day": "speeches", "speech_seconds": 45},
    ),
    Preset(
        "lone_killer",
        _("A killer on the loose"),
        _("A Maniac hunts both sides, and a Survivor only wants to see the end."),
        13,
        _named("mafia mafia consort don maniac survivor sheriff jailer"),
    ),
    Preset(
        "large_party",
        _("A large party"),
        _("Nearly everyone has something to do."),
        18,
        _named("mafia mafia don framer consort silencer jester survivor sheriff miller vigilante terrorist hunter"),
        {"night_seconds": 45, "discussion_seconds": 300},
    ),
)
