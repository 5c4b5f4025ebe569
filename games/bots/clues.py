"""What the nights have shown a seat besides checks: who visited the dead, and who was held when nobody died."""

from __future__ import annotations

from collections import defaultdict

from games.engine.effects import Block, Protect, Track, Watch

from .record import Record
from .seat import Seat

# Each multiplies the odds that a seat is black.
AT_THE_SCENE, TWO_VISITS, STAYED_HOME = 12.0, 100.0, 0.7
HELD_ON_A_QUIET_NIGHT, SAVED_ON_A_QUIET_NIGHT = 3.0, 0.3
NAMED_BY_A_WITNESS, NOT_OF_MY_KIND = 5.0, 200.0


def sightings(me: Seat, record: Record) -> dict[int, float]:
    """From this seat's own answers about visits."""
    odds: dict[int, float] = defaultdict(lambda: 1.0)
    for told in me.mine["answers"]:
        ability, seats = me.rules.night.ability(me.role, told["verb"]), told["result"]
        if ability is None or not isinstance(seats, list | tuple):
            continue
        dead = record.dead_by_night.get(told["round"], ())
        if ability.effect(Track):
            # Only a black card with an action of its own goes to two places.
            odds[told["target"]] *= (
                TWO_VISITS
                if len(seats) > 1
                else AT_THE_SCENE
                if set(seats) & set(dead)
                else 1
                if seats
                else STAYED_HOME
            )
        elif ability.effect(Watch) and told["target"] in dead:
            for visitor in seats:
                odds[visitor] *= TWO_VISITS if len(seats) == 1 else AT_THE_SCENE / len(seats)
    return odds


def caught(me: Seat, record: Record) -> int | None:
    """The living seat that this one has seen at a killing."""
    odds = {seat: value for seat, value in sightings(me, record).items() if seat in me.others and value >= AT_THE_SCENE}
    return max(odds, key=odds.__getitem__, default=None)


def clues(me: Seat, record: Record) -> dict[int, float]:
    odds = defaultdict(lambda: 1.0, sightings(me, record))
    # A black seat's cover leaves out what its own nights have shown. So does anyone's, where a shot may be a miss.
    for (night, verb), target in record.own_choices.items() if not me.team and me.rules.night.changeable else ():
        ability = me.rules.night.ability(me.role, verb)
        if ability and target and record.dead_by_night.get(night) == []:
            if ability.effect(Block):
                odds[target] *= HELD_ON_A_QUIET_NIGHT / (2 if ability.effect(Protect) else 1)
            elif ability.effect(Protect):
                odds[target] *= SAVED_ON_A_QUIET_NIGHT
    claims = list(record.roles.values())
    for witness, target in record.testimony.items():
        card = record.roles.get(witness, "")
        believed = me.shown.get(witness, card if claims.count(card) == 1 and me.unseen([card]) else None) == card
        if believed and card in me.cast.witnesses and card != me.role:
            odds[target] *= NAMED_BY_A_WITNESS
    for seat, card in record.roles.items():
        if me.friends and card == me.role and seat not in me.friends:
            odds[seat] *= NOT_OF_MY_KIND
    return odds
