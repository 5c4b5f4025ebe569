"""The parts of a view, as docs/protocol.md describes them. Keys are only ever added."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, NotRequired, TypedDict

from .effects import Finding
from .rules import SettingValue


class GameView(TypedDict):
    variant: str
    settings: dict[str, SettingValue]
    cards: list[str]
    moderated: bool
    commitment: str
    result: str | None
    seed: str | None
    online: bool
    winners: list[int]
    setup: dict[str, Any]
    """The game's `Rules` as JSON values, less every field that has its default."""


class StepView(TypedDict):
    token: int
    round: int
    phase: str
    kind: str
    key: str | None
    seat: int | None
    silent: bool
    candidates: list[int]
    started: int
    deadline: int | None
    paused_at: int | None
    vote: str
    nominations: Sequence[tuple[int, int]]
    shouts: list[tuple[int, int]]
    taken: list[int]
    taps: int
    asked: Sequence[int]
    needed: int | None
    avengers: Sequence[int]


class SeatView(TypedDict):
    seat: int
    out: str | None
    role: str | None
    fouls: int
    next_foul: Literal["silences", "removes"] | None
    owes_speech: bool
    immunity: bool
    silenced: bool
    votes: int


class ActionView(TypedDict):
    verb: str
    targets: NotRequired[Sequence[int]]
    no_one: NotRequired[bool]
    several: NotRequired[tuple[int, int]]
    options: NotRequired[Sequence[str]]
    plain: NotRequired[bool]
    seat: NotRequired[int]


class AnswerView(TypedDict):
    round: int
    verb: str
    target: int
    result: Finding
    seat: NotRequired[int]
    """On the console."""


class ChoiceView(TypedDict):
    verb: str
    target: NotRequired[int | None]
    option: NotRequired[str]


class TeamShotView(TypedDict):
    shooter: int
    target: int


class MineView(TypedDict):
    seat: int
    role: str | None
    side: str | None
    team: list[tuple[int, str]]
    picks: list[tuple[int, int | None]]
    answers: list[AnswerView]
    choice: ChoiceView | None
    actions: list[ActionView]
    chat: str | None
    choices: list[ChoiceView]
    planned: int | None
    team_moves: list[MoveView]
    team_shot: TeamShotView | None


class MoveView(TypedDict):
    seat: int
    verb: str
    target: int | None


class ShotView(TypedDict):
    side: str
    target: int
    blind: bool


class ActView(TypedDict):
    source: int | None
    verb: str
    target: int


class VotesView(TypedDict):
    count: int
    voters: Sequence[int]


class TallyView(VotesView):
    candidate: int


class Preview(TypedDict):
    out: Sequence[int]
    avengers: Sequence[int]
    result: str | None


class NightPreview(Preview):
    dead: Sequence[int]
    news: Sequence[tuple[int, str]]
    shots: Sequence[ShotView]
    blocked: Sequence[int]
    saved: Sequence[int]
    immune: Sequence[int]
    answers: Sequence[AnswerView]
    vested: Sequence[int]
    worked: Sequence[ActView]
    fired: Sequence[ActView]
    silenced: Sequence[int]


class BallotPreview(Preview):
    tally: list[TallyView]
    then: NotRequired[str]
    """What a tie leads to: `revote` or `lift`."""
    no_one: NotRequired[VotesView]


class CommandView(TypedDict):
    actor: int | str
    verb: str
    target: NotRequired[int]
    targets: NotRequired[Sequence[int]]
    option: NotRequired[str]
    counts: NotRequired[Sequence[tuple[int, int]]]
    seat: NotRequired[int]
    step: NotRequired[int]


class UndoView(TypedDict):
    command: CommandView
    shown: bool
    erases: list[CommandView]


class CallView(TypedDict):
    """One choice that a night step asks for. `seat` is None for a team's, and when the card is out."""

    verb: str
    team: str | None
    cards: list[str]
    seat: int | None
    awake: list[int]


class ConsoleView(TypedDict):
    roles: list[str]
    immunity: list[str | None]
    moves: list[MoveView]
    votes: Sequence[tuple[int, int]]
    hands: Sequence[tuple[int, int]]
    answers: Sequence[AnswerView]
    preview: NightPreview | BallotPreview | None
    undo: UndoView | None
    actions: list[ActionView]
    calls: list[CallView]
    circles: list[list[int]]
    """The groups of seats that know each other."""
    next_speaker: int | None


class SharedView(TypedDict):
    game: GameView
    step: StepView
    seats: list[SeatView]


class OwnView(TypedDict):
    mine: MineView | None
    console: ConsoleView | None


class View(SharedView, OwnView):
    pass
