from __future__ import annotations

import json
from argparse import ArgumentTypeError
from typing import Any

from django.core.management.base import BaseCommand, CommandParser
from tqdm import tqdm

from games.bots.simulation import PLAYERS, RESULTS, Simulation
from games.engine import DEFAULT_VARIANT, VARIANTS


def count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"give a whole number from 1 up, not {text!r}")
    return int(text)


class Command(BaseCommand):
    help = "Play games between bots and random players, with no server or database, and print who won as JSON."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--variant", choices=list(VARIANTS), default=DEFAULT_VARIANT.key)
        parser.add_argument("--games", type=count, default=100, metavar="N", help="how many to play (default 100)")
        parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed plays the same games")
        parser.add_argument("--town", choices=PLAYERS, default="bot", help="who plays the town")
        parser.add_argument("--mafia", choices=PLAYERS, default="bot", help="who plays the Mafia and the Maniac")
        parser.add_argument("--json", action="store_true", help="leave out the percentages written to stderr")

    def handle(self, *args: Any, **options: Any) -> None:
        games = options["games"]
        wins = dict.fromkeys(RESULTS, 0)
        # With disable=None the bar is drawn only on a terminal.
        for number in tqdm(range(games), unit="game", disable=None, leave=False):
            seed = f"{options['seed']}:{number}"
            state = Simulation(options["variant"], seed, town=options["town"], mafia=options["mafia"]).play()
            wins[str(state.result)] += 1
        self.stdout.write(json.dumps({"games": games, "wins": wins}))
        if not options["json"]:
            shares = ", ".join(f"{result} {won / games:.1%}" for result, won in wins.items())
            self.stderr.write(shares, style_func=str)
