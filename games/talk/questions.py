"""What a line asks, and of whom."""

from __future__ import annotations

from .clauses import Clause, Mood, addressed
from .heard import Heard
from .tags import Tag, rule

_TOPICS = (
    ("vote", rule("WHY (?! NOT ) .* [VOTE VOTED] | WHO .* DO .* VOTE")),
    ("why", rule("WHY (?! NOT | .* KILL ) .* [YOU SEAT ME DOUBT DOUBTED TRUST THINK EVIL SUS] | ^ WHY $")),
    ("role", rule("ROLE | WHO BE? HERE? CARD | BE YOU [CARD EVIL GOOD] | ^ SEAT? YOU BE? [CARD EVIL GOOD]")),
    ("trust", rule("WHO .* [TRUST TRUSTED GOOD] | YOU TRUST")),
    (
        "suspect",
        rule("WHO (?! VOTED ) .* [DOUBT DOUBTED VOTE VOTED KILL EVIL SUS THINK] | WHO BE IT $ | YOU [DOUBT DOUBTED]"),
    ),
)
_ABOUT_A_DEED = rule("WHY [DO BE WAS MAY NOT]* (?P<seat> SEAT ) [VOTE VOTED DOUBT DOUBTED TRUST TRUSTED THINK]")


def questions(clauses: list[Clause], speaker: int) -> list[Heard]:
    """The first one that bots can answer: "whom do you suspect, and why?" is one question."""
    for clause in clauses:
        tags = clause.tags
        topic = clause.mood == Mood.ASKED and next((topic for topic, asks in _TOPICS if asks.search(tags)), None)
        if not topic:
            continue
        seats = addressed([other for other in clauses if other.sentence == clause.sentence]) or addressed(clauses)
        if not seats and (deed := _ABOUT_A_DEED.search(tags)):
            seats = clause.tokens[deed.start("seat")].seats
        if seats:
            return [Heard("ask", (seat,), topic) for seat in seats if seat != speaker]
        if topic != "why" or Tag.WORD not in tags:
            return [Heard("ask", (), topic)]
    return []
