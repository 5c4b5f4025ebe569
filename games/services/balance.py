"""The balance meter: who wins a setup's games between bots."""

from __future__ import annotations

import math
import time
from collections import Counter
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext

from accounts import limits
from games import engine, jobs
from games.bots.simulation import RESULTS, Simulation
from games.engine import Refusal
from games.models import Job
from games.selectors.setups import VARIANT, Setup

SECONDS = 3
FEWEST_GAMES = 20
MOST_GAMES = 1000


def play_games(progress: jobs.Progress, deck: list[str], settings: dict[str, Any]) -> dict[str, Any]:
    """As many as fit into the time, so a small table is measured more closely than a large one."""
    start, games = time.monotonic(), 0
    results: Counter[str] = Counter()
    goals: Counter[str] = Counter()
    done = 0.0
    while done < 1:
        state = Simulation(VARIANT.key, games, settings=settings, cards=deck).play()
        results[state.result or ""] += 1
        goals.update(state.player(seat).role for seat in engine.winners(state))
        games += 1
        done = max(games / MOST_GAMES, min((time.monotonic() - start) / SECONDS, games / FEWEST_GAMES))
        progress(done, 1)
    sides = {engine.side_of(card) for card in deck}
    return {
        "games": games,
        "results": [[key, results[key]] for key in RESULTS if key in sides or results[key]],
        "goals": [[card, goals[card]] for card in deck if engine.ROLES[card].goal],
    }


def _arguments(setup: Setup) -> dict[str, Any]:
    # Bots take no longer to think with more time, so setups that differ only in their timers share a result.
    rules = {key: value for key, value in setup.changes.items() if not key.endswith("_seconds")}
    return {"deck": list(setup.deck), "settings": rules}


def known(setup: Setup) -> Job | None:
    return jobs.find(play_games, _arguments(setup))


def measure(setup: Setup, asker: object) -> Job:
    """Only a new measurement counts against the asker's limit."""
    if job := known(setup):
        return job
    if not limits.allow("balance", asker):
        raise Refusal("too_fast", text=gettext("You have measured many setups just now. Try again in ten minutes."))
    try:
        return jobs.start(play_games, _arguments(setup))
    except jobs.JobError as error:
        limits.refund("balance", asker)
        raise Refusal("busy", text=str(error)) from None


@dataclass(frozen=True)
class Reading:
    games: int
    results: list[tuple[str, int]]
    """Each side's key, or a draw's, with its percentage."""
    goals: list[tuple[str, int]]
    """The same for cards that win by themselves, whoever else does."""

    @classmethod
    def of(cls, job: Job) -> Reading:
        found: dict[str, Any] = job.result or {}
        results, goals = (
            [(key, round(100 * wins / found["games"])) for key, wins in found[part]] for part in ("results", "goals")
        )
        return cls(found["games"], results, goals)

    @property
    def margin(self) -> int:
        """Half of the 95% interval of an even share, in points."""
        return math.ceil(98 / math.sqrt(self.games))
