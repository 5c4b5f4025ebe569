"""Records what `games.engine` and `games.bots` offer to programs, for later releases to be held to.

python -m tests.compatibility.record_engine NAME
"""

import dataclasses
import inspect
import json
import lzma
import sys
from pathlib import Path
from random import Random

import msgspec

from games import bots, engine
from tests.engine.random_games import games

FROZEN = Path(__file__).with_name("frozen")
MODULES = {"engine": engine, "bots": bots}
GAMES, POSITIONS = 4, 12


def arguments(thing):
    """Each as [name, kind, whether it must be given]."""
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return []
    return [[one.name, one.kind.name, one.default is one.empty] for one in parameters]


def attributes(thing):
    """Every public attribute, all the way down. A method or a function is its arguments."""
    if isinstance(thing, msgspec.Struct) or dataclasses.is_dataclass(thing):
        return {name: attributes(getattr(thing, name)) for name in dir(thing) if not name.startswith("_")}
    if callable(thing):
        return {"()": len(arguments(thing))}
    if isinstance(thing, frozenset | set):
        return sorted(thing)
    if isinstance(thing, tuple | list | range):
        return [attributes(item) for item in thing]
    return thing


def position(turn, log, rng):
    state, seat = turn.before, rng.choice(turn.before.seats())
    seat = turn.command.actor if isinstance(turn.command.actor, int) else seat
    view = engine.view(state, seat)
    return {
        "state": engine.dump_state(state),
        "attributes": attributes(msgspec.structs.replace(state, history=())),
        "views": [[viewer, engine.view(state, viewer)] for viewer in (None, seat, engine.MODERATOR)],
        "log": (told := engine.log_for(seat, log, over=False)),
        "bot": bots.decide(view, told, Random(0)).commands,
    }


def record():
    recorded, rng = [], Random(0)
    for variant in engine.VARIANTS:
        for game in [one for one in games(variant, 12) if dict(one.end.settings).get("audio_meeting", True)][:GAMES]:
            chosen, log, turns = (
                rng.sample(range(len(game.turns)), min(POSITIONS, len(game.turns))),
                list(game.opening),
                [],
            )
            for number, turn in enumerate(game.turns):
                turns.append({"command": turn.command, "now": turn.now, "events": turn.events})
                if number == 0 or number in chosen:
                    turns[-1]["position"] = position(turn, log, rng)
                log += turn.events
            recorded.append({"name": game.name, "rules": attributes(engine.rules_of(game.end)), "turns": turns})
    return {
        "exports": {key: {name: arguments(getattr(m, name)) for name in m.__all__} for key, m in MODULES.items()},
        "variants": {key: attributes(variant) for key, variant in engine.VARIANTS.items()},
        "games": recorded,
    }


if __name__ == "__main__":
    text = json.dumps(msgspec.to_builtins(record()))
    with (FROZEN / f"{sys.argv[1]}.json.xz").open("xb") as file:
        file.write(lzma.compress(text.encode()))
