from __future__ import annotations

import json
from argparse import ArgumentTypeError
from collections.abc import Iterator
from itertools import combinations
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.clubs.seating import MOST_PLAYERS, MOST_ROUNDS, SEATS, Draw, MustMeet, Round, fairness, seat_players

BAD_REQUEST = 2


def group(text: str) -> list[int]:
    parts = [part.strip() for part in text.split(",")]
    if not all(part.isdecimal() for part in parts) or len(set(map(int, parts))) != len(parts) or len(parts) < 2:
        raise ArgumentTypeError(f"give two or more different players with commas between, such as 3,7, not {text!r}")
    return [int(part) for part in parts]


class Command(BaseCommand):
    help = "Seat a tournament at tables of ten, with no database, and print the tables and a fairness report."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--players", type=int, required=True, metavar="N", help="how many; they count from 1")
        parser.add_argument("--rounds", type=int, required=True, metavar="R")
        parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same seating")
        parser.add_argument(
            "--apart", type=group, action="append", default=[], metavar="A,B", help="players who never share a table"
        )
        parser.add_argument("--json", action="store_true", help="print the rounds alone, as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        draw = read_draw(options["players"], options["rounds"], options["apart"])
        # A log gets the bar too, but only twice a second.
        every = 0.1 if self.stderr.isatty() else 0.5
        shape, quiet = "Seating {percentage:3.0f}%|{bar}|", options["verbosity"] == 0
        with tqdm(total=1, bar_format=shape, mininterval=every, disable=quiet, leave=False) as bar:
            try:
                rounds = seat_players(draw, options["seed"], lambda share: bar.update(share - bar.n))
            except MustMeet as clash:
                raise CommandError(clash.explain(), returncode=BAD_REQUEST) from None
        lines = [json.dumps({"rounds": rounds})] if options["json"] else [*listing(draw, rounds), *report(draw, rounds)]
        self.stdout.write("\n".join(lines))


def read_draw(players: int, rounds: int, apart: list[list[int]]) -> Draw:
    if not SEATS <= players <= MOST_PLAYERS:
        raise CommandError(f"--players must be from {SEATS} to {MOST_PLAYERS}, not {players}.", returncode=BAD_REQUEST)
    if not 1 <= rounds <= MOST_ROUNDS:
        raise CommandError(f"--rounds must be from 1 to {MOST_ROUNDS}, not {rounds}.", returncode=BAD_REQUEST)
    if absent := [player for named in apart for player in named if not 1 <= player <= players]:
        raise CommandError(f"--apart names {absent[0]}, but the players are 1 to {players}.", returncode=BAD_REQUEST)
    return Draw(tuple(range(1, players + 1)), rounds, tuple(pair for named in apart for pair in combinations(named, 2)))


def listing(draw: Draw, rounds: list[Round]) -> Iterator[str]:
    def row(label: str, numbers: list[int]) -> str:
        return f"{label:<11}" + "".join(f"{number:>4}" for number in numbers)

    yield row("Seat", list(range(1, SEATS + 1)))
    for number, tables in enumerate(rounds, 1):
        yield f"\nRound {number}"
        yield from (row(f"  Table {at}", table) for at, table in enumerate(tables, 1))
        if resting := sorted(set(draw.players).difference(*tables)):
            yield row("  Resting", resting)


def report(draw: Draw, rounds: list[Round]) -> Iterator[str]:
    fair = fairness(draw.players, [table for tables in rounds for table in tables], draw.apart)
    yield "\nFairness"
    yield "  Games a player: " + " to ".join(map(str, sorted({fair.fewest_games, fair.most_games})))
    yield f"  A player's counts of the ten seats differ by at most {fair.seat_gap}"
    yield f"  Meetings of a pair: {fair.mean_meetings:.2f} on average"
    yield from (f"    {times:>2}: {pairs} of the pairs" for times, pairs in fair.pairs_by_meetings)
    yield from (f"  Meetings of {a} and {b}, who are kept apart: {times}" for (a, b), times in fair.apart)
