"""The shapes of what is said of a role or a variant. The engine only marks words, and never translates them.

xgettext finds a string by the name of the function that it is passed to, so these two have gettext's own names.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class Text:
    message: str
    context: str | None = None


def gettext_noop(message: str) -> Text:
    return Text(message)


def pgettext(context: str, message: str) -> Text:
    return Text(message, context)


@dataclass(frozen=True, slots=True)
class YesNo:
    """The two answers about %(player)s."""

    yes: Text
    no: Text


@dataclass(frozen=True, slots=True)
class Call:
    """The words of a night step that wakes one role or one team."""

    title: Text
    wake: Text
    sleep: Text
    hint: Text | None = None
    """For a newcomer. Everyone is shown it, whatever their card."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PowerWords:
    icon: str
    """A symbol of static/img/icons.svg."""
    ask: Text
    button: Text
    """With %(player)s, the target."""
    done: Text
    """With %(player)s, the target."""
    tap: Text
    """What a tap means, shown with the card on a room's phone."""
    deed: Text
    """On the console, with %(target)s."""
    log: Text
    """With %(player)s and %(target)s."""
    log_no_one: Text
    """With %(player)s."""
    entry: Text | None = None
    """On the console, the button that enters a seat's choice for it."""
    told: Text | None = None
    """For `replay`, with %(seat)s and %(target)s, where it differs from `log`."""
    worked: Text | None = None
    """In the moderator's preview, when it blocked or saved %(player)s."""
    announced: Text | None = None
    """In the morning, of whom it silenced, or saved where the table tells that: %(player)s."""
    answer: YesNo | Text | None = None
    """A text takes %(player)s, with %(role)s or %(players)s. A check uses the `found` of the side or card it seeks."""
    no_result: Text | None = None
    """With %(player)s, the target."""
    shot: Text | None = None
    """A shot as it was fired, with %(target)s."""
    blind_shot: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ActWords:
    """Something that a card does by day, in the open."""

    icon: str
    ask: Text
    button: Text
    """With %(player)s, the target, if it has one."""
    entry: Text
    """On the console, the button that does it for the seat."""
    title: Text
    notice: Text
    """What everyone is told while it lasts, with %(player)s, the holder."""
    log: Text
    """With %(player)s, and %(target)s if it has one."""
    log_no_one: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class RoleWords:
    name: Text
    description: Text
    introduction: Text | None = None
    """What a game master reads out, where it differs from the description."""
    call: Call | None = None
    found: YesNo | None = None
    """What a check that seeks this card says."""
    acts: Mapping[str, ActWords] = field(default_factory=dict)
    """By verb."""
    members: Text | None = None
    """With %(team)s, for a card whose holders know each other."""
    aim: Text | None = None
    """For a card with a goal of its own, in place of its side's."""
    won: Text | None = None
    """With %(player)s, who reached that goal."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SideWords:
    name: Text
    icon: str
    aim: Text
    wins: Text
    colour: Literal["red", "black", "violet", "teal"] = "violet"
    tally: Text | None = None
    """The heading of its column of wins in the standings."""
    told_wins: Text | None = None
    """`wins` as a sentence, for `replay`."""
    call: Call | None = None
    found: YesNo | None = None
    """What a check that seeks this side says."""
    members: Text | None = None
    """With %(team)s, for a side whose players know each other."""
    together: Text | None = None
    """On the console, for the choice that it makes as one."""
    chat: Text | None = None
    """The label of its night chat, where that is not its name."""
    chat_prompt: Text | None = None


@dataclass(frozen=True, slots=True)
class StepWords:
    """A night step that has no one role's or team's call."""

    title: Text
    hint: Text | None = None
    wake: Text | None = None
    """What a moderator says to begin it, and `sleep` to end it."""
    sleep: Text | None = None


@dataclass(frozen=True, slots=True)
class Explanation:
    """What a moderator reads out to a room that has never played."""

    opening: Text
    cards: tuple[str, ...]
    """The order in which cards are introduced. Any others follow."""
    rules: tuple[Text, ...]


@dataclass(frozen=True, slots=True)
class Offer:
    """The lobby's button that opens a room."""

    icon: str
    button: Text
    note: Text


@dataclass(frozen=True, slots=True, kw_only=True)
class VariantWords:
    name: Text
    description: Text
    cover: tuple[str, ...] = ()
    """The cards that are shown beside its name."""
    other_names: Mapping[str, Text] = field(default_factory=dict)
    """By role, for the cards that it calls something else."""
    other_descriptions: Mapping[str, Text] = field(default_factory=dict)
    """By role, for the cards that it plays differently."""
    card_languages: tuple[str, ...] = ()
    """Set where a card carries its name in each of these, whichever the reader has chosen."""
    steps: Mapping[str, StepWords] = field(default_factory=dict)
    hints: Mapping[str, Text] = field(default_factory=dict)
    """For a newcomer's phone in a room, by the kind of step."""
    moderator: Text | None = None
    """What whoever runs the game is called."""
    run_by: Mapping[str | None, Text] = field(default_factory=dict)
    """Who will run the next game, by what the variant's `moderator` gives."""
    masks: bool = False
    """The players are blindfold at night."""
    explanation: Explanation | None = None
    offer: Offer | None = None
