"""The parts that a variant is put together from."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from .refusal import Refusal
from .state import Move, SettingValue, State

Settings = Mapping[str, SettingValue]


@dataclass(frozen=True, slots=True)
class Ability:
    verb: str
    roles: frozenset[str]
    own_seat: Literal["never", "once", "always"] = "never"
    teammates: bool = True
    twice_running: bool = True
    """Whether the same seat may be chosen two nights running."""
    finds: frozenset[str] = frozenset()
    """The cards for which a check says yes."""
    tells_if_saved: bool = False


@dataclass(frozen=True, slots=True)
class NightStep:
    key: str
    seconds: int
    abilities: tuple[Ability, ...]
    team_sees_picks: bool = False
    team_meets: bool = False
    """The black team see each other and may talk."""
    signalled: bool = False
    """The moderator signals the answer straight after this step, in place of at dawn."""
    decoy: bool = False
    """Seats with no ability get a tap that does nothing, so that every phone looks alike."""

    @property
    def roles(self) -> frozenset[str]:
        return frozenset().union(*(ability.roles for ability in self.abilities))


TeamTarget = Callable[[State, Sequence[Move]], int | None]
"""The black team's target, given their unblocked picks in the order made."""


@dataclass(frozen=True, slots=True)
class Night:
    steps: tuple[NightStep, ...]
    team_target: TeamTarget
    meeting_first: bool = False
    audio_meeting: bool = True
    skips_roles_out: bool = False
    changeable: bool = False
    blind_shots: bool = False
    announces_blind: bool = False
    announces_miss: bool = False
    detailed_news: bool = False
    immunity_cards: int = 0

    def step(self, key: str | None) -> NightStep:
        for step in self.steps:
            if step.key == key:
                return step
        raise KeyError(key)

    def ability(self, role: str, verb: str) -> Ability | None:
        for step in self.steps:
            for ability in step.abilities:
                if ability.verb == verb and role in ability.roles:
                    return ability
        return None


@dataclass(frozen=True, slots=True)
class Day:
    seconds: int
    """The length of a speech, or of the open discussion."""
    speeches: bool = True
    last_words: bool = False
    best_move: bool = False
    shouts: bool = False
    foul_reasons: tuple[str, ...] = ()
    """Set where a moderator gives the fouls."""
    short_speech_from: int = 0
    """With this many alive or fewer, a third foul shortens the speech in place of taking it."""


@dataclass(frozen=True, slots=True)
class Vote:
    tie: Literal["lift", "revote", "nobody", "all"]
    seconds: int | None
    changeable: bool = False
    compulsory: bool = False
    """A lone nominee needs no ballot, votes not cast go to the last nominee, and a full ballot closes early."""
    own_seat: bool = True
    by_hands: bool = False
    cancelled_by_removal: bool = False
    first_day: str | None = None


@dataclass(frozen=True, slots=True)
class Rules:
    """What one table plays: a variant with its settings applied."""

    night: Night
    day: Day
    vote: Vote
    winner: Callable[[State], str | None]
    reveals: frozenset[str] = frozenset()
    """The ways of going out that turn a card up."""
    draw_after: int | None = None


@dataclass(frozen=True, slots=True)
class Setting:
    key: str
    values: tuple[SettingValue, ...]
    default: SettingValue


@dataclass(frozen=True, slots=True)
class Variant:
    key: str
    online: bool
    people: range
    """How many sit at the table, a moderator included."""
    roles: tuple[str, ...]
    deck: Callable[[int, int], tuple[str, ...]]
    """The cards for a number of (players, people)."""
    rules: Callable[[Settings], Rules]
    settings: tuple[Setting, ...] = ()
    moderator: Callable[[Settings], str | None] = lambda settings: None
    """Who runs the game: `creator`, `random`, or None for the site."""
    check_own_deck: Callable[[Sequence[str]], None] | None = None
    """Set where the moderator may choose the cards. Raises a refusal."""
    needs_unlock: bool = False
    guests_create: bool = False
    rewarded: bool = False
    counts_moderator: bool = False
    """Whether the rules give the table's size with the moderator in it."""

    def complete(self, chosen: Mapping[str, object]) -> dict[str, SettingValue]:
        """The chosen settings, checked, with defaults for the rest."""
        known = {setting.key: setting for setting in self.settings}
        settings = {setting.key: setting.default for setting in self.settings}
        for key, value in chosen.items():
            if key not in known:
                raise Refusal("unknown_setting", setting=key)
            allowed = [v for v in known[key].values if v == value and type(v) is type(value)]
            if not allowed:
                raise Refusal("bad_setting", setting=key)
            settings[key] = allowed[0]
        return settings


def switch(key: str, *, default: bool) -> Setting:
    return Setting(key, (True, False), default)


def cards(**counts: int) -> tuple[str, ...]:
    return tuple(role for role, count in counts.items() for _ in range(count))


def only(*roles: str) -> frozenset[str]:
    return frozenset(roles)


ANY_WAY_OUT = frozenset({"killed", "voted", "left", "fouls", "removed"})


def head_count(state: State) -> tuple[int, int, int]:
    """The living as (red, black, Maniacs)."""
    roles = [player.role for player in state.players if player.out is None]
    black, maniacs = roles.count("mafia") + roles.count("don"), roles.count("maniac")
    return len(roles) - black - maniacs, black, maniacs


def two_sided_winner(state: State) -> str | None:
    red, black, _ = head_count(state)
    if not black:
        return "town"
    return "mafia" if black >= red else None
