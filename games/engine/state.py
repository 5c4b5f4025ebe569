"""A game at one moment. Everything here is stored as JSON, so field names are permanent.

Values inside a state are immutable, which makes a copy of it a shallow one. Times are milliseconds.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final, Literal

import msgspec
from msgspec import Struct

from . import format_1
from .abilities import Use
from .effects import Finding
from .rules import Rules, SettingValue

FORMAT: Final = 2

MODERATOR: Final = "moderator"
SYSTEM: Final = "system"

Actor = int | Literal["moderator", "system"]
Viewer = int | Literal["moderator"] | None
"""A seat, the moderator, or None for a spectator."""

Pairs = tuple[tuple[int, int], ...]


class Detail(Struct, frozen=True, omit_defaults=True):
    """How a bot puts a claim. The engine passes it on in the event."""

    lines: tuple[str, ...] = ()
    to: int | None = None
    """The seat that it answers."""
    subject: int | None = None
    """The seat that it speaks of, where the claim has no target."""
    about: int | None = None
    """The other seat that its reason turns on."""
    day: int | None = None


class Command(Struct, frozen=True, omit_defaults=True):
    """One thing that an actor asks for. `seat` is the seat that a moderator acts for."""

    actor: Actor
    verb: str
    target: int | None = None
    targets: tuple[int, ...] = ()
    option: str | None = None
    counts: Pairs = ()
    seat: int | None = None
    step: int | None = None
    typed: bool = False
    """A claim that was heard in a chat line. Only the site sets this."""
    detail: Detail | None = None
    """Only a bot sets this."""


class Player(Struct, frozen=True, omit_defaults=True):
    role: str = ""
    card: int | None = None
    out: str | None = None
    """How the seat went out: killed, voted, left, fouls or removed."""
    revealed: bool = False
    fouls: int = 0
    owes_speech: bool = False
    immunity: Literal["held", "spent"] | None = None
    played_until: int | None = None
    """The game's time played at the moment that this player left the table."""
    uses: tuple[Use, ...] = ()
    """For each ability whose limits depend on earlier nights."""
    vests_spent: int = 0
    idle: bool = False
    """True from the deal until the player first does something."""

    def use(self, verb: str) -> Use:
        for use in self.uses:
            if use.verb == verb:
                return use
        return Use(verb)

    @property
    def last_target(self) -> int | None:
        return next((use.last for use in self.uses if use.last), None)

    @property
    def chose_self(self) -> bool:
        return any(use.own_seat for use in self.uses)


class Step(Struct, frozen=True, omit_defaults=True):
    kind: str
    seconds: int | None = None
    key: str | None = None
    """Which night step this is."""
    seat: int | None = None
    """The speaker."""
    seats: tuple[int, ...] = ()
    """The candidates of a ballot."""
    silent: bool = False


class Move(Struct, frozen=True, array_like=True):
    seat: int
    verb: str
    target: int | None


class Changes(Struct, frozen=True, array_like=True):
    """How often a choice has been made in this step. A moderator's corrections are counted with no seat."""

    seat: int | None
    verb: str
    count: int
    audience: tuple[int, ...] | None


class Answer(Struct, frozen=True):
    round: int
    seat: int
    verb: str
    target: int
    result: Finding


class Plan(Struct, frozen=True):
    team: str
    targets: tuple[int, ...]
    option: str | None


class Said(Struct, frozen=True, omit_defaults=True):
    """What one claim did to the state."""

    seat: int
    at: int
    typed: bool = False
    audience: tuple[int, ...] | None = None
    investigates: bool = False
    plan: Plan | None = None


class Journal(Struct, frozen=True):
    """The plans and claimants before a phase's first typed claim, and what was said since. A take-back replays it."""

    round: int
    phase: str
    plans: tuple[Plan, ...]
    claimants: tuple[int, ...] | None
    said: tuple[Said, ...] = ()


class Shout(Struct, frozen=True):
    seat: int
    until: int
    written: bool = False


class Later(Struct, frozen=True, array_like=True):
    """A player's command, with its time and the step that it was made in."""

    command: Command
    at: int
    place: str = ""


class Checkpoint(Struct, frozen=True):
    """The state before a moderator's command, less its setup, and what others have done since."""

    state: State
    command: Command
    shown: bool = False
    """Whether any player has since been shown something, so that an undo asks first."""
    later: tuple[Later, ...] = ()
    public: bool = False
    """Whether the whole room saw the command's effect."""


