"""Whom a line in a team's night chat wants shot, in order."""

from __future__ import annotations

from games.engine.plans import CLAIMANT_FIRST
from games.engine.steps.claims import PLAN_LENGTH

from .clauses import Clause, Mood
from .heard import Heard
from .tags import Tag, rule

_ORDER = rule(
    "(?<! SEAT MAY ) [KILL VOTE] [PREP OUT WORD CARD]{0,3} SEAT | ^ PREP? SEAT [SHOULD NOT]* [KILL VOTE OUT]"
    "| ^ [ME WE]? [SHOULD THINK]+ [DO OUT PREP]* SEAT $"
)
_ONLY_SEATS = rule("[AND PREP WORD]{0,3} SEAT (?: [AND PREP WORD]{0,3} SEAT )* WORD{0,2}")
_PLAINLY_SEATS = rule("PREP? SEAT")
_OTHER_WORK = ("check", "провер", "чек")


def plan(clauses: list[Clause], investigators: frozenset[str]) -> list[Heard]:
    seats: list[int] = []
    listing = claimant_first = False
    for clause in clauses:
        tags = clause.tags
        named = [seat for token in clause.tokens for seat in token.seats]
        if not seats and Tag.NOT not in tags and any(token.card in investigators for token in clause.tokens):
            claimant_first = claimant_first or not named
        if clause.mood != Mood.ASSERTED or any(token.word.startswith(_OTHER_WORK) for token in clause.tokens):
            listing = False
        elif Tag.NOT in tags:
            # "Shoot 5, not 3", with or without its comma.
            before = clause.tokens[: tags.index(Tag.NOT)]
            if _ORDER.search(tags, 0, len(before)):
                seats += [seat for token in before for seat in token.seats]
            listing = False
        elif order := _ORDER.search(tags):
            seats += [seat for token in clause.tokens[order.start() :] for seat in token.seats]
            listing = True
        elif (listing and _ONLY_SEATS.fullmatch(tags)) or all(_PLAINLY_SEATS.fullmatch(one.tags) for one in clauses):
            seats += named
    targets = tuple(dict.fromkeys(seats))[:PLAN_LENGTH]
    return [Heard("plan", targets, CLAIMANT_FIRST if claimant_first else None)] if targets else []
