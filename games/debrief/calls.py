"""One seat's votes and opinions, held against the cards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from games.bots.record import Told

from .finished import Finished


@dataclass(frozen=True, slots=True)
class Call:
    round: int
    kind: str
    """vote, nomination, suspect, trust or best_move."""
    target: int | None
    """None is a vote for no one, which is neither right nor wrong."""
    right: bool | None


def calls_of(game: Finished, seat: int) -> list[Call]:
    """In order, and each once a day.

    A seat that knew its team was not guessing, so only its votes count: they are right if they spared that team.
    """
    knew = game.knew_team(seat)
    calls = []
    for told in game.public_log:
        for kind, target in _made(told, seat):
            if knew and kind != "vote":
                continue
            if target is None:
                right = None
            elif knew:
                right = game.team(target) != game.team(seat)
            else:
                right = (target != seat and game.is_enemy(target)) != (kind == "trust")
            calls.append(Call(told["round"], kind, target, right))
    return list(dict.fromkeys(calls))


def _made(told: Told, seat: int) -> Iterator[tuple[str, int | None]]:
    kind = told["kind"]
    if kind == "ballot" and seat not in told["not_cast"]:
        yield from (("vote", line["candidate"]) for line in told["tally"] if seat in line["voters"])
        if seat in told.get("no_one", {}).get("voters", ()):
            yield "vote", None
    elif told.get("seat") != seat:
        return
    elif kind == "nomination":
        yield kind, told["target"]
    elif kind == "best_move":
        yield from ((kind, target) for target in told["targets"])
    elif kind == "claim" and told["verb"] in ("suspect", "trust"):
        yield told["verb"], told["targets"][0]
