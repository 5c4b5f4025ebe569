"""The bots' speed and how much they give away: `python -m tests.bots.measure [GAMES]`. Exits with 1 over 5 ms."""

import gc
import sys
import time
from collections import Counter
from itertools import combinations

from games import bots
from games.bots.strengths import STRENGTHS
from games.engine import VARIANTS, side_of
from tests.bots.transcripts import game_of

LIMIT_MS = 5
TABLES = (("classic", 10), ("city", 12), ("club", 16), ("party", 20))


def count_tells(game, counts):
    """How often two seats of one side vote alike."""
    side = {seat: side_of(game.state.player(seat).role) for seat in game.state.seats()}
    for event in game.events:
        if event.kind == "ballot":
            votes = {voter: line["candidate"] for line in event.data["tally"] for voter in line["voters"]}
            for one, other in combinations(votes, 2):
                if side[one] == side[other]:
                    counts[side[one], "pairs"] += 1
                    counts[side[one], "alike"] += votes[one] == votes[other]


def measure(variant, players, games):
    spent, counts = [], Counter()

    def timed(view, log, rng, **given):
        # A collection would be paid for by whichever code happened to be running.
        gc.disable()
        start = time.thread_time()
        turn = bots.decide(view, log, rng, **given)
        spent.append(1000 * (time.thread_time() - start))
        gc.enable()
        return turn

    for number in range(games):
        cards, strength = VARIANTS[variant].deck(players, players), STRENGTHS[number % len(STRENGTHS)]
        game = game_of(variant, f"measure:{number}", town=strength, mafia=strength, cards=cards, decide=timed)
        game.play()
        count_tells(game, counts)
    spent.sort()
    alike = [f"{counts[side, 'alike'] / max(1, counts[side, 'pairs']):.0%}" for side in ("town", "mafia")]
    print(
        f"{variant}, {players} seats: {len(spent)} decisions, median {spent[len(spent) // 2]:.2f} ms,",
        f"99th percentile {spent[len(spent) * 99 // 100]:.2f} ms, slowest {spent[-1]:.2f} ms;",
        f"two red seats vote alike {alike[0]}, two black {alike[1]}",
    )
    return spent[-1]


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 100
    sys.exit(max(measure(variant, players, games) for variant, players in TABLES) >= LIMIT_MS)
