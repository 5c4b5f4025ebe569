"""A setup as a query string, which needs no account and nothing stored: `cards=jester,mafia&rules=tie.all&players=6`.

`players` comes last and is required, so a link that was cut short is refused and never read as another game.
"""

from __future__ import annotations

from difflib import get_close_matches
from urllib.parse import parse_qsl, urlencode

from django.utils.text import Truncator
from django.utils.translation import gettext

from accounts.text import clean_text
from games.engine import Refusal
from games.engine.rules import SettingValue
from games.selectors.setups import VARIANT, Setup
from games.texts.refusals import sentence

LONGEST = 1000
_KEYS = ("cards", "rules", "players")
_MISSPELT = 0.75
"""The likeness to one of these from which another key counts as a slip."""


def _rule(key: str, value: SettingValue) -> str:
    return f"{key}.{('off', 'on')[value] if isinstance(value, bool) else value}"


_RULES = {_rule(setting.key, value): (setting.key, value) for setting in VARIANT.settings for value in setting.values}


def query_of(setup: Setup) -> str:
    rules = [_rule(key, value) for key, value in setup.changes.items()]
    parts = zip(_KEYS, (",".join(setup.cards), ",".join(rules), setup.players), strict=True)
    return urlencode({key: value for key, value in parts if value}, safe=",")


def read_query(query: str) -> Setup | None:
    """None if it holds no setup. Keys that a messenger added are passed over. Raises a refusal."""
    if len(query) > LONGEST:
        text = gettext("This link is too long for a setup: %(length)d characters, and the most is %(most)d.")
        raise Refusal("bad_link", text=text % {"length": len(query), "most": LONGEST})
    if not (found := _parts(query)):
        return None
    cards, rules, players = (found.get(key, "") for key in _KEYS)
    if not players:
        raise Refusal("bad_link", text=gettext("This link is cut short: its number of players is missing."))
    if not (players.isascii() and players.isdigit()):
        raise _unknown(gettext("This link's number of players is not a number: “%(word)s”."), players)
    for card in _words(cards):
        if card not in VARIANT.roles:
            raise _unknown(gettext("This link names a card that the game does not have: “%(word)s”."), card)
    settings: dict[str, SettingValue] = {}
    for rule in _words(rules):
        if rule not in _RULES:
            raise _unknown(gettext("This link names a setting that the game does not have: “%(word)s”."), rule)
        key, value = _RULES[rule]
        if settings.setdefault(key, value) != value:
            raise _unknown(gettext("This link gives two values for one setting: “%(word)s”."), key)
    try:
        return Setup.of(int(players), _words(cards), settings)
    except Refusal as refusal:
        text = gettext("The setup in this link cannot be played. %(cause)s") % {"cause": sentence(refusal)}
        raise Refusal("bad_link", text=text) from None


def _parts(query: str) -> dict[str, str]:
    """A misspelt key is refused: passed over, it would open another game."""
    found: dict[str, str] = {}
    for written, value in parse_qsl(query.replace("&amp;", "&"), keep_blank_values=True):
        key = written.strip().lower()
        if key in found:
            raise Refusal("bad_link", text=gettext("This link holds more than one setup. Copy just one."))
        if key in _KEYS:
            found[key] = value.strip().lower()
        elif get_close_matches(key, _KEYS, cutoff=_MISSPELT):
            raise _unknown(gettext("A part of this link is misspelt: “%(word)s”."), written)
    return found


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _unknown(text: str, word: str) -> Refusal:
    return Refusal("bad_link", text=text % {"word": Truncator(clean_text(word[:100], LONGEST)).chars(30)})
