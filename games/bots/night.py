"""Whom each role chooses at night."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from .beliefs import Beliefs

SURE_ENOUGH_TO_BOMB = 0.65


def _best(seats: Sequence[int], worth: Callable[[int], float], rng: Random, whim: float = 0.06) -> int | None:
    return max(seats, key=lambda seat: worth(seat) + rng.gauss(0, whim), default=None)


def _likely_healed(beliefs: Beliefs, seat: int) -> bool:
    """A Doctor guards a known investigator, unless the rules forbid it for having done so last night."""
    me, news = beliefs.me, beliefs.record.news
    if "doctor" not in me.cards or "doctor" in me.shown.values() or seat not in beliefs.claimants:
        return False
    heal = me.rules.night.ability("doctor", "heal")
    return heal is not None and (heal.twice_running or not news or (seat, "attempt") not in news[-1])


def team_victim(beliefs: Beliefs, rng: Random) -> int | None:
    """The investigator, or else someone whom the town would never vote out, or who is on the team's trail."""
    me, record = beliefs.me, beliefs.record
    found = me.answers("check")

    def worth(seat: int) -> float:
        value = -beliefs.black[seat] + 0.08 * sum("suspect" in record.acts.get((seat, one), ()) for one in me.team)
        if found.get(seat, seat in beliefs.claimants):
            value += 0.5 if _likely_healed(beliefs, seat) and rng.random() < 0.5 else 2
        return value + 0.3 * (record.roles.get(seat) == "doctor")

    return _best([seat for seat in me.others if seat not in me.team], worth, rng)


def _maniac_victim(beliefs: Beliefs, rng: Random) -> int | None:
    """The Maniac hunts the only others who can kill at night, and after them whoever the town trusts most."""
    me = beliefs.me
    sign = 1 if sum(beliefs.black[seat] for seat in me.others) > 0.7 else -1
    return _best(me.targets("shoot"), lambda seat: sign * beliefs.black[seat], rng, whim=0.1)


def _check(beliefs: Beliefs, rng: Random) -> int | None:
    me = beliefs.me
    known = me.answers("check")
    seats = [seat for seat in me.targets("check") if seat not in known] or me.targets("check")
    if me.team:
        return _best(seats, lambda seat: 0.3 * (seat in beliefs.claimants), rng)
    # A rival claimant is as good as caught already.
    return _best(seats, lambda seat: beliefs.black[seat] - (seat in beliefs.claimants), rng)


def _heal(beliefs: Beliefs, rng: Random) -> int | None:
    me = beliefs.me
    return _best(
        me.targets("heal"),
        lambda seat: -0.2 if seat == me.number else beliefs.credit.get(seat, 0) - beliefs.danger[seat],
        rng,
        whim=0.1,
    )


def _block(beliefs: Beliefs, rng: Random) -> int | None:
    return _best(beliefs.me.targets("block"), beliefs.danger.__getitem__, rng)


def _bomb(beliefs: Beliefs, rng: Random) -> int | None:
    seat = max(beliefs.me.targets("bomb"), key=beliefs.black.__getitem__)
    return seat if beliefs.black[seat] > SURE_ENOUGH_TO_BOMB else None


CHOICES: dict[str, Callable[[Beliefs, Random], int | None]] = {
    "shoot": _maniac_victim,
    "check": _check,
    "heal": _heal,
    "block": _block,
    "bomb": _bomb,
    "hunch": lambda beliefs, rng: _best(beliefs.me.targets("hunch"), beliefs.danger.__getitem__, rng),
}
"""For every seat that acts alone. The black team's shot is agreed in `turn`."""
