"""The kinds of sentence that a character can say. The words are in `static/lines/`, one file a language."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import replace

from games.engine import Command
from games.engine.state import Detail

ANYONE = "any"
"""In place of a voice: the lines that suit every character."""


class Stock(NamedTuple):
    """How many ways there are to say one kind of sentence."""

    own: int
    """For each voice."""
    shared: int


# "player" is the claim's target, "about" the seat that the reason turns on, and "to" the seat that is answered.
LINES = {
    "suspect": Stock(0, 8),
    "suspect.hunch": Stock(4, 4),
    "suspect.unheard": Stock(2, 2),  # Has not spoken yet.
    "suspect.quiet": Stock(2, 2),  # Has spoken, and never gone against anyone.
    "suspect.eager": Stock(2, 2),  # Went after "about" before any night or claim had told anything.
    "suspect.check": Stock(3, 6),  # "about" claims a black check on the player.
    "suspect.own_check": Stock(1, 3),
    "suspect.seen": Stock(0, 4),  # The speaker claims a card that sees visits, and named the player with it.
    "suspect.witness": Stock(0, 6),  # "about" did so.
    "suspect.claim": Stock(1, 4),
    "suspect.count": Stock(1, 4),  # Has claimed more checks than there were nights for.
    "suspect.changed": Stock(0, 6),  # Has gone back on a claim.
    "suspect.confessed": Stock(1, 3),  # Has claimed a card that is the town's enemy.
    "suspect.slander": Stock(1, 2),  # Claims a black check on the speaker.
    "suspect.rival": Stock(1, 2),  # Claims the card that the speaker does.
    "suspect.counterclaim": Stock(2, 4),  # Claims the card that "about" does.
    "suspect.vote": Stock(2, 4),  # Voted against "about" on "day".
    "suspect.nomination": Stock(3, 4),  # Accused or nominated "about".
    "suspect.defence": Stock(2, 3),  # Spoke up for "about".
    "suspect.death": Stock(2, 3),  # Was named by "about", who died at night.
    "suspect.accused_me": Stock(2, 2),
    "suspect.table": Stock(3, 4),  # "about" has gone against the player today.
    "trust": Stock(0, 6),
    "trust.hunch": Stock(3, 3),
    "trust.check": Stock(2, 3),
    "trust.own_check": Stock(0, 4),
    "trust.claim": Stock(2, 4),
    "trust.shown": Stock(0, 6),  # Has turned a card up.
    "trust.vote": Stock(1, 3),
    "trust.nomination": Stock(2, 3),
    "trust.defence": Stock(1, 3),
    "trust.defended_me": Stock(1, 2),
    "claim_role": Stock(1, 3),
    "claim_role.again": Stock(0, 6),
    "claim_black": Stock(2, 3),
    "claim_red": Stock(2, 4),
    "greeting": Stock(2, 2),
    "unsure": Stock(3, 3),
    "innocent": Stock(2, 2),
    "farewell": Stock(2, 2),
    "farewell.unmasked": Stock(1, 2),  # The speaker's card is up, and is not the town's.
    "deny": Stock(3, 4),
    "deny.check": Stock(1, 2),  # "to" claims a black check on the speaker.
    "deny.cleared": Stock(0, 5),  # "about" claims a red one.
    "deny.gone": Stock(0, 5),  # "to" is out.
    "withheld": Stock(1, 4),  # Red, and will not name a card.
    "shown": Stock(0, 4),  # The speaker's card is up.
    "answer": Stock(2, 5),  # Comes before an answer.
    "answer.gone": Stock(0, 8),
    "answer.moved_on": Stock(0, 6),  # It had accused "to", and now has a likelier suspect.
    "voted": Stock(1, 4),  # Voted against the player on "day". One of the reasons below follows.
    "voted.none": Stock(1, 4),
    "because.check": Stock(0, 8),
    "because.own_check": Stock(0, 3),
    "because.seen": Stock(0, 3),
    "because.witness": Stock(0, 4),
    "because.claim": Stock(0, 6),
    "because.attack": Stock(0, 6),
    "because.defence": Stock(0, 4),
    "because.death": Stock(0, 4),
    "because.accused_me": Stock(0, 4),
    "because.table": Stock(0, 6),
    "because.hunch": Stock(0, 6),
    "ask.suspect": Stock(2, 2),
    "ask.vote": Stock(1, 2),
    "ask.why": Stock(1, 2),
    "team.greeting": Stock(1, 2),
    "team.agree": Stock(1, 5),  # The player is the plan's next seat.
    "team.target": Stock(1, 2),
    "team.order": Stock(0, 5),  # The plan's seats, after whoever claims a check.
}


def kinds_of(command: Command) -> tuple[str, ...]:
    """The sentences that make up a claim."""
    if command.detail and command.detail.lines:
        return command.detail.lines
    if command.verb == "plan":
        return ("team.order" if command.option else "team.target",)
    if command.verb == "ask":
        return (f"ask.{command.option}",)
    kind = command.option if command.verb == "remark" else command.verb
    return (kind,) if kind in LINES else ()


def saying(command: Command, *kinds: str, **facts: int | None) -> Command:
    """The claim, made of these sentences, and with these facts added to its `Detail`."""
    return replace(command, detail=replace(command.detail or Detail(), lines=kinds, **facts))
