"""A setup as a query string, which needs no account and nothing stored: `cards=jester,mafia&rules=tie.all&players=6`.

`players` comes last and is required, so a link that was cut short is refused and never read as another game.
"""

from __future__ import annotations

from urllib.parse import parse_qs, urlencode

from django.utils.text import Truncator
from django.utils.translation import gettext

from accounts.text import clean_text
from games.engine import Refusal
from games.engine.rules import SettingValue
from games.selectors.setups import VARIANT, Setup
from games.texts.refusals import sentence

LONGEST = 1000
_KEYS = ("cards", "rules", "players")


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
    found = {key: values for key, values in parse_qs(query, keep_blank_values=True).items() if key in _KEYS}
    if not found:
        return None
    if any(len(values) > 1 for values in found.values()):
        raise Refusal("bad_link", text=gettext("This link holds more than one setup. Copy just one."))
    cards, rules, players = (found.get(key, [""])[0].strip().lower() for key in _KEYS)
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


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _unknown(text: str, word: str) -> Refusal:
    return Refusal("bad_link", text=text % {"word": Truncator(clean_text(word[:100], LONGEST)).chars(30)})
