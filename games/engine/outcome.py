"""What the night's moves come to. This changes nothing, so a moderator can see it before it is announced."""

from __future__ import annotations

from collections import Counter

from msgspec import Struct

from .chance import draw
from .state import BLACK, Answer, Move, State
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


def blocked_seats(state: State) -> set[int]:
    return {move.target for move in state.moves if move.verb == "block" and move.target and state.is_alive(move.target)}


def check_answer(state: State, move: Move) -> Answer | None:
    ability = rules_of(state).night.ability(state.player(move.seat).role, "check")
    if move.verb != "check" or move.target is None or ability is None:
        return None
    answered = state.is_alive(move.target) and move.seat not in blocked_seats(state)
    result = state.player(move.target).role in ability.finds if answered else None
    return Answer(state.round, move.seat, "check", move.target, result)


def _shots(state: State, moves: list[Move], blocked: set[int]) -> list[Shot]:
    night = rules_of(state).night
    picks = [move for move in moves if move.verb == "shoot"]
    shots = []
    for side, shooters in (("mafia", state.living_with(BLACK)), ("maniac", state.living_with(frozenset({"maniac"})))):
        if not shooters:
            continue
        own = [pick for pick in picks if pick.seat in shooters]
        target = night.team_target(state, own) if side == "mafia" else own[-1].target if own else None
        if night.blind_shots and (target is None or blocked.intersection(shooters)):
            others = [seat for seat in state.living() if seat not in shooters]
            shots.append(Shot(side, draw(state.seed, f"{side}-shot:{state.round}", others), blind=True))
        elif target is not None and state.is_alive(target):
            shots.append(Shot(side, target, blind=False))
    return shots


def resolve_night(state: State) -> NightOutcome:
    night = rules_of(state).night
    blocked = blocked_seats(state)
    moves = [move for move in state.moves if move.seat not in blocked]
    landed = [(move.seat, move.verb, move.target) for move in moves if move.target and state.is_alive(move.target)]

    shots = _shots(state, moves, blocked)
    hits = Counter(shot.target for shot in shots)
    bombed = {victim for seat, verb, target in landed if verb == "bomb" for victim in (seat, target)}
    saved = {target for _, verb, target in landed if verb == "heal" and target in hits} - bombed
    immune = {seat for seat in hits if seat not in saved and state.player(seat).immunity == "held"}
    dead = (hits.keys() - saved - immune) | bombed

    news = dict.fromkeys(dead, "killed")
    if night.detailed_news:
        news |= {seat: "crossfire" for seat in dead if hits[seat] > 1} | dict.fromkeys(saved, "attempt")

    answers = []
    for move in sorted(state.moves, key=lambda move: move.seat):
        ability = night.ability(state.player(move.seat).role, move.verb)
        if move.seat not in state.signalled and (answer := check_answer(state, move)):
            answers.append(answer)
        elif ability and ability.tells_if_saved and move.target:
            answers.append(Answer(state.round, move.seat, move.verb, move.target, move.target in saved))

    return NightOutcome(
        dead=tuple(sorted(dead)),
        news=tuple(sorted(news.items())),
        shots=tuple(shots),
        blocked=tuple(sorted(blocked)),
        saved=tuple(sorted(saved)),
        immune=tuple(sorted(immune)),
        answers=tuple(answers),
    )
