"""`make soak`: many games on whole deployments while their processes are killed and frozen at random."""

import argparse
import asyncio
import json
import secrets
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from tests.faults.soak_site import SiteSoak
from tests.faults.turns import count_turns
from tests.support.sites import Deployment

STORED = "result = [Game.objects.count(), Game.objects.exclude(result__in=['', 'void']).count()]"


def read_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", "--kills", type=int, default=200, help="kills and freezes, in all")
    parser.add_argument("--sites", type=int, default=4, help="deployments that run side by side and share the faults")
    parser.add_argument("--tables", type=int, default=40, help="tables, in all")
    parser.add_argument("--games", type=int, default=0, help="play on after the faults, up to so many games")
    parser.add_argument("--speed", type=int, default=2, help="how much faster the clocks run")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="repeats the faults and their times")
    parser.add_argument("--minutes", type=int, default=45, help="give up after so long")
    parser.add_argument("--blind", action="store_true", help="hide outages from the sites, to see the soak fail")
    parser.add_argument("--logs", type=Path, help="a folder to keep the processes' logs in")
    options = parser.parse_args()
    if not 1 <= options.sites <= options.tables:
        parser.error("--sites must be from 1 to the number of tables.")
    return options


async def run_all(soaks, minutes):
    async with asyncio.timeout(minutes * 60), asyncio.TaskGroup() as tasks:
        for soak in soaks:
            tasks.create_task(soak.run())


def tally(soak):
    started, decided = soak.site.run(STORED)
    turns, lost = count_turns(soak.steps, soak.seats, soak.players)
    for game, token, seat, kind in lost:
        began = next(state.started for number, state in soak.steps if (number, state.token) == (game, token))
        at = time.strftime("%T", time.localtime(began / 1000))
        print(f"{at} {soak.name}: seat {seat} lost the {kind} that began then in game {game}", file=sys.stderr)
    soak.counts.update(turns=len(turns), lost=len(lost), stored=started, decided=decided)


def main():
    options, began = read_options(), time.monotonic()
    # Ended as by Ctrl-C, it leaves no process running or frozen.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print(f'Seed {options.seed}. Repeat it with: make soak ARGS="--seed {options.seed}"', file=sys.stderr)
    with ExitStack() as stack:
        folder, soaks = options.logs or Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        for number in range(options.sites):
            name = f"site{number + 1}"
            site = stack.enter_context(Deployment(folder.absolute() / name, tls=True, MAFIA_TIME_SCALE=options.speed))
            shares = {
                key: len(range(number, getattr(options, key), options.sites)) for key in ("faults", "games", "tables")
            }
            soaks.append(SiteSoak(site, name, options, **shares))
        asyncio.run(run_all(soaks, options.minutes))
        for soak in soaks:
            tally(soak)
    counts, results, faults, refusals = (
        sum((getattr(soak, part) for soak in soaks), Counter()) for part in ("counts", "results", "faults", "refusals")
    )
    figures = {
        "seed": options.seed,
        "seconds": round(time.monotonic() - began),
        "faults": faults.total(),
        "faults_by_kind": dict(sorted(faults.items())),
        "games": results,
        "reconnects": counts["reconnects"],
        "actions_acknowledged": counts["acknowledged"],
        "refusals_before_the_rush": refusals,
        "turns": counts["turns"],
    }
    failures = {
        "turns_lost": counts["lost"],
        "actions_lost_or_counted_twice": counts["miscounted"],
        "tables_stuck": counts["stuck"],
        "games_without_exactly_one_result": counts["not_one_result"] + counts["started"] - counts["decided"],
        "games_started_twice": counts["stored"] - counts["started"],
    }
    print(json.dumps(figures | failures, indent=2))
    return int(any(failures.values()) or not counts["turns"])


if __name__ == "__main__":
    sys.exit(main())
