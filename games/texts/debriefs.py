"""The debrief's findings in words."""

from collections.abc import Mapping

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.debrief import Call, Lie, Moment

_LIES = {
    "card": _("Claimed another card: %(card)s."),
    "innocent": _("Claimed to be red."),
    "vouched": _("Vouched for a teammate, %(player)s."),
    "invented_black": _("Made up a check: said that %(player)s is black."),
    "invented_red": _("Made up a check: said that %(player)s is red."),
    "reversed_black": _("Said that %(player)s is black, though the check said red."),
    "reversed_red": _("Said that %(player)s is red, though the check said black."),
}
_CALLS = {
    "vote": pgettext_lazy("debrief", "Voted against"),
    "nomination": pgettext_lazy("debrief", "Nominated"),
    "suspect": pgettext_lazy("debrief", "Suspected"),
    "trust": pgettext_lazy("debrief", "Trusted"),
    "best_move": pgettext_lazy("debrief", "Named in the best move"),
}
_FOR_NO_ONE = pgettext_lazy("debrief", "Voted for no one")
_CHECKS = {
    True: _("%(player)s said that %(target)s is black."),
    False: _("%(player)s said that %(target)s is red."),
}
_FRAMED = _("It followed a false check from %(player)s.")
_MOMENTS = {
    ("vote", True): _("The vote on day %(round)s"),
    ("vote", False): _("Day %(round)s, when nobody was voted out"),
    ("night", True): _("The killing on night %(round)s"),
    ("night", False): _("Night %(round)s, when nobody died"),
    ("true_check", True): _("Day %(round)s, when the table heard a true check"),
    ("false_check", True): _("Day %(round)s, when the table heard a false check"),
    ("removal", True): _("A player left or was removed in round %(round)s"),
}


def lie(told: Lie, players: Mapping[int, object], cards: Mapping[str, object]) -> str:
    return _LIES[told.kind] % {"player": players.get(told.target or 0), "card": cards.get(told.card or "")}


def call(made: Call) -> str:
    return str(_CALLS[made.kind] if made.target else _FOR_NO_ONE)


def checks(turn: Moment, players: Mapping[int, object]) -> list[str]:
    """The claims that a moment was made of, or that led to it."""
    sentences = (
        (_CHECKS[black] if turn.is_talk else _FRAMED) % {"player": players[seat], "target": players[target]}
        for seat, target, black in turn.checks
    )
    return list(dict.fromkeys(sentences))


def moment(turn: Moment) -> str:
    return _MOMENTS[turn.kind, bool(turn.seats)] % {"round": turn.round}
