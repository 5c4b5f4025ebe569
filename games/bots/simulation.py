"""Whole games on a clock of their own, with no server: bots, or random players to measure them against."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Mapping, Sequence
from random import Random

from games import engine
from games.engine import SYSTEM, Command, Event, State

from .cast import Character
from .record import Log
from .seat import cast_of
from .strengths import STRENGTHS
from .turn import Turn, decide, delay

PLAYERS = ("bot", "random", *STRENGTHS)
"""`bot` is a bot of normal strength."""
RESULTS = (*(key for key, side in engine.SIDES.items() if side.team.win), "draw")
ROOM_SIZE = 10

_TARGETED = frozenset({"pick", "nominate", "vote", "revenge", *engine.NIGHT_VERBS})

Decide = Callable[..., Turn]
"""Takes a view, a log and a source of chance, and the strength and character of a seat that was given them."""


class Simulation:
    """One game. `town` and `mafia` are each one of `PLAYERS`, and `mafia` covers every enemy of the town."""

    def __init__(
        self,
        variant: str,
        seed: int | str,
        *,
        town: str = "bot",
        mafia: str = "bot",
        settings: Mapping[str, object] | None = None,
        cards: Sequence[str] | None = None,
        decide: Decide = decide,
        characters: Mapping[int, Character] | None = None,
    ) -> None:
        kind = engine.VARIANTS[variant]
        self._rng = Random(seed)
        self._town, self._mafia = town, mafia
        self._decide = decide
        self._characters = characters or {}
        if cards is None:
            players = ROOM_SIZE if ROOM_SIZE in kind.people else kind.people[0]
            cards = kind.deck(players, players)
        self.now = 0
        self.state, events = engine.new_game(kind, settings or {}, cards, self._rng.randbytes(32).hex(), self.now)
        self._cast = cast_of(engine.shared_view(self.state)["game"])
        self.events: list[Event] = []
        self._logs: dict[int, Log] = {seat: [] for seat in self.state.seats()}
        self._readership = engine.Readership()
        self._tell(events)

    def play(self) -> State:
        while not self.state.result:
            self.play_step()
        return self.state

    def play_step(self) -> None:
        """Everyone acts when they ask to. A step that they do not end is ended for them, as its clock or host would."""
        token, end = self.state.token, engine.ends_at(self.state)
        victim = self._random_victim()
        shared = engine.shared_view(self.state)
        waiting = []
        for seat in self.state.seats():
            if not self.state.is_alive(seat) and seat != self.state.step.seat:
                continue
            if self._is_random(seat):
                waiting.append((self.now, seat))
            elif (
                wait := delay({**shared, **engine.own_view(self.state, seat)}, self._rng, self._characters.get(seat))
            ) is not None:
                waiting.append((self.now + round(wait * 1000), seat))
        heapq.heapify(waiting)
        while waiting and self.state.token == token and (end is None or waiting[0][0] < end):
            self.now, seat = heapq.heappop(waiting)
            if self._is_random(seat):
                turn = Turn(self._random_commands(seat, victim))
            else:
                turn = self._decide(engine.view(self.state, seat), self._logs[seat], self._rng, **self._given(seat))
            for command in turn.commands:
                self.apply(command)
            if turn.again is not None:
                heapq.heappush(waiting, (self.now + round(turn.again * 1000), seat))
        if self.state.token == token:
            self.now = max(self.now, end or 0)
            self.apply(Command(SYSTEM, "next"))

    def apply(self, command: Command) -> None:
        self.state, events = engine.apply(self.state, command, self.now)
        self._tell(events)

    def _tell(self, events: list[Event]) -> None:
        self.events += events
        revisions = self._readership.revisions
        for event in events:
            told = event.told()
            self._readership.of(event)
            for seat, log in self._logs.items():
                if engine.may_know(seat, event.audience):
                    log.append(told)
        if self._readership.revisions != revisions:
            self._logs = {seat: engine.log_for(seat, self.events, over=False) for seat in self._logs}

    def _player(self, seat: int) -> str:
        return self._mafia if self.state.player(seat).role in self._cast.enemies else self._town

    def _given(self, seat: int) -> dict[str, object]:
        strength = self._player(seat) if self._player(seat) in STRENGTHS else None
        given = {"strength": strength, "character": self._characters.get(seat)}
        return {name: value for name, value in given.items() if value}

    def _is_random(self, seat: int) -> bool:
        return self._player(seat) == "random"

    def _random_victim(self) -> int | None:
        """While a revenge is owed, the game goes on even with nobody left to shoot."""
        others = [seat for seat, card in self.state.living_cards().items() if card not in self._cast.black]
        return self._rng.choice(others) if others else None

    def _random_commands(self, seat: int, victim: int | None) -> list[Command]:
        """An even choice among the legal targets, except that the black team share a victim. No claims, no shouts."""
        commands = []
        for action in sorted(engine.legal_actions(self.state, seat), key=lambda action: action.verb == "pass"):
            ability = self._cast.rules.night.ability(self.state.player(seat).role, action.verb)
            if ability and ability.team:
                commands.append(Command(seat, action.verb, victim))
            elif action.verb in _TARGETED and action.targets:
                commands.append(Command(seat, action.verb, self._rng.choice(action.targets)))
            elif action.verb == "lift":
                commands.append(Command(seat, "lift", option=self._rng.choice(action.options)))
            elif action.verb == "best_move" and action.targets and action.several:
                return [Command(seat, "best_move", targets=tuple(self._rng.sample(action.targets, action.several[0])))]
            elif action.verb == "pass":
                commands.append(Command(seat, "pass"))
        return commands
