"""Putting a setup together from the registry's roles."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..abilities import NO_LIMITS, Ability, Limits
from ..effects import AnyEffect, Check, Question
from ..playable import check_playable
from ..refusal import Refusal
from ..roles import SIDES, role_of
from ..rules import NightStep, Rules
from ..teams import Card

ANY_WAY_OUT = frozenset({"killed", "voted", "left", "fouls", "removed"})
STEP_SECONDS = 15
NOT_AT_THE_TEAM = Limits(own_seat=0, teammates=False)


def cards(**counts: int) -> tuple[str, ...]:
    return tuple(role for role, count in counts.items() for _ in range(count))


def abilities(role: str, limits: Limits = NO_LIMITS, *, also: tuple[AnyEffect, ...] = ()) -> tuple[Ability, ...]:
    """A role's own abilities, within a variant's limits as well as theirs."""
    own = [power.ability for power in role_of(role).powers]
    return tuple(replace(a, cards=(role,), limits=a.limits.tightened(limits), effects=(*a.effects, *also)) for a in own)


def team_abilities(side: str, limits: Limits = NO_LIMITS) -> tuple[Ability, ...]:
    shared = [power.ability for power in SIDES[side].powers]
    return tuple(replace(ability, team=side, limits=ability.limits.tightened(limits)) for ability in shared)


def wake(role: str, limits: Limits = NO_LIMITS, *, signalled: bool = False) -> NightStep:
    """A step for one role alone."""
    return NightStep(role, STEP_SECONDS, abilities(role, limits), signalled=signalled)


def with_roles(rules: Rules, roles: Iterable[str]) -> Rules:
    """Rules in which these roles play, checked. What the rules already say of a card or a team stands.

    A role that no step names joins the night's only step, or else gets one of its own.
    """
    known = {card.key: card for card in rules.cards}
    added = [role_of(key) for key in dict.fromkeys(roles)]
    deck = tuple(({role.key: role.card for role in added} | known).values())
    teams = {role.side.team.key: role.side.team for role in added} | {team.key: team for team in rules.teams}
    steps = list(rules.night.steps)
    for role in added:
        side, named = role.side.team.key, [ability for step in steps for ability in step.abilities]
        if not any(ability.team == side for ability in named):
            _give_a_turn(steps, side, team_abilities(side))
        if not any(role.key in ability.cards for ability in named if not ability.team):
            _give_a_turn(steps, role.key, abilities(role.key))
    night = replace(
        rules.night,
        steps=tuple(replace(step, abilities=tuple(_fitted(a, deck) for a in step.abilities)) for step in steps),
        leaders=tuple(sorted({*rules.night.leaders, *(role.key for role in added if role.leads)})),
    )
    in_order = tuple(teams[key] for key in dict.fromkeys([*SIDES, *teams]) if key in teams)
    complete = replace(rules, night=night, cards=deck, teams=in_order)
    check_playable(complete)
    return complete


def _give_a_turn(steps: list[NightStep], key: str, own: tuple[Ability, ...]) -> None:
    if not own:
        return
    if len(steps) == 1:
        steps[0] = replace(steps[0], abilities=(*steps[0].abilities, *own))
        return
    questions = [question for ability in own if (question := ability.effect(Question))]
    signalled = any(step.signalled for step in steps) and bool(questions) and all(one.early for one in questions)
    first = any(ability.sways_answers for ability in own)
    steps.insert(0 if first else len(steps), NightStep(key, STEP_SECONDS, own, signalled=signalled and not first))


def _fitted(ability: Ability, deck: Sequence[Card]) -> Ability:
    """An ability with the cards that have it, and the cards that its check finds."""

    def found(check: Check) -> Check:
        if check.side:
            return replace(check, finds=tuple(c.key for c in deck if (c.reads_as or c.team) == check.side))
        # What the role's own file seeks may have joined the game since this ability did.
        own = [power.ability for card in ability.cards for power in role_of(card).powers]
        sought = set(check.finds).union(*(one.finds for one in own if one.verb == ability.verb))
        return replace(check, finds=tuple(card.key for card in deck if card.key in sought))

    return replace(
        ability,
        cards=tuple(card.key for card in deck if card.team == ability.team) if ability.team else ability.cards,
        effects=tuple(found(effect) if isinstance(effect, Check) else effect for effect in ability.effects),
    )


def check_deck(deck: Sequence[str], *, or_else: str | None = None) -> None:
    """The counts that every deck of a host's own making must keep to. The card `or_else` can stand in for the black."""
    for role in map(role_of, dict.fromkeys(deck)):
        count = deck.count(role.key)
        if role.most == 1 < count:
            raise Refusal("one_of_each", role=role.key)
        if count < role.fewest:
            raise Refusal("too_few_of_card", role=role.key, count=count, least=role.fewest)
        if count > (role.most or count):
            raise Refusal("card_count", role=role.key, count=count)
    black = sum(role_of(card).side.team.knows_each_other for card in deck)
    if not black and or_else not in deck:
        raise Refusal("no_killer", role=or_else) if or_else else Refusal("no_black_card")
    if black >= len(deck) - black:
        raise Refusal("too_many_black", black=black, others=len(deck) - black)
