"""When a bot names its card, truly or not. An honest bot and a bluffer tell it the same way."""

from __future__ import annotations

from random import Random

from games.engine import Command

from .beliefs import Beliefs
from .clues import caught
from .lines import saying
from .voting import support

MOST_RESULTS = 3
BORROWS_A_CARD = 0.4
PLAYS_THE_FOOL = 0.5


def disclose(beliefs: Beliefs, rng: Random) -> list[Command]:
    me, record = beliefs.me, beliefs.record
    is_open = me.number in beliefs.claimants
    if me.number in record.roles and not is_open:
        return []
    if is_open and not me.investigates and not me.unseen(me.cast.investigators):
        # The card that it claimed is face up at another seat.
        return []
    if me.investigates and (is_open or _time_to_open(beliefs)):
        results = {seat: black for seat, black in me.checks().items() if seat not in record.results[me.number]}
    elif me.team and (is_open or rng.random() < _urge_to_bluff(beliefs)):
        results = _invent(beliefs, rng)
    elif me.wants_the_vote:
        if not is_open and not (record.news and me.unseen(me.cast.investigators)):
            return _claim_a_taken_card(beliefs, rng)
        results = _invent(beliefs, rng) if is_open or beliefs.claimants or rng.random() < PLAYS_THE_FOOL else {}
        if not results:
            return []
    else:
        return _name_another_card(beliefs, rng)
    first = sorted(results, key=lambda seat: (seat not in me.living, not results[seat]))[:MOST_RESULTS]
    lines = []
    if not is_open:
        lines.append(me.do("claim_role", option=me.role if me.investigates else me.unseen(me.cast.investigators)[0]))
    return lines + [me.do("claim_black" if results[seat] else "claim_red", seat) for seat in first]


def _name_another_card(beliefs: Beliefs, rng: Random) -> list[Command]:
    """A Doctor and the like come out to stop a vote or an impostor. An enemy in danger may borrow their card."""
    me, claimed = beliefs.me, set(beliefs.record.roles.values())
    cards = [card for card in me.cards if card in me.cast.helpers | me.cast.quiet_cards and me.unseen([card])]
    cornered = me.number in me.living and in_danger(beliefs)
    if seen := caught(me, beliefs.record):
        return [me.do("claim_role", option=me.role), saying(me.do("suspect", seen, option="check"), "suspect.seen")]
    # A card that a check takes for black is believed only if it says so before it is checked.
    misread = me.role in me.cast.check_finds and me.unseen(me.cast.investigators)
    friend_cornered = any(support(beliefs, seat) >= _enough_voices(beliefs) for seat in me.others if seat in me.friends)
    if me.role in cards and me.number in me.living and (misread or friend_cornered):
        return [me.do("claim_role", option=me.role)]
    if me.role in cards and (cornered or me.role in claimed):
        return [me.do("claim_role", option=me.role)]
    free = [card for card in cards if card not in claimed and me.cards.count(card) == 1]
    if free and cornered and me.role in me.cast.enemies and rng.random() < BORROWS_A_CARD:
        return [me.do("claim_role", option=rng.choice(free))]
    return []


def _claim_a_taken_card(beliefs: Beliefs, rng: Random) -> list[Command]:
    """To be voted out, a bot tells a lie that will be found out, as a black seat in trouble might."""
    me = beliefs.me
    single = [card for card in me.cards if me.cards.count(card) == 1 and card in me.cast.helpers | me.cast.quiet_cards]
    if not single or me.number not in me.living or rng.random() >= PLAYS_THE_FOOL:
        return []
    taken = [card for card in single if card in (*beliefs.record.roles.values(), *me.shown.values())]
    return [me.do("claim_role", option=rng.choice(taken or single))]


def _enough_voices(beliefs: Beliefs) -> float:
    return max(1.2, len(beliefs.me.living) / 6)


def in_danger(beliefs: Beliefs) -> bool:
    me = beliefs.me
    return me.step["kind"] == "tie_speech" or support(beliefs, me.number) >= _enough_voices(beliefs)


def _time_to_open(beliefs: Beliefs) -> bool:
    me = beliefs.me
    useful = [black for seat, black in me.checks().items() if seat in me.living]
    if any(useful) or beliefs.claimants or me.number not in me.living or in_danger(beliefs):
        return True
    return len(useful) >= 3 or (bool(useful) and len(me.living) <= 2 * me.black_cards + 1)


def _urge_to_bluff(beliefs: Beliefs) -> float:
    me, record = beliefs.me, beliefs.record
    if not me.unseen(me.cast.investigators):
        return 0
    if not record.news or any(seat in me.team for seat in beliefs.claimants):
        return 0
    # A rival who was shot at night has been proved right.
    if any(seat in record.killed for seat in beliefs.claimants):
        return 0
    if any(record.results[seat].get(me.number) for seat in beliefs.claimants):
        return me.skill.bluffs_when_caught
    exposed = any(record.results[seat].get(partner) for seat in beliefs.claimants for partner in me.partners)
    if exposed and me.skill.bluffs_for_a_partner:
        return me.skill.bluffs_for_a_partner
    if me.one_vote_from_winning() or in_danger(beliefs) or me.number not in me.living:
        return me.skill.bluffs_to_finish
    return me.skill.bluffs_unprovoked


def _invent(beliefs: Beliefs, rng: Random) -> dict[int, bool]:
    """One result for each night not yet accounted for, with no more black ones than the deck allows."""
    me, record = beliefs.me, beliefs.record
    told = record.results[me.number]
    findable = sum(card in me.cast.check_finds for card in me.cards)
    found = {seat for seat, black in told.items() if black}
    found |= {seat for seat, role in me.shown.items() if role in me.cast.check_finds}
    unchecked = [seat for seat in me.others if seat not in told]
    rng.shuffle(unchecked)
    against = {seat: sum(record.acts.get((me.number, seat), {}).values()) for seat in unchecked}
    results = {}
    for _ in range(min(len(record.news) - len(told), len(unchecked))):
        victims = [seat for seat in unchecked if seat not in me.team]
        accuse = victims and len(found) < findable and not found.intersection(me.living) and rng.random() < 0.8
        # The result has to fit what it has said and how it has voted. A rival is the last seat that it would clear.
        if accuse:
            seat = max(victims, key=lambda seat: (against[seat] >= 0, support(beliefs, seat)))
        else:
            seat = min(unchecked, key=lambda seat: (seat in beliefs.claimants, against[seat] > 0))
        results[seat] = bool(accuse)
        unchecked.remove(seat)
        if accuse:
            found.add(seat)
    return results
