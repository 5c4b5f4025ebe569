"""A game's setup, and the variants that give one.

A game stores its `Rules` whole, so that no later edit of a variant or a role can change it. Their fields' names and
defaults are therefore permanent, and a policy is a name and never a function.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct, to_builtins

from .abilities import Ability
from .effects import Check
from .refusal import Refusal
from .teams import PICK_RULES, Card, PickRule, Picks, Team
from .wording import Text, VariantWords

SettingValue = bool | int | str
Settings = Mapping[str, SettingValue]
S = TypeVar("S", bound=Struct)


def _replaceable(kind: type[S]) -> type[S]:
    """Programs derive changed rules with `dataclasses.replace`, as they do a changed variant."""
    return dataclass(init=False, repr=False, eq=False, match_args=False)(kind)


MODES: Mapping[str, tuple[bool, str | None]] = {
    "online": (True, None),
    "room": (False, None),
    "moderated": (False, "creator"),
}
"""The ways of playing that a table or a game can store: whether it is online, and who runs it."""

_UNNAMED = VariantWords(name=Text("?"), description=Text("?"))


class Position(Protocol):
    """As much of a state as the rules look at."""

    def living_cards(self) -> dict[int, str]: ...


class Pick(Protocol):
    @property
    def seat(self) -> int: ...

    @property
    def target(self) -> int | None: ...


@_replaceable
class NightStep(Struct, frozen=True, omit_defaults=True, dict=True):
    key: str
    seconds: int
    abilities: tuple[Ability, ...]
    team_sees_picks: bool = False
    team_meets: bool = False
    """A team that has a chat see each other and may talk."""
    signalled: bool = False
    """The moderator signals the answer straight after this step, in place of at dawn."""
    decoy: bool = False
    """Seats with no ability get a tap that does nothing, so that every phone looks alike."""
    team_sees_all: bool = False
    """A team that sees its picks also sees who would fire, and what each member does with a card of their own."""

    @cached_property
    def roles(self) -> frozenset[str]:
        return frozenset().union(*(ability.roles for ability in self.abilities))

    @cached_property
    def verbs(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(ability.verb for ability in self.abilities))

    @cached_property
    def ability_counts(self) -> Mapping[str, int]:
        return Counter(role for ability in self.abilities for role in ability.cards)

    def taps(self, deck: Iterable[str]) -> int:
        """How many choices the busiest card of a deck makes, whether or not it is still in the game."""
        return max(1, *[self.ability_counts.get(card, 0) for card in deck])

    @cached_property
    def verbs_of(self) -> Mapping[str, tuple[str, ...]]:
        """By card, for those that have any."""
        return {role: tuple(verb for verb in self.verbs if self.ability(role, verb)) for role in self.roles}

    @cached_property
    def _by_card(self) -> Mapping[tuple[str, str], Ability]:
        return _by_card_and_verb(self.abilities)

    def ability(self, role: str, verb: str) -> Ability | None:
        return self._by_card.get((role, verb))


def _by_card_and_verb(abilities: Iterable[Ability]) -> dict[tuple[str, str], Ability]:
    return {(role, ability.verb): ability for ability in abilities for role in ability.cards}


@_replaceable
class Night(Struct, frozen=True, omit_defaults=True, dict=True):
    steps: tuple[NightStep, ...]
    pick_rule: PickRule
    leaders: tuple[str, ...] = ()
    """The cards that lead a team. A setup fills this in."""
    meeting_first: bool = False
    audio_meeting: bool = True
    skips_roles_out: bool = False
    changeable: bool = False
    blind_shots: bool = False
    announces_blind: bool = False
    announces_miss: bool = False
    detailed_news: bool = False
    immunity_cards: int = 0
    meeting_seconds: int = 60

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        return tuple(ability for step in self.steps for ability in step.abilities)

    @cached_property
    def _by_key(self) -> Mapping[str | None, NightStep]:
        return {step.key: step for step in self.steps}

    @cached_property
    def _by_card(self) -> Mapping[tuple[str, str], Ability]:
        return _by_card_and_verb(self.abilities)

    def step(self, key: str | None) -> NightStep:
        return self._by_key[key]

    def ability(self, role: str, verb: str) -> Ability | None:
        return self._by_card.get((role, verb))

    def team_target(
        self, state: Position, picks: Sequence[Pick], ability: Ability | None = None, blocked: Collection[int] = ()
    ) -> int | None:
        """What a team's picks come to, given in the order made. With no ability, the first that a team shares."""
        roles = (ability or next(one for one in self.abilities if one.team)).roles
        members = {seat: card for seat, card in state.living_cards().items() if card in roles}
        leaders = [seat for seat, card in members.items() if card in self.leaders]
        return PICK_RULES[self.pick_rule](Picks([(p.seat, p.target) for p in picks], members, leaders, blocked))


