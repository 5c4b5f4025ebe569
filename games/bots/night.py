"""Whom a bot chooses at night, from the hint that the ability carries."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

from games.engine.abilities import Ability, Hint
from games.engine.effects import Check, Question

from .beliefs import Beliefs

SURE_ENOUGH = 0.65


def _best(seats: Sequence[int], worth: Callable[[int], float], rng: Random, whim: float = 0.06) -> int | None:
    return max(seats, key=lambda seat: worth(seat) + rng.gauss(0, whim), default=None)


def _likely_healed(beliefs: Beliefs, seat: int) -> bool:
    """A protector guards a known investigator, unless the rules forbid it for having done so last night."""
    me, news = beliefs.me, beliefs.record.news
    just_saved = bool(news) and (seat, "attempt") in news[-1]
    heals = [me.cast.protectors[card] for card in me.unseen(me.cast.protectors)]
    return seat in beliefs.claimants and any(heal.twice_running or not just_saved for heal in heals)


def _threat(beliefs: Beliefs, verb: str, rng: Random) -> int | None:
    """The investigator, or else someone whom the town would never vote out, or who is on the team's trail."""
    me, record = beliefs.me, beliefs.record
    found = me.learned(Check) | {seat: card in me.cast.investigators for seat, card in me.cards_seen().items()}

    known = record.roles | me.cards_seen()

    def worth(seat: int) -> float:
        value = -beliefs.black[seat] + 0.08 * sum("suspect" in record.acts.get((seat, one), ()) for one in me.team)
        if found.get(seat, seat in beliefs.claimants):
            value += 0.5 if _likely_healed(beliefs, seat) and rng.random() < 0.5 else 2
        card = me.rules.card.get(known.get(seat, ""))
        if card and (card.avenges or card.vests):
            return value - 1
        value += 0.3 * (seat in me.shown or known.get(seat) in me.cast.witnesses)
        return value + 0.3 * (known.get(seat) in me.cast.protectors)

    return _best([seat for seat in me.targets(verb) if seat != me.number and seat not in me.team], worth, rng)


def _rival(beliefs: Beliefs, verb: str, rng: Random) -> int | None:
    """The only others who can kill at night, and after them whoever the town trusts most."""
    me = beliefs.me
    sign = 1 if me.cast.loners and sum(beliefs.black[seat] for seat in me.others) > 0.7 else -1
    return _best(me.targets(verb), lambda seat: sign * beliefs.black[seat], rng, whim=0.1)


def _unchecked(beliefs: Beliefs, verb: str, rng: Random) -> int | None:
    me = beliefs.me
    known = me.learned(Question)
    seats = [seat for seat in me.targets(verb) if seat not in known] or me.targets(verb)
    if me.team:
        return _best(seats, lambda seat: 0.3 * (seat in beliefs.claimants), rng)
    # A rival claimant is as good as caught already.
    return _best(seats, lambda seat: beliefs.black[seat] - (me.investigates and seat in beliefs.claimants), rng)


def _trusted(beliefs: Beliefs, verb: str, rng: Random) -> int | None:
    me = beliefs.me
    return _best(
        me.targets(verb),
        lambda seat: -0.2 if seat == me.number else beliefs.credit.get(seat, 0) - beliefs.danger[seat],
        rng,
        whim=0.1,
    )


def suspect(beliefs: Beliefs, verb: str, rng: Random) -> int | None:
    return _best([seat for seat in beliefs.me.targets(verb) if seat in beliefs.danger], beliefs.danger.__getitem__, rng)


def _certain(beliefs: Beliefs, verb: str, rng: Random) -> int | None:
    seat = max(beliefs.me.targets(verb), key=beliefs.black.__getitem__, default=None)
    return seat if seat and beliefs.black[seat] > SURE_ENOUGH else None


_BY_HINT: dict[Hint, Callable[[Beliefs, str, Random], int | None]] = {
    "suspect": suspect,
    "trusted": _trusted,
    "unchecked": _unchecked,
    "certain": _certain,
    "threat": _threat,
    "rival": _rival,
}


def target_for(beliefs: Beliefs, ability: Ability, rng: Random, victim: int | None = None) -> int | None:
    """Nothing else is spent on `victim`, whom the bot's team is about to shoot."""
    me = beliefs.me
    if others := victim and [seat for seat in me.targets(ability.verb) if seat != victim]:
        me.actions[ability.verb] = {**me.actions[ability.verb], "targets": others}
    return _BY_HINT[ability.hint](beliefs, ability.verb, rng)
