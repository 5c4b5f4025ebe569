"""The shapes of what is said of a role. The engine only marks its words for translation, and never translates.

xgettext finds a string by the name of the function that it is passed to, so these two have gettext's own names.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field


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
    told: Text | None = None
    """For `replay`, with %(seat)s and %(target)s, where it differs from `log`."""
    worked: Text | None = None
    """In the moderator's preview, when it blocked or saved %(player)s."""
    answer: YesNo | Text | None = None
    """A text takes %(player)s, with %(role)s or %(players)s. A check uses the `found` of the side or card it seeks."""
    no_result: Text | None = None
    """With %(player)s, the target."""
    shot: Text | None = None
    """A shot as it was fired, with %(target)s."""
    blind_shot: Text | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class RoleWords:
    name: Text
    description: Text
    introduction: Text | None = None
    """What a game master reads out, where it differs from the description."""
    call: Call | None = None
    found: YesNo | None = None
    """What a check that seeks this card says."""
    other_names: Mapping[str, Text] = field(default_factory=dict)
    """By the key of a variant that calls the card something else."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SideWords:
    name: Text
    icon: str
    aim: Text
    wins: Text
    told_wins: Text | None = None
    """`wins` as a sentence, for `replay`."""
    call: Call | None = None
    found: YesNo | None = None
    """What a check that seeks this side says."""
    members: Text | None = None
    """With %(team)s, for a side whose players know each other."""
    together: Text | None = None
    """On the console, for the choice that it makes as one."""
