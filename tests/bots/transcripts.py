"""Games between characters, in words: `python -m tests.bots.transcripts [VARIANT] [LANGUAGE] [SEED]`."""

import json
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path
from random import Random

from games import engine
from games.bots.cast import CAST
from games.bots.simulation import Simulation

LINES = Path(__file__).parents[2] / "static/lines"


@cache
def book(language):
    return json.loads((LINES / f"{language}.json").read_text(encoding="utf-8"))


def seated(seed, seats=20):
    """Characters by seat. They are drawn at random, so more of them share a voice than at a real table."""
    return dict(enumerate(Random(f"cast {seed}").sample(list(CAST.values()), seats), 1))


def game_of(variant, seed, **more):
    return Simulation(variant, seed, characters=seated(seed), **more)


def words(claim, language, name=str):
    facts = defaultdict(str, {key: name(claim[key]) for key in ("to", "about") if key in claim})
    targets = claim["targets"] or [claim.get("subject")]
    facts |= {"player": targets[0] and name(targets[0]), "day": claim.get("day"), "role": claim["option"]}
    facts["players"] = ", ".join(map(name, claim["targets"]))
    parts = (line.split(":") for line in claim["lines"])
    return " ".join(book(language)[kind][voice][int(number)].format_map(facts) for kind, voice, number in parts)


def show(variant="classic", language="en", seed="0"):
    game, cast = game_of(variant, seed), seated(seed)
    state = game.play()

    def name(seat):
        return f"{cast[seat].key.title()} ({seat})"

    print(", ".join(f"{name(seat)} {state.player(seat).role}" for seat in state.seats()))
    for event in engine.log_for(None, game.events, over=True):
        if event["kind"] == "claim":
            print(f"  {name(event['seat'])}: {words(event, language, name)}")
        elif event["kind"] == "phase":
            print(event["phase"], event["round"])
        elif event["kind"] == "ballot":
            print("  ballot", {line["candidate"]: line["voters"] for line in event["tally"] if line["voters"]})
        elif event["kind"] in ("out", "nomination", "best_move"):
            print(" ", event["kind"], *(event[key] for key in ("seat", "how", "target", "targets") if key in event))
    print(state.result)


if __name__ == "__main__":
    show(*sys.argv[1:])
