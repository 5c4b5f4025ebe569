"""Which of its lines a character says. It goes by the claims already made, and is shown no view and no card."""

from __future__ import annotations

from collections import Counter
from random import Random

from games.engine import Command

from .cast import VOICES
from .lines import ANYONE, LINES, kinds_of, saying
from .record import Log

_WITHOUT_A_REASON = ("suspect", "trust")
_MAY_BE_LEFT_OUT = ("answer", "because")
_CHANGES_THE_GAME = ("claim_role", "claim_black", "claim_red", "team.target", "team.order")


class Wording:
    def __init__(self, voice: str, claims: Log, day: int, rng: Random) -> None:
        self._voice, self._rng = voice, rng
        self._times = Counter(line for claim in claims for line in claim.get("lines", ()))
        self._today = {line for claim in claims if claim["round"] == day for line in claim.get("lines", ())}

    def of(self, command: Command) -> Command | None:
        """None for an opinion or a remark that could only be said in words that the table has heard today."""
        lines, answers = [], command.detail and command.detail.to
        for kind in kinds_of(command):
            family = kind.partition(".")[0]
            if kind == "suspect.unheard" and not answers and any(said.startswith(kind) for said in self._today):
                # On the first day this is true of half the table, and would be all that anyone said.
                kind = "suspect.hunch"
            line = self._unsaid(kind) or (self._unsaid(family) if family in _WITHOUT_A_REASON else None)
            if not line and kind in _CHANGES_THE_GAME:
                line = self._least_said(_stock(kind, ANYONE))
            if line:
                lines.append(line)
                self._times[line] += 1
                self._today.add(line)
            elif family not in _MAY_BE_LEFT_OUT:
                return None
        return saying(command, *lines) if lines else command

    def _unsaid(self, kind: str) -> str | None:
        """A line of its own if that is new to the game. Only when nothing else is left, one of another voice's."""
        own, shared = (
            [line for line in _stock(kind, voice) if line not in self._today] for voice in (self._voice, ANYONE)
        )
        new = [line for line in own if not self._times[line]]
        return self._least_said(
            new or own + shared or [line for voice in VOICES for line in _stock(kind, voice) if line not in self._today]
        )

    def _least_said(self, lines: list[str]) -> str | None:
        return min(lines, key=lambda line: self._times[line] + self._rng.random(), default=None)


def _stock(kind: str, voice: str) -> list[str]:
    count = LINES[kind].shared if voice == ANYONE else LINES[kind].own
    return [f"{kind}:{voice}:{number}" for number in range(count)]
