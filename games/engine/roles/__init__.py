"""The registry of roles. Each is one file here, named by its key, with a `ROLE` in it."""

from __future__ import annotations

from importlib import import_module

from ..refusal import Refusal
from ..role import Power, Role, Side

_KEYS = (
    "civilian",
    "citizen",
    "sheriff",
    "commissioner",
    "police",
    "doctor",
    "seductress",
    "lover",
    "jailer",
    "bodyguard",
    "vigilante",
    "terrorist",
    "tracker",
    "watcher",
    "bulletproof",
    "hunter",
    "mayor",
    "mason",
    "miller",
    "mafia",
    "don",
    "consort",
    "framer",
    "consigliere",
    "silencer",
    "maniac",
    "jester",
    "survivor",
)

ROLES: dict[str, Role] = {key: import_module(f"{__name__}.{key}").ROLE for key in _KEYS}
SIDES: dict[str, Side] = {role.side.team.key: role.side for role in ROLES.values()}
NIGHT_VERBS = tuple(dict.fromkeys(power.ability.verb for role in ROLES.values() for power in role.all_powers))


def role_of(key: str) -> Role:
    if key not in ROLES:
        raise Refusal("unknown_card", role=key)
    return ROLES[key]


def side_of(role: str) -> str:
    """A seat that has taken no card yet counts with the plain one. An unknown card is refused."""
    return role_of(role or _KEYS[0]).side.team.key


def power_of(role: str, verb: str) -> Power:
    return {power.ability.verb: power for power in role_of(role).all_powers}[verb]
