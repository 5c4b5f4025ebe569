"""Whether the engine can play a setup. A fault is refused here, and never met in the middle of a game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from .abilities import Ability
from .effects import Check, Frame, Question
from .refusal import Refusal
from .rules import Rules
from .teams import PICK_RULES

DECOYS = ("hunch", "second_hunch")
"""The taps that do nothing."""
TAKEN_VERBS = frozenset(
    {
        *("pick", "pass", "shout", "nominate", "best_move", "vote", "lift", "leave"),
        *(*DECOYS, "ask_vote", "reveal", "revenge"),
        *("claim_role", "claim_black", "claim_red", "suspect", "trust", "remark", "plan", "ask", "take_back"),
        *("next", "pause", "resume", "add_time", "remove", "end", "foul", "immunity", "undo", "strike", "hands"),
    }
)


def check_playable(rules: Rules) -> None:
    for fault in _faults(rules):
        raise Refusal("unplayable", fault=fault)


def check_runs_by_itself(rules: Rules) -> None:
    if rules.vote.seconds is None or any(step.signalled for step in rules.night.steps):
        raise Refusal("unplayable", fault="these rules have a step that only a moderator can end")


def _faults(rules: Rules) -> Iterator[str]:
    night, teams = rules.night, {team.key for team in rules.teams}
    for card in rules.cards:
        if not {card.team, card.reads_as or card.team} <= teams:
            yield f"{card.key} belongs to, or reads as, a side that is not in the game"
    if not any(team.win for team in rules.teams):
        yield "no side can win"
    if night.pick_rule not in PICK_RULES:
        yield f"{night.pick_rule} is not a way to count a team's picks"
    if len({step.key for step in night.steps}) < len(night.steps):
        yield "two night steps have one key"
    lengths = [rules.day.seconds, rules.vote.seconds, *(step.seconds for step in night.steps)]
    if any(seconds is not None and seconds <= 0 for seconds in lengths):
        yield "a step takes no time"
    for (role, verb), count in Counter((role, one.verb) for one in night.abilities for role in one.cards).items():
        if count > 1:
            yield f"{role} has the verb {verb} twice"
    for ability in night.abilities:
        yield from (f"{ability.verb} {fault}" for fault in _ability_faults(rules, ability))
    if any(step.decoy and step.taps(rules.card) > len(DECOYS) for step in night.steps):
        yield f"a card has more than {len(DECOYS)} choices in a step where every phone taps alike"
    signalled = False
    for step in night.steps:
        if signalled and any(ability.sways_answers for ability in step.abilities):
            yield f"the step {step.key} could change an answer that was signalled before it"
        questions = [question for ability in step.abilities if (question := ability.effect(Question))]
        if step.signalled and not all(question.early for question in questions):
            yield f"the answer of the step {step.key} is not known before dawn"
        signalled = signalled or step.signalled


def _ability_faults(rules: Rules, ability: Ability) -> Iterator[str]:
    if ability.verb in TAKEN_VERBS:
        yield "is one of the engine's own verbs"
    if not ability.effects or sum(isinstance(effect, Question) for effect in ability.effects) > 1:
        yield "needs an effect, and can give one answer at most"
    if not ability.roles <= rules.card.keys():
        yield "belongs to a card that is not in the game"
        return
    for effect in ability.effects:
        if isinstance(effect, Check | Frame) and effect.side and effect.side not in rules.cards_of:
            yield f"is about the side {effect.side}, which is not in the game"
    if ability.team and ability.limits.need_memory:
        yield "is a team's, and such limits are counted for one player"
    # A refused target would tell its owner who is on their side.
    strangers = any(not rules.team_of[card].knows_each_other for card in ability.cards)
    if strangers and (ability.team or not ability.limits.teammates):
        yield "depends on teammates whom its owner does not know"
