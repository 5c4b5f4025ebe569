"""What the night's moves come to. This changes nothing, so a moderator can see it before it is announced."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from msgspec import Struct

from .abilities import Ability
from .chance import draw
from .effects import PHASES, Act, Block, Finding, Protect, Question, Shoot, Tonight
from .rules import Night, Rules
from .state import Answer, Move, State
from .variants import rules_of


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
    blocks = [(a, act) for a in night.abilities if a.effect(Block) for act in _acts(state, night, a, ())]
    _run(tonight, "block", blocks)
    others = [
        (a, act) for a in night.abilities if not a.effect(Block) for act in _acts(state, night, a, tonight.blocked)
    ]
    acts = blocks + others
    tonight.visits = [act for _, act in acts]
    for phase in PHASES[1:-1]:
        _run(tonight, phase, acts)

    dead, saved, spent = tonight.dead(), tonight.saved(), tonight.shields_spent()
    immune = {seat for seat in spent if state.player(seat).immunity == "held"}
    news = dict.fromkeys(dead, "killed")
    if night.detailed_news:
        news |= {seat: "crossfire" for seat in dead if tonight.hits[seat] > 1} | dict.fromkeys(saved, "attempt")
    heals = [act for ability, act in acts if ability.effect(Protect) and act.target in saved]
    return NightOutcome(
        dead=tuple(sorted(dead)),
        news=tuple(sorted(news.items())),
        shots=tuple(
            Shot(rules.card[ability.cards[0]].team, act.target, act.source is None)
            for ability, act in acts
            if ability.effect(Shoot)
        ),
        blocked=tuple(sorted(tonight.blocked)),
        saved=tuple(sorted(saved)),
        immune=tuple(sorted(immune)),
        answers=tuple(sorted(_learn(state, night, tonight), key=lambda answer: answer.seat)),
        vested=tuple(sorted(spent - immune)),
        worked=tuple(dict.fromkeys([*(act for _, act in blocks), *tonight.intercepted, *heals])),
        fired=tuple(act for ability, act in acts if ability.effect(Shoot)),
        silenced=tuple(sorted(tonight.silenced - dead)),
    )


def _shielded(state: State, rules: Rules) -> set[int]:
    players = enumerate(state.players, 1)
    return {seat for seat, p in players if p.immunity == "held" or p.vests_spent < rules.card[p.role].vests}


def _run(tonight: Tonight, phase: str, acts: list[tuple[Ability, Act]]) -> None:
    for ability, act in acts:
        for effect in ability.effects:
            if effect.phase == phase:
                effect.apply(tonight, act)


def _moves(state: State, ability: Ability) -> list[Move]:
    return [move for move in state.moves if move.verb == ability.verb and state.player(move.seat).role in ability.roles]


def _acts(state: State, night: Night, ability: Ability, blocked: Collection[int]) -> Iterator[Act]:
    """What comes of an ability's choices: an act for each owner, or one for a whole team."""
    owners, moves = state.living_with(ability.roles), _moves(state, ability)
    for group in [owners] if ability.team and owners else [(seat,) for seat in owners]:
        standing = [move for move in moves if move.seat in group and move.seat not in blocked]
        if ability.team:
            target = night.team_target(state, moves, ability, blocked)
        else:
            target = standing[0].target if standing else None
        shot = ability.effect(Shoot)
        if shot and shot.must_fire and night.blind_shots and (target is None or any(s in blocked for s in group)):
            side = rules_of(state).card[ability.cards[0]].team
            others = [seat for seat in state.living() if seat not in group]
            yield Act(None, ability.verb, draw(state.seed, f"{side}-shot:{state.round}", others))
        elif target is not None and state.is_alive(target):
            yield Act([move.seat for move in standing if move.target == target][-1], ability.verb, target)


def _learn(state: State, night: Night, tonight: Tonight) -> Iterator[Answer]:
    for step in night.steps:
        for ability in step.abilities:
            question = ability.effect(Question)
            for move in _moves(state, ability) if question else ():
                if question is None or move.target is None or (step.signalled and move.seat in state.signalled):
                    continue
                act = Act(move.seat, move.verb, move.target)
                result: Finding = None
                if act in tonight.visits:
                    result = question.answer(tonight, act)
                elif move.seat not in tonight.blocked and not state.is_alive(move.target):
                    result = question.if_target_gone
                yield Answer(state.round, move.seat, move.verb, move.target, result)
