"""Playing a scoresheet through the commands and timeouts of a live table."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any, TypeVar

from games import engine
from games.engine import MODERATOR, SYSTEM, Command, Event, Refusal
from games.engine.steps.ballots import FOR_LIFT, NO_ONE

from .phases import in_phases
from .sheet import NO_ONE_KEY, Phase, Sheet

Report = dict[str, Any]
T = TypeVar("T")


class Replay:
    """Runs on construction. `events` is the whole game, and `report()` is what the sheet came to."""

    def __init__(self, sheet: Sheet) -> None:
        self.now = 0
        self.voided = sheet.voided
        self.warnings: list[str] = []
        self.refused: list[list[list[Any]]] = []
        self.state, self.events = engine.new_game(
            engine.variant_for(sheet.variant, sheet.mode),
            sheet.settings,
            sheet.roles,
            sheet.seed.lower(),
            self.now,
            shuffle=False,
            first_game=False,
        )
        for seat in sheet.immunity:
            self._try(Command(MODERATOR, "immunity", seat))
        for index, phase in enumerate(sheet.phases):
            if self.state.result:
                self.warnings.append(f"the game was over before {_name(index)}, so the rest was passed over")
                break
            self.refused.append([])
            # Moves are taken off a phase as they are played.
            self._play_phase(copy.deepcopy(phase), _name(index))

    def _try(self, command: Command) -> bool:
        try:
            self.state, events = engine.apply(self.state, command, self.now)
        except Refusal:
            return False
        self.events += events
        return True

    def _play(self, command: Command, written: list[Any]) -> None:
        if self.state.result:
            self.warnings.append(f"{written} follows the game's end and was passed over")
        elif not self._try(command):
            self.refused[-1].append(written)

    def _move_on(self) -> None:
        if (end := engine.ends_at(self.state)) is None:
            self._try(Command(MODERATOR, "next"))
        else:
            self.now = end
            self._try(Command(SYSTEM, "tick"))

    def _incident(self, seat: int | None, verb: str) -> None:
        if verb == "reveal" and seat is not None:
            self._play(Command(seat, verb), [seat, verb, None])
        elif verb != "leave":
            self._play(Command(SYSTEM, verb, seat), [seat, verb, None])
        elif seat is not None and (self.state.is_alive(seat) or self.state.result):
            self._play(Command(seat, "leave"), [seat, verb, None])
        else:
            self.refused[-1].append([seat, verb, None])

    def _play_phase(self, phase: Phase, name: str) -> None:
        if self.state.phase == "deal":
            self._play_step(phase)
        for seat in phase.leaves:
            self._incident(seat, "leave")
        for seat in phase.fouls:
            self._incident(seat, "foul")
        for seat in phase.reveals:
            self._incident(seat, "reveal")
        cut_short = bool(self.state.result)
        while (self.state.phase == phase.phase or self.state.avengers) and not self.state.result:
            cut_short = self._play_step(phase)

        never_played = [list(move) for move in phase.moves] + [[by, "nominate", seat] for by, seat in phase.nominations]
        if not cut_short:
            self.refused[-1] += never_played
        elif never_played:
            self.warnings.append(f"{name}: moves that follow the game's end were passed over")
        if phase.ballots or phase.lift or phase.hands or phase.revote_hands or phase.lift_hands:
            self.warnings.append(f"{name}: a ballot was never held and was passed over")
        if phase.revenge is not None:
            self.warnings.append(f"{name}: nobody could take revenge, so it was passed over")
        if phase.incidents or phase.best_move:
            self.warnings.append(f"{name}: a best move or an incident had no step and was passed over")

    def _play_step(self, phase: Phase) -> bool:
        """Play what is written for the current step, and end it. Says whether a removal ended the game."""
        step, token = self.state.step, self.state.token
        moment = self.state.moment()
        if step.kind == "night":
            self._night_moves(phase)
        elif step.kind == "speech":
            for by, target in _take(phase.nominations, lambda pair: pair[0] == step.seat):
                self._play(Command(by, "nominate", target), [by, "nominate", target])
        elif step.kind == "ballot":
            self._ballot(phase)
        elif step.kind == "lift":
            for seat in _take(phase.lift, lambda seat: True):
                if not self._try(Command(seat, "lift", option="yes")):
                    self.warnings.append(f"seat {seat} could not vote on the lift and was passed over")
            if phase.lift_hands is not None and self._count({str(FOR_LIFT): phase.lift_hands}):
                phase.lift_hands = None

        was_over = bool(self.state.result)
        for incident in _take(phase.incidents, lambda i: (i.step, i.of, i.ballots) == moment):
            self._incident(incident.seat, incident.verb)
        if self.state.result:
            return not was_over
        if step.kind == "best_move" and step.seat and phase.best_move and self.state.token == token:
            named = tuple(_take(phase.best_move, lambda seat: True))
            if not self._try(Command(step.seat, "best_move", targets=named)):
                self.warnings.append(f"the best move {list(named)} was not possible and was passed over")
        if step.kind == "revenge" and step.seat and phase.revenge is not None:
            self._play(Command(step.seat, "revenge", phase.revenge), [step.seat, "revenge", phase.revenge])
            phase.revenge = None
        if self.state.token == token:
            self._move_on()
        return False

    def _night_moves(self, phase: Phase) -> None:
        state = self.state
        step = engine.rules_of(state).night.step(state.step.key)

        def belongs(move: tuple[int, str, int | None]) -> bool:
            return move[0] in state.seats() and step.ability(state.player(move[0]).role, move[1]) is not None

        for seat, verb, target in _take(phase.moves, belongs):
            self._play(Command(seat, verb, target), [seat, verb, target])

    def _ballot(self, phase: Phase) -> None:
        token, vote = self.state.token, engine.rules_of(self.state).vote
        for candidate, voters in (phase.ballots.pop(0) if phase.ballots else {}).items():
            target = None if candidate == NO_ONE_KEY else int(candidate)
            for seat in voters:
                command, written = Command(seat, "vote", target, step=token), [seat, "vote", target]
                # Elsewhere that command would take a vote back. A full ballot is shut even if it ended the game.
                if (target is None and not vote.for_no_one) or (vote.closes_when_full and self.state.token != token):
                    self.refused[-1].append(written)
                else:
                    self._play(command, written)
        if self.state.ballots == 1:
            if self._count(phase.hands):
                phase.hands = {}
        elif phase.revote_hands and (hands := phase.revote_hands.pop(0)) and not self._count(hands):
            self.warnings.append(f"the count of hands {hands} was not possible and was passed over")

    def _count(self, hands: dict[str, int]) -> bool:
        counts = tuple((NO_ONE if key == NO_ONE_KEY else int(key), count) for key, count in hands.items())
        return bool(counts) and self._try(Command(MODERATOR, "hands", counts=counts))

    def report(self) -> Report:
        phases = [_empty_report(index, refused) for index, refused in enumerate(self.refused)]
        turned_up = {event.data["seat"] for event in self.events if event.kind == "reveal"}
        for index, event in in_phases(self.events):
            if index < len(phases):
                _add(phases[index], event, turned_up)
        report: Report = {
            "winner": "void" if self.voided else self.state.result,
            "phases": phases,
            "warnings": self.warnings,
        }
        if self.state.result:
            report["winners"] = [] if self.voided else engine.winners(self.state)
        return report


def _name(index: int) -> str:
    return f"{'day' if index % 2 else 'night'} {index // 2 + 1}"


def _take(items: list[T], wanted: Callable[[T], bool]) -> list[T]:
    taken = [item for item in items if wanted(item)]
    items[:] = [item for item in items if not wanted(item)]
    return taken


def _empty_report(index: int, refused: list[list[Any]]) -> Report:
    common = {"out": [], "revealed": [], "refused": refused}
    if index % 2:
        return {"phase": "day", **common, "speeches": []}
    return {"phase": "night", **common, "morning": [], "answers": [], "blind": False, "silenced": []}


def _add(report: Report, event: Event, turned_up: set[int]) -> None:
    data = event.data
    match event.kind:
        case "out" if data["seat"] in turned_up:
            report["out"].append(data["seat"])
            report["revealed"].append(data["seat"])
        case "out" | "revealed":
            report[event.kind].append(data["seat"])
        case "morning":
            report.update(morning=data["news"], blind=data["blind"], silenced=data.get("silenced", []))
        case "answer":
            report["answers"].append([data["seat"], data["target"], data["result"]])
        case "speech":
            report["speeches"].append([data["seat"], data["seconds"]])
