"""What the night's moves come to. This changes nothing, so a moderator can see it before it is announced."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from .abilities import Ability
from .chance import draw
from .effects import PHASES, Act, Block, Finding, Protect, Question, Shoot, Tonight
from .rules import Night, Rules
from .state import Answer, Move, State
from .variants import rules_of

Choices = list[tuple[Ability, list[Move]]]
"""Each ability that something may come of tonight, with its moves in the order made."""


class Shot(Struct, frozen=True):
    side: str
    target: int
    blind: bool


class NightOutcome(Struct, frozen=True):
    dead: tuple[int, ...]
    news: tuple[tuple[int, str], ...]
    shots: tuple[Shot, ...]
    blocked: tuple[int, ...]
    saved: tuple[int, ...]
    immune: tuple[int, ...]
    answers: tuple[Answer, ...]
    """Those that have not been signalled."""
    vested: tuple[int, ...]
    worked: tuple[Act, ...]
    """The acts that blocked someone, saved a life or took a shot."""
    fired: tuple[Act, ...]
    """The act behind each of `shots`."""
    silenced: tuple[int, ...] = ()
    """Those who live to feel it."""


def resolve_night(state: State) -> NightOutcome:
    rules = rules_of(state)
    night = rules.night
    tonight = Tonight(tuple([player.role for player in state.players]), _shielded(state, rules))
    choices = _choices(state, night)
    blocks = [(a, act) for a, moves in choices if a.effect(Block) for act in _acts(state, a, moves, ())]
    _run(tonight, PHASES[:1], blocks)
    acts = blocks + [
        (a, act) for a, moves in choices if not a.effect(Block) for act in _acts(state, a, moves, tonight.blocked)
    ]
    tonight.visits = [act for _, act in acts]
    _run(tonight, PHASES[1:-1], acts)
    fired = [(ability, act) for ability, act in acts if ability.effect(Shoot)]

    dead, saved, spent = tonight.dead(), tonight.saved(), tonight.shields_spent()
    immune = {seat for seat in spent if state.player(seat).immunity == "held"}
    news = dict.fromkeys(dead, "killed")
    if night.detailed_news:
        news |= {seat: "crossfire" for seat in dead if tonight.hits[seat] > 1} | dict.fromkeys(saved, "attempt")
    heals = [act for ability, act in acts if act.target in saved and ability.effect(Protect)]
    return NightOutcome(
        dead=tuple(sorted(dead)),
        news=tuple(sorted(news.items())),
        shots=tuple([Shot(rules.card[a.cards[0]].team, act.target, act.source is None) for a, act in fired]),
        blocked=tuple(sorted(tonight.blocked)),
        saved=tuple(sorted(saved)),
        immune=tuple(sorted(immune)),
        answers=tuple(sorted(_learn(state, night, tonight, choices), key=lambda answer: answer.seat)),
        vested=tuple(sorted(spent - immune)),
        worked=tuple(dict.fromkeys([*(act for _, act in blocks), *tonight.intercepted, *heals])),
        fired=tuple([act for _, act in fired]),
        silenced=tuple(sorted(tonight.silenced - dead)),
    )


def _shielded(state: State, rules: Rules) -> set[int]:
    players = enumerate(state.players, 1)
    return {seat for seat, p in players if p.immunity == "held" or p.vests_spent < rules.card[p.role].vests}


def _run(tonight: Tonight, phases: Sequence[str], acts: list[tuple[Ability, Act]]) -> None:
    due = [(effect, act) for ability, act in acts for effect in ability.effects if effect.phase in phases]
    for effect, act in sorted(due, key=lambda pair: phases.index(pair[0].phase)):
        effect.apply(tonight, act)


def _choices(state: State, night: Night) -> Choices:
    made = [(night.ability(state.player(move.seat).role, move.verb), move) for move in state.moves]
    every = [(ability, [move for used, move in made if used is ability]) for ability in night.abilities]
    return [(ability, moves) for ability, moves in every if moves or _can_go_blind(night, ability)]


def _can_go_blind(night: Night, ability: Ability) -> bool:
    return night.blind_shots and (shot := ability.effect(Shoot)) is not None and shot.must_fire


def _acts(state: State, ability: Ability, moves: list[Move], blocked: Collection[int]) -> Iterator[Act]:
    """What comes of an ability's choices: an act for each owner, or one for a whole team."""
    rules, owners = rules_of(state), state.living_with(ability.roles)
    for group in [owners] if ability.team and owners else [(seat,) for seat in owners]:
        standing = [move for move in moves if move.seat in group and move.seat not in blocked]
        if ability.team:
            target = rules.night.team_target(state, moves, ability, blocked)
        else:
            target = standing[0].target if standing else None
        if _can_go_blind(rules.night, ability) and (target is None or any(seat in blocked for seat in group)):
            side = rules.card[ability.cards[0]].team
            others = [seat for seat in state.living() if seat not in group]
            yield Act(None, ability.verb, draw(state.seed, f"{side}-shot:{state.round}", others))
        elif target is not None and state.is_alive(target):
            yield Act([move.seat for move in standing if move.target == target][-1], ability.verb, target)


def _learn(state: State, night: Night, tonight: Tonight, choices: Choices) -> Iterator[Answer]:
    for ability, moves in choices:
        if (question := ability.effect(Question)) is None:
            continue
        for move in moves:
            if move.target is None or (move.seat in state.signalled and _is_signalled(night, ability)):
                continue
            act = Act(move.seat, move.verb, move.target)
            result: Finding = None
            if act in tonight.visits:
                result = question.answer(tonight, act)
            elif move.seat not in tonight.blocked and not state.is_alive(move.target):
                result = question.if_target_gone
            yield Answer(state.round, move.seat, move.verb, move.target, result)


def _is_signalled(night: Night, ability: Ability) -> bool:
    return any(step.signalled and ability in step.abilities for step in night.steps)
