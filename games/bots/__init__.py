"""Players that get one seat's view and log, and return commands."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import Any

from games.engine import Command, View

MOVES = ("pick", "shoot", "check", "heal", "block", "hunch", "vote", "nominate")


@dataclass(frozen=True, slots=True)
class Turn:
    commands: list[Command] = field(default_factory=list)
    again: float | None = None


def delay(view: View, rng: Random) -> float | None:
    verbs = {action["verb"] for action in view["mine"]["actions"]}
    return rng.uniform(1, 3) if verbs & {"pass", *MOVES} and not view["mine"]["choice"] else None


def decide(view: View, log: list[dict[str, Any]], rng: Random) -> Turn:
    mine = view["mine"]
    actions = {action["verb"]: action for action in mine["actions"]}
    friends = {mine["seat"], *(seat for seat, _ in mine["team"])}
    commands = []
    for verb in MOVES:
        if targets := actions.get(verb, {}).get("targets"):
            others = [seat for seat in targets if seat not in friends] or targets
            commands.append(Command(mine["seat"], verb, others[0] if verb == "shoot" else rng.choice(others)))
    if "pass" in actions:
        commands.append(Command(mine["seat"], "pass"))
    return Turn(commands)
