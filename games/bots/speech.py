"""What a bot says when it has the floor."""

from __future__ import annotations

from random import Random

from games.engine import Command

from .beliefs import Beliefs
from .disclosure import disclose, in_danger
from .lines import saying
from .reasons import opinion
from .voting import most_wanted

STANDS_OUT = 0.15


def speak(beliefs: Beliefs, rng: Random) -> list[Command]:
    """At least one line, and perhaps a nomination."""
    me = beliefs.me
    if me.unmasked:
        return [saying(me.do("remark", option="farewell"), "farewell.unmasked")]
    lines = disclose(beliefs, rng)
    beliefs = beliefs.after_saying(lines)
    accused = [line.target for line in lines if line.verb in ("claim_black", "suspect") and line.target in me.living]
    cleared = [line.target for line in lines if line.verb == "claim_red"]
    suspect = accused[0] if accused else _suspect(beliefs, [s for s in _in_question(beliefs) if s not in cleared], rng)

    if not lines and me.number in me.living and in_danger(beliefs):
        lines.append(me.do("remark", option="innocent"))
    if not lines and me.step["round"] == 1 and me.number in me.living and rng.random() < 0.25:
        lines.append(me.do("remark", option="greeting"))
    if suspect and not accused:
        lines.append(opinion(beliefs, "suspect", suspect))
    if len(lines) < 2 and rng.random() < 0.45 and (friend := _friend(beliefs, suspect, rng)):
        lines.append(opinion(beliefs, "trust", friend))
    if len(lines) < 2 and me.number not in me.living:
        lines.append(me.do("remark", option="farewell"))
    if not lines:
        lines.append(me.do("remark", option="unsure"))
    return lines + nominate(beliefs, suspect)


def speak_again(beliefs: Beliefs, rng: Random) -> list[Command]:
    """In an open discussion: a line only if there is news to give, or the bot has changed its mind."""
    me = beliefs.me
    if beliefs.record.roles.keys() - {me.number} and (lines := disclose(beliefs, rng)):
        return lines
    suspect, before = most_wanted(beliefs, me.others, rng), beliefs.record.intents.get(me.number)
    if suspect == before or (before and beliefs.danger[suspect] < beliefs.danger.get(before, 0) + STANDS_OUT):
        return []
    return [opinion(beliefs, "suspect", suspect)]


def nominate(beliefs: Beliefs, suspect: int | None) -> list[Command]:
    me = beliefs.me
    if suspect is None or suspect not in me.targets("nominate"):
        return []
    # Before any night has told anything, a bot does not start a vote that the rules would spare the town.
    spared = _too_early(beliefs) and me.rules.vote.first_day and len(me.step["nominations"]) < 2
    return [] if spared and beliefs.danger[suspect] < 0.6 else [me.do("nominate", suspect)]


def _too_early(beliefs: Beliefs) -> bool:
    return not beliefs.record.news and not beliefs.claimants


def _in_question(beliefs: Beliefs) -> list[int]:
    me = beliefs.me
    return [seat for seat in me.step["candidates"] if seat != me.number] or me.others


def _suspect(beliefs: Beliefs, seats: list[int], rng: Random) -> int | None:
    me = beliefs.me
    if not seats or (_too_early(beliefs) and len(me.step["nominations"]) < 2 and rng.random() < 0.45):
        return None
    return most_wanted(beliefs, seats, rng)


def _friend(beliefs: Beliefs, suspect: int | None, rng: Random) -> int | None:
    me, acts = beliefs.me, beliefs.record.acts
    unsaid = [seat for seat in me.others if seat != suspect and not acts.get((me.number, seat))]
    friend = min(
        unsaid,
        key=lambda seat: beliefs.danger[seat] - 0.03 * (seat in me.partners) + rng.gauss(0, 0.05),
        default=None,
    )
    average = sum(beliefs.danger.values()) / len(beliefs.danger)
    return friend if friend and beliefs.danger[friend] <= average + 0.01 else None
