"""A finished game, from its events and result rows alone, so that no later change of the rules can rewrite it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from accounts.models import User
from games import engine
from games.engine import Event
from games.models import Game

from .privacy import games_open_to


def finished_game(game_id: int, user: User | None) -> Game | None:
    """None while it runs, and for a private game unless the person was at the table when it was dealt."""
    return games_open_to(user).filter(pk=game_id).first()


@dataclass
class Deal:
    commitment: str
    seed: str
    deck: list[str]
    """The cards as they follow from the seed, worked out afresh."""
    taken_by: list[int]
    seed_matches: bool
    cards_match: bool
    by_hand: bool = False
    """The moderator dealt real cards, so the seed says nothing of them."""
    chosen: tuple[int, ...] = ()
    """The seats that were handed a card by its face, and did not take one unseen."""

    @property
    def cards(self) -> list[tuple[str, int]]:
        return list(zip(self.deck, self.taken_by, strict=True))


def check_deal(events: list[Event]) -> Deal:
    once = {event.kind: event.data for event in events}
    seed, roles = once["result"]["seed"], once["result"]["roles"]
    holders = {event.data["card"]: event.data["seat"] for event in events if event.kind == "card"}
    deck, taken_by = list(engine.shuffled(seed, roles)), [holders[card] for card in sorted(holders)]
    return Deal(
        commitment=once["start"]["commitment"],
        seed=seed,
        deck=deck,
        taken_by=taken_by,
        seed_matches=engine.commitment(seed) == once["start"]["commitment"],
        cards_match=deck == [roles[seat - 1] for seat in taken_by],
        by_hand="by_hand" in once["start"],
        chosen=tuple(once["start"].get("chosen", ())),
    )


@dataclass
class VoteColumn:
    round: int
    kind: str
    """ballot, revote, hands or lift."""
    choices: dict[int, int | bool]
    """For each voter a candidate, which is 0 for no one, or in a lift whether they said yes."""
    by_default: list[int]
    tally: list[dict[str, Any]]
    lift_hands: int | None = None


def vote_columns(events: list[Event]) -> list[VoteColumn]:
    columns, out = [], set()
    seats = next(event.data["seats"] for event in events if event.kind == "start")
    for event in events:
        data = event.data
        if event.kind == "out":
            out.add(data["seat"])
        elif event.kind == "ballot":
            kind = "hands" if data["hands"] else "revote" if data["number"] > 1 else "ballot"
            tally = [*data["tally"], {**data["no_one"], "candidate": 0}] if "no_one" in data else data["tally"]
            choices = {voter: line["candidate"] for line in tally for voter in line["voters"]}
            by_default = [seat for seat in data["not_cast"] if seat in choices]
            columns.append(VoteColumn(event.round, kind, choices, by_default, tally))
        elif event.kind == "lift" and "hands" in data:
            columns.append(VoteColumn(event.round, "lift", {}, [], [], data["hands"]))
        elif event.kind == "lift":
            said: dict[int, int | bool] = {seat: seat in data["yes"] for seat in range(1, seats + 1) if seat not in out}
            columns.append(VoteColumn(event.round, "lift", said, [], []))
    return columns
