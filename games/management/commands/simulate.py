from __future__ import annotations

import json
from argparse import ArgumentTypeError
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.decks import deck_for
from games.bots.simulation import PLAYERS, RESULTS, Simulation
from games.engine import DEFAULT_VARIANT, VARIANTS, Refusal, Variant, player_counts
from games.texts.refusals import sentence


def count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"give a whole number from 1 up, not {text!r}")
    return int(text)


def card_list(text: str) -> list[str]:
    cards = [card.strip().lower() for card in text.split(",") if card.strip()]
    if not cards:
        raise ArgumentTypeError("give the cards' keys with commas between them, such as mafia,sheriff,jester")
    return cards


def deck(variant: Variant, players: int | None, cards: list[str]) -> tuple[str, ...]:
    counts = player_counts(variant)
    if players is not None and players not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise CommandError(f"--players: {variant.key} takes {allowed} players, not {players}", returncode=2)
    if cards and not variant.check_own_deck:
        raise CommandError(f"--cards: {variant.key} always has the same cards. Try --variant custom.", returncode=2)
    for card in cards:
        if card not in variant.roles:
            raise CommandError(f"--cards: {card[:40]!r} is not one of {', '.join(variant.roles)}", returncode=2)
    try:
        return deck_for(variant, players, cards)
    except Refusal as refusal:
        raise CommandError(f"--cards: {sentence(refusal)}", returncode=2) from None


class Command(BaseCommand):
    help = "Play games between bots and random players, with no server or database, and print who won as JSON."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--variant", choices=list(VARIANTS), default=DEFAULT_VARIANT.key)
        parser.add_argument(
            "--players", type=count, metavar="N", help="how many cards are dealt (default 10, or 12 in City)"
        )
        parser.add_argument(
            "--cards", type=card_list, metavar="a,b,...", help="the deck; plain cards fill the other seats"
        )
        parser.add_argument("--games", type=count, default=100, metavar="N", help="how many to play (default 100)")
        parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed plays the same games")
        parser.add_argument("--town", choices=PLAYERS, default="bot", help="who plays the town")
        parser.add_argument("--mafia", choices=PLAYERS, default="bot", help="who plays the Mafia and the Maniac")
        parser.add_argument("--json", action="store_true", help="leave out the percentages written to stderr")

    def handle(self, *args: Any, **options: Any) -> None:
        games = options["games"]
        cards = deck(VARIANTS[options["variant"]], options["players"], options["cards"] or [])
        wins = dict.fromkeys(RESULTS, 0)
        # With disable=None the bar is drawn only on a terminal.
        for number in tqdm(range(games), unit="game", disable=None, leave=False):
            seed = f"{options['seed']}:{number}"
            state = Simulation(
                options["variant"], seed, town=options["town"], mafia=options["mafia"], cards=cards
            ).play()
            wins[str(state.result)] += 1
        self.stdout.write(json.dumps({"games": games, "wins": wins}))
        if not options["json"]:
            shares = ", ".join(f"{result} {won / games:.1%}" for result, won in wins.items())
            self.stderr.write(shares, style_func=str)
