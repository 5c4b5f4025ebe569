"""What some tables allow by day: asking for the vote, voting for no one, turning a card up, and revenge."""

from __future__ import annotations

from random import Random

from games.engine import Command

from .beliefs import Beliefs
from .disclosure import in_danger
from .voting import ballot_choice, most_wanted

WORTH_A_LAST_CHANCE = 0.45


def reveal(beliefs: Beliefs) -> list[Command]:
    """A card that is up draws the next shot, so it waits for a threat, an impostor or a vote that may be the last."""
    me = beliefs.me
    if "reveal" not in me.actions:
        return []
    impostor = any(card == me.role and seat != me.number for seat, card in beliefs.record.roles.items())
    return [me.do("reveal")] if in_danger(beliefs) or impostor or _mistakes_to_spare(beliefs) <= 1 else []


def _mistakes_to_spare(beliefs: Beliefs) -> int:
    """How many more red players can go out, beyond tonight's victim, before the black team are as many as the rest."""
    me = beliefs.me
    black = max(1, round(sum(beliefs.black[seat] for seat in me.living)))
    return len(me.living) - 2 * black - 2


def ask_for_the_vote(beliefs: Beliefs, *, has_spoken: bool) -> list[Command]:
    """It joins anyone who asks. It is the first only when everyone with a voice has named a suspect.

    A bot cannot hear a microphone, so this never cuts short a person who is talking aloud or has yet to speak.
    """
    me = beliefs.me
    if "ask_vote" not in me.actions or me.number in me.step["asked"]:
        return []
    all_heard = all(seat in beliefs.record.intents or seat in me.silenced for seat in me.living)
    return [me.do("ask_vote")] if me.step["asked"] or (has_spoken and all_heard) else []


def vote(beliefs: Beliefs, rng: Random) -> Command:
    """Where a wrong vote would lose the game and a day without one would not, the town waits for another night."""
    me, seat = beliefs.me, ballot_choice(beliefs, rng)
    plays_for_the_town = me.role not in me.cast.enemies and not me.wants_the_vote
    if seat and me.rules.vote.for_no_one and plays_for_the_town and not _mistakes_to_spare(beliefs):
        last_night = beliefs.record.dead_by_night.get(me.step["round"])
        if last_night and beliefs.danger[seat] < WORTH_A_LAST_CHANCE:
            return me.do("vote")
    return me.do("vote", seat)


def revenge(beliefs: Beliefs, rng: Random) -> Command:
    """It is the town's only kill that no black player has a vote in, so it is taken unless the seat looks clean."""
    me = beliefs.me
    seat = most_wanted(beliefs, me.targets("revenge"), rng) if me.targets("revenge") else None
    return me.do("revenge", seat if seat and beliefs.danger[seat] > beliefs.prior / 2 else None)
