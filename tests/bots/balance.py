"""Who wins Custom's suggested decks and presets between bots: `python -m tests.bots.balance [GAMES] [NAME...]`.

A name is a head count or a preset's key. Exits with 1 if the town's or the Mafia's share is out of bounds.
"""

import sys
import time
from collections import Counter

from games import engine
from games.bots.simulation import RESULTS, Simulation

CUSTOM = engine.VARIANTS["custom"]
LEAST, LEAST_WITH_A_MANIAC, MOST = 0.3, 0.2, 0.7


def setups():
    suggested = {str(players): (CUSTOM.deck(players, players), {}) for players in CUSTOM.people}
    return suggested | {p.key: (engine.filled_deck(CUSTOM, p.cards, p.players), p.settings) for p in CUSTOM.presets}


def measure(name, cards, settings, games):
    wins, start = Counter(), time.process_time()
    for number in range(games):
        state = Simulation("custom", f"measured:{number}", settings=settings, cards=cards).play()
        wins[state.result] += 1
        wins.update(card for seat in engine.winners(state) if engine.ROLES[card := state.player(seat).role].goal)
    least = LEAST_WITH_A_MANIAC if "maniac" in cards else LEAST
    fair = all(least <= wins[side] / games <= MOST for side in ("town", "mafia"))
    shares = ", ".join(f"{key} {wins[key] / games:.0%}" for key in dict.fromkeys([*RESULTS, *wins]) if wins[key])
    speed = 1000 * (time.process_time() - start) / games
    print(f"{name}: {shares}; {speed:.0f} ms a game{'' if fair else '; OUT OF BOUNDS'}", flush=True)
    return fair


if __name__ == "__main__":
    games, names = int(sys.argv[1]) if sys.argv[1:] else 300, sys.argv[2:] or setups()
    results = [measure(name, *setups()[name], games) for name in names]
    sys.exit(not all(results))
