"""What an editor needs to know of a deck of a host's own making."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from .effects import Bomb, Shoot
from .refusal import Refusal
from .roles import role_of
from .rules import Rules, Variant
from .variants import setup_for


def player_counts(variant: Variant) -> range:
    moderators = variant.moderator_counts()
    return range(variant.people[0] - moderators[-1], variant.people[-1] - moderators[0] + 1)


def fewest_players(variant: Variant, named: Sequence[str]) -> int:
    """The smallest table at which plain cards can complete these, or a refusal that says why there is none."""
    counts, special = player_counts(variant), _special(variant, named)
    if len(special) > counts[-1]:
        raise Refusal("too_many_cards", cards=len(special), most=counts[-1])
    black = sum(role_of(card).side.team.knows_each_other for card in special)
    fewest = min(max(counts[0], len(special), 2 * black + 1), counts[-1])
    if variant.check_own_deck:
        variant.check_own_deck(_filled(variant, special, fewest))
    return fewest


def filled_deck(variant: Variant, named: Sequence[str], players: int) -> tuple[str, ...]:
    """The named cards, and a plain one for each seat that is left, or a refusal that names the cause."""
    fewest, most = fewest_players(variant, named), player_counts(variant)[-1]
    if players < fewest:
        raise Refusal("too_few_for_deck", least=fewest, count=players)
    if players > most:
        raise Refusal("too_many_people", most=most, count=players)
    return _filled(variant, _special(variant, named), players)


def _special(variant: Variant, named: Iterable[str]) -> tuple[str, ...]:
    return tuple(card for card in named if card != variant.roles[0])


def _filled(variant: Variant, special: tuple[str, ...], players: int) -> tuple[str, ...]:
    return (variant.roles[0],) * (players - len(special)) + special


def first_night_could_decide(variant: Variant, settings: Mapping[str, object], deck: Sequence[str]) -> bool:
    """Whether some choice of shots, bombs and revenge ends the game before anyone has spoken."""
    rules = setup_for(variant, variant.complete(settings), deck)
    if rules.night.meeting_first:
        return False
    table = _Table(rules, dict(enumerate(deck, 1)))
    nights: set[frozenset[int]] = {frozenset()}
    for ability in rules.night.abilities:
        owners = [seat for seat, card in table.cards.items() if card in ability.roles]
        if not (owners and (ability.effect(Shoot) or ability.effect(Bomb))):
            continue
        others = [seat for seat in table.cards if seat not in owners]
        if ability.effect(Bomb):
            nights |= {dead | {seat, *owners} for dead in nights for seat in table.victims(dead, others)}
        else:
            unarmoured = [seat for seat in others if not rules.card[table.cards[seat]].vests]
            nights |= {dead | {seat} for dead in nights for seat in table.victims(dead, unarmoured)}
    return any(rules.winner(table.without(dead)) for night in nights for dead in table.after_revenge(night))


@dataclass(frozen=True)
class _Table:
    rules: Rules
    cards: dict[int, str]

    def living_cards(self) -> dict[int, str]:
        return self.cards

    def without(self, dead: Collection[int]) -> _Table:
        return _Table(self.rules, {seat: card for seat, card in self.cards.items() if seat not in dead})

    def victims(self, dead: Collection[int], among: Iterable[int]) -> Iterable[int]:
        """One living seat for each kind of death that makes a difference to who wins."""
        return {self._kind(self.cards[seat]): seat for seat in among if seat not in dead}.values()

    def _kind(self, key: str) -> object:
        card = self.rules.card[key]
        kills = any(power.ability.effect(Shoot) or power.ability.effect(Bomb) for power in role_of(key).powers)
        return key if kills or card.avenges or card.vests else (card.team,)

    def after_revenge(self, dead: frozenset[int]) -> Iterator[frozenset[int]]:
        yield dead
        if any(self.rules.card[self.cards[seat]].avenges for seat in dead):
            yield from (dead | {seat} for seat in self.victims(dead, self.cards))
