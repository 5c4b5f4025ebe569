"""Whom a bot wants out."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from random import Random

from .beliefs import Beliefs

# As (how far it follows the table, how far it follows a whim). Bots speak their own minds, and close ranks to vote.
SPEAKING, VOTING = (0.04, 0.08), (0.13, 0.04)
KEEPS_ITS_WORD = 0.1
BACKS_A_PARTNER = 0.4


def support(beliefs: Beliefs, seat: int) -> float:
    """The voices for putting a seat out today, each counted as far as it is trusted."""
    me = beliefs.me
    return sum(
        1 - beliefs.black[by] for by, target in beliefs.record.intents.items() if target == seat and by in me.others
    )


def _closes_ranks(beliefs: Beliefs) -> bool:
    """Voting as a bloc shows a team up. It is kept for the winning vote, and for a town too scattered to notice."""
    me = beliefs.me
    named = [target for by, target in beliefs.record.intents.items() if by not in me.team]
    return me.one_vote_from_winning() or len(set(named)) == len(named) >= 2


def most_wanted(beliefs: Beliefs, seats: Sequence[int], rng: Random) -> int:
    """A split town loses to three votes cast together, so every bot leans towards the seats already named."""
    me, intents = beliefs.me, beliefs.record.intents
    follows, whim = VOTING if "vote" in me.actions else SPEAKING
    backing = BACKS_A_PARTNER if _closes_ranks(beliefs) else 0
    follows, whim = follows * me.skill.follows, whim * me.skill.whim

    def wish(seat: int) -> float:
        if seat == me.number:
            return -10
        danger = beliefs.danger[seat]
        if me.wants_the_vote:
            # Going after whoever the town trusts looks black, and leaves its suspects' votes to be split.
            return -danger - follows * support(beliefs, seat) + rng.gauss(0, whim)
        value = danger + follows * sqrt(support(beliefs, seat)) * min(1, danger / beliefs.prior)
        value += KEEPS_ITS_WORD * (intents.get(me.number) == seat) + rng.gauss(0, whim)
        if seat in me.partners:
            # A partner who is lost anyway is given up: standing by them would point at the rest of the team.
            return value - (5 if me.one_vote_from_winning() else me.skill.covers_a_partner)
        return value + backing * sum(intents.get(partner) == seat for partner in me.partners)

    return max(seats, key=wish)


def ballot_choice(beliefs: Beliefs, rng: Random) -> int | None:
    """Where the rules let it abstain, a bot does so sooner than vote for itself or for a seat that it trusts."""
    me = beliefs.me
    seat = most_wanted(beliefs, me.targets("vote"), rng)
    trusted = beliefs.danger.get(seat, 0) < beliefs.prior / 4 and not (me.one_vote_from_winning() or me.wants_the_vote)
    return None if me.actions["vote"].get("no_one") and (trusted or seat == me.number) else seat


def most_suspected(beliefs: Beliefs, count: int, rng: Random) -> list[int]:
    left, named = list(beliefs.me.others), []
    for _ in range(count):
        named.append(most_wanted(beliefs, left, rng))
        left.remove(named[-1])
    return named


def wants_lift(beliefs: Beliefs) -> bool:
    me = beliefs.me
    tied = me.step["candidates"]
    if me.number in tied or any(seat in me.partners for seat in tied):
        return False
    if me.one_vote_from_winning():
        return True
    average = sum(beliefs.danger.values()) / len(beliefs.danger)
    return bool(sum(beliefs.danger[seat] for seat in tied) / len(tied) > average + 0.05)
