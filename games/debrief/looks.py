"""How likely each seat looked to be black, day by day: the bots' reckoning, by someone with no seat.

Nothing here is given a secret. It gets the spectators' log, and the deck in alphabetical order.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from games.bots.beliefs import Beliefs
from games.bots.record import Log, Record
from games.bots.seat import Seat
from games.engine import Rules, View

NO_SEAT = 0


@dataclass(frozen=True, slots=True)
class Look:
    round: int
    chances: dict[int, float]
    """For each seat that was still in the game."""


def looks_by_day(public_log: Log, cards: Sequence[str], rules: Rules) -> list[Look]:
    """Each day is taken once its votes are in, and before anyone's going out could turn a card up or end the game."""
    ends: dict[int, int] = {}
    decided = set()
    for index, told in enumerate(public_log):
        if told["phase"] == "day" and told["round"] not in decided:
            if told["kind"] in ("speech", "claim", "nomination", "no_vote", "reveal", "ballot", "verdict"):
                ends[told["round"]] = index + 1
            if told["kind"] == "verdict":
                decided.add(told["round"])
    return [Look(day, _chances(public_log[:end], cards, rules)) for day, end in ends.items()]


def _chances(log: Log, cards: Sequence[str], rules: Rules) -> dict[int, float]:
    onlooker = _onlooker(log, cards, rules)
    black = Beliefs(onlooker, Record(onlooker, log)).black
    if not any(black.values()):
        # The bots rule out a table at which the black team are half of the living. Some games go on from there.
        known = {seat: float(card in onlooker.cast.black) for seat, card in onlooker.shown.items()}
        share = (onlooker.black_cards - sum(known.values())) / max(1, len(cards) - len(known))
        black = dict.fromkeys(onlooker.seats, share) | known
    return {seat: black[seat] for seat in onlooker.living}


def _onlooker(log: Log, cards: Sequence[str], rules: Rules) -> Seat:
    out = {told["seat"]: told["how"] for told in log if told["kind"] == "out"}
    shown = {told["seat"]: told["role"] for told in log if told["kind"] in ("revealed", "reveal")}
    view = {
        "game": {"cards": list(cards), "moderated": False, "setup": rules.plain},
        "step": {"round": log[-1]["round"], "phase": "day", "kind": "vote_review", "seat": None, "nominations": []},
        "seats": [{"seat": seat, "out": out.get(seat), "role": shown.get(seat)} for seat in range(1, len(cards) + 1)],
        "mine": {"seat": NO_SEAT, "role": None, "team": [], "answers": [], "actions": [], "choice": None},
    }
    return Seat(cast(View, view))