class State(Struct, omit_defaults=True):
    format: int
    variant: str
    settings: tuple[tuple[str, SettingValue], ...]
    seed: str
    deck: tuple[str, ...]
    players: tuple[Player, ...]
    step: Step
    queue: tuple[Step, ...] = ()
    moderated: bool = False
    first_game: bool = True
    dealt: bool = False
    speed: float = 1.0
    result: str | None = None
    """The key of the side that won, draw or void."""

    round: int = 0
    phase: Literal["deal", "night", "day"] = "deal"
    token: int = 0
    """Names the current step. A command that carries another token is stale."""
    emitted: int = 0

    started: int = 0
    deadline: int | None = None
    paused_at: int | None = None
    repeated: bool = False
    counted_to: int = 0
    played: int = 0
    played_in_step: int = 0

    moves: tuple[Move, ...] = ()
    signalled: tuple[int, ...] = ()
    """The seats that have been given their answer tonight."""
    answers: tuple[Answer, ...] = ()

    opener: int = 0
    opened: bool = False
    shouts: tuple[Shout, ...] = ()
    claims: tuple[int, ...] = ()
    """One entry for each claim of this step: the seat that made it."""
    vote: Literal["coming", "decided", "none"] = "none"
    next_vote_cancelled: bool = False
    nominations: Pairs = ()
    ballots: int = 0
    votes: Pairs = ()
    hands: Pairs = ()

    out_on_first_day: int = 0
    out_this_round: int = 0
    quiet_rounds: int = 0

    history: tuple[Checkpoint, ...] = ()
    undos: int = 0
    changes: tuple[Changes, ...] = ()

    setup: Rules | None = None
    """Read it with `rules_of`."""
    online: bool = False
    """Read it with `is_online`."""
    plans: tuple[Plan, ...] = ()
    """Each team's latest."""
    claimants: tuple[int, ...] | None = ()
    """Who has claimed to be an investigator, earliest first. None in a game that began before this was kept."""
    silenced: tuple[int, ...] = ()
    """The seats that have no voice today."""
    avengers: tuple[int, ...] = ()
    """The seats that are out and have yet to take someone along. Until they have, nobody wins."""
    asked: tuple[int, ...] = ()
    """Who wants the discussion to end."""
    journal: Journal | None = None
    learner: int | None = None
    """The seat of a newcomer, alone among bots, whose pace the game keeps."""

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    def update(self, seat: int, **changes: Any) -> None:
        changed = msgspec.structs.replace(self.players[seat - 1], **changes)
        self.players = (*self.players[: seat - 1], changed, *self.players[seat:])

    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    def is_alive(self, seat: int) -> bool:
        return 0 < seat <= len(self.players) and self.players[seat - 1].out is None

    def living(self) -> tuple[int, ...]:
        return tuple([seat for seat, player in enumerate(self.players, 1) if player.out is None])

    def living_cards(self) -> dict[int, str]:
        return {seat: player.role for seat, player in enumerate(self.players, 1) if player.out is None}

    def living_with(self, roles: frozenset[str]) -> tuple[int, ...]:
        return tuple([seat for seat, p in enumerate(self.players, 1) if p.out is None and p.role in roles])

    def move_of(self, seat: int, verb: str) -> Move | None:
        for move in self.moves:
            if move.seat == seat and move.verb == verb:
                return move
        return None

    def moment(self) -> tuple[str, int | str | None, int]:
        """Names the current step within its phase: its kind, its speaker or key, and the ballots opened so far."""
        return self.step.kind, self.step.seat or self.step.key, self.ballots if self.phase == "day" else 0

    def nominees(self) -> tuple[int, ...]:
        return tuple([target for _, target in self.nominations])


class UnreadableStateError(ValueError):
    """The text is not a state that this release can play."""


class _Stamp(Struct):
    format: int


class _Stored(State):
    """A state whose setup is still text."""

    setup: msgspec.Raw = msgspec.Raw(b"null")  # type: ignore[assignment]


_stamp = msgspec.json.Decoder(_Stamp)
_decoder = msgspec.json.Decoder(_Stored)
_UPGRADES = {1: format_1.upgrade}
"""Each takes the JSON of its format to that of the next."""


@lru_cache(maxsize=512)
def _read_setup(text: bytes) -> Rules | None:
    """One copy for all the games that play the same rules, so that what is worked out from them is kept."""
    setup: Rules | None = msgspec.json.decode(text, type=Rules | None)
    return setup


def dump_state(state: State) -> str:
    return msgspec.json.encode(state, order="deterministic").decode()


def load_state(text: str | bytes) -> State:
    """Read a stored state. An earlier format is upgraded here, by its number."""
    try:
        number = _stamp.decode(text).format
        stored = _decoder.decode(text if number == FORMAT else _upgraded(text, number))
        state = State(*msgspec.structs.astuple(stored))
        state.setup = _read_setup(bytes(stored.setup))
    except msgspec.MsgspecError as error:
        raise UnreadableStateError(str(error)) from None
    return state


def _upgraded(text: str | bytes, number: int) -> bytes:
    if number not in _UPGRADES:
        raise UnreadableStateError(f"format {number} is not known to this release")
    stored = msgspec.json.decode(text)
    try:
        for step in range(number, FORMAT):
            stored = _UPGRADES[step](stored)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise UnreadableStateError(f"not a state of format {number}: {error!r}") from None
    return msgspec.json.encode(stored)