@_replaceable
class Day(Struct, frozen=True, omit_defaults=True):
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
    own_nomination: bool = True
    ends_on_request: bool = False
    """The discussion ends once more than half of the living ask for the vote."""


@_replaceable
class Vote(Struct, frozen=True, omit_defaults=True):
    tie: Literal["lift", "revote", "nobody", "all"]
    seconds: int | None
    changeable: bool = False
    compulsory: bool = False
    """A lone nominee needs no ballot, votes not cast go to the last nominee, and a full ballot closes early."""
    own_seat: bool = True
    by_hands: bool = False
    cancelled_by_removal: bool = False
    first_day: str | None = None
    for_no_one: bool = False
    """A vote with no target counts, and nobody leaves unless a player has more."""
    closes_when_full: bool = False
    all_tied_stay: bool = False
    """A tie of all the living puts nobody out."""


@_replaceable
class Rules(Struct, frozen=True, omit_defaults=True, dict=True):
    """What one table plays: a variant with its settings applied."""

    night: Night
    day: Day
    vote: Vote
    cards: tuple[Card, ...] = ()
    teams: tuple[Team, ...] = ()
    """In the order in which their wins are checked."""
    reveals: frozenset[str] = frozenset()
    """The ways of going out that turn a card up."""
    draw_after: int | None = None

    @cached_property
    def card(self) -> Mapping[str, Card]:
        return {card.key: card for card in self.cards}

    @cached_property
    def team_of(self) -> Mapping[str, Team]:
        teams = {team.key: team for team in self.teams}
        return {card.key: teams[card.team] for card in self.cards}

    @cached_property
    def cards_of(self) -> Mapping[str, frozenset[str]]:
        return {team.key: frozenset(card.key for card in self.cards if card.team == team.key) for team in self.teams}

    @cached_property
    def circles(self) -> Mapping[str, frozenset[str]]:
        """The cards whose holders know each other, by the key of their team or their card."""
        teams = {team.key: self.cards_of[team.key] for team in self.teams if team.knows_each_other}
        return {c.key: frozenset({c.key}) for c in self.cards if c.knows_own_kind and c.team not in teams} | teams

    @cached_property
    def investigators(self) -> tuple[str, ...]:
        """The cards that learn a player's side."""
        checks = [(ability, ability.effect(Check)) for ability in self.night.abilities]
        return tuple(card for ability, check in checks if check and check.side for card in ability.cards)

    @cached_property
    def plain(self) -> dict[str, Any]:
        """These rules as JSON values. Every view shares the one copy."""
        plain: dict[str, Any] = to_builtins(self, order="deterministic")
        return plain

    def winner(self, state: Position) -> str | None:
        living = dict.fromkeys(self.cards_of, 0)
        for card in state.living_cards().values():
            living[self.card[card].team] += 1
        for team in self.teams:
            if team.win and team.win.holds(team.key, living):
                return team.key
        return None


@dataclass(frozen=True, slots=True)
class Setting:
    key: str
    values: tuple[SettingValue, ...]
    default: SettingValue


@dataclass(frozen=True, slots=True)
class Preset:
    """A deck and settings that are ready to play."""

    key: str
    name: Text
    description: Text
    players: int
    """The head count that it is balanced for."""
    cards: tuple[str, ...]
    """All but the plain cards, which fill the seats that are left."""
    settings: Settings = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Variant:
    key: str
    online: bool
    """Where it is played unless `played` says otherwise."""
    people: range
    """How many sit at the table, a moderator included."""
    roles: tuple[str, ...]
    """The first is the plain card, which fills the seats that are left."""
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
    words: VariantWords = field(default=_UNNAMED, compare=False)
    presets: tuple[Preset, ...] = field(default=(), compare=False)
    modes: tuple[str, ...] = ()
    """The keys of `MODES` that a table may choose, besides the variant's own way."""
    mode: str = ""
    """The one that `variant_for` has applied. Empty for the variant's own way."""
    adapt: Callable[[Variant], Variant] = lambda variant: variant
    """What else changes in another mode. It is given the variant with that `mode`, place and runner."""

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

    def played(self, *, online: bool, moderator: str | None) -> Variant:
        """The same rules in another place, or run by someone else. The number of cards stays as it is."""
        usual = self.moderator_counts()
        more = (moderator is not None) - usual[0] if len(usual) == 1 else 0
        people = range(self.people.start + more, self.people.stop + more)
        return replace(self, online=online, moderator=lambda settings: moderator, people=people)

    def moderator_counts(self) -> list[int]:
        """How many of the people may run the game in place of playing: 0, 1, or either."""
        choices = [self.complete({one.key: value}) for one in self.settings for value in one.values] or [{}]
        return sorted({int(self.moderator(settings) is not None) for settings in choices})


def switch(key: str, *, default: bool) -> Setting:
    return Setting(key, (True, False), default)
