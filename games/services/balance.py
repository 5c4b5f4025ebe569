"""The balance meter: who wins a setup's games between bots."""

from __future__ import annotations

import math
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext

from accounts import limits
from games import engine, jobs
from games.bots.simulation import RESULTS, Simulation
from games.engine import Refusal
from games.models import Job
from games.selectors.setups import VARIANT, Setup

FIRST_SECONDS = 3
FURTHER_SECONDS = 12
"""The first batch of games is for a quick answer, and any further one for a closer one."""
MOST_BATCHES = 8
ENOUGH_GAMES = 50
FEWEST_GAMES = 5
MOST_GAMES = 2000


def play_games(progress: jobs.Progress, deck: list[str], settings: dict[str, Any], batch: int) -> dict[str, Any]:
    """As many as fit into the time, so a small table is measured more closely than a large one."""
    start, games, seconds = time.monotonic(), 0, FURTHER_SECONDS if batch else FIRST_SECONDS
    results: Counter[str] = Counter()
    winners: Counter[str] = Counter()
    done = 0.0
    while done < 1:
        state = Simulation(VARIANT.key, f"{batch}:{games}", settings=settings, cards=deck).play()
        results[state.result or ""] += 1
        winners.update(state.player(seat).role for seat in engine.winners(state))
        games += 1
        done = max(games / MOST_GAMES, min((time.monotonic() - start) / seconds, games / FEWEST_GAMES))
        progress(done, 1)
    return {"games": games, "results": dict(results), "winners": dict(winners)}


def _arguments(setup: Setup, batch: int) -> dict[str, Any]:
    # Setups that differ only in their timers share a result.
    rules = {key: value for key, value in setup.changes.items() if not key.endswith("_seconds")}
    return {"deck": list(setup.deck), "settings": rules, "batch": batch}


def known(setup: Setup) -> list[Job]:
    """The batches that anyone has asked for. The last may be under way."""
    batches: list[Job] = []
    while len(batches) < MOST_BATCHES and (job := jobs.find(play_games, _arguments(setup, len(batches)))):
        batches.append(job)
    return batches


def measure(setup: Setup, asker: object, *, more: bool = False) -> None:
    """Only a new batch counts against the asker's limit."""
    batches = known(setup)
    if batches and not (more and batches[-1].done and len(batches) < MOST_BATCHES):
        return
    if not limits.allow("balance", asker):
        raise Refusal("too_fast", text=gettext("You have measured many setups just now. Try again in ten minutes."))
    try:
        error = jobs.start(play_games, _arguments(setup, len(batches))).error
    except jobs.JobError as busy:
        error = str(busy)
    if error:
        limits.refund("balance", asker)
        raise Refusal("try_again", text=error)


@dataclass(frozen=True)
class Reading:
    games: int
    results: list[tuple[str, int]]
    """Each side's key, or a draw's, with its percentage."""
    goals: list[tuple[str, int]]
    """The same for cards that win by themselves, whoever else does."""
    can_go_on: bool

    @classmethod
    def of(cls, setup: Setup, batches: Sequence[Job]) -> Reading | None:
        done = [job.result for job in batches if job.result]
        if not done:
            return None
        games = sum(one["games"] for one in done)

        def share(part: str, key: str) -> tuple[str, int]:
            return key, round(100 * sum(one[part].get(key, 0) for one in done) / games)

        seen = {engine.side_of(card) for card in setup.deck}.union(*(one["results"] for one in done))
        results = [share("results", key) for key in RESULTS if key in seen]
        goals = [share("winners", card) for card in setup.deck if engine.ROLES[card].goal]
        return cls(games, results, goals, can_go_on=len(done) < MOST_BATCHES)

    @property
    def too_few(self) -> bool:
        return self.games < ENOUGH_GAMES

    @property
    def margin(self) -> int:
        """Half of the 95% interval of an even share, in points."""
        return math.ceil(98 / math.sqrt(self.games))
