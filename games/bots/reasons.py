"""The strongest public reason for an opinion. A bot never cites what did not happen, nor a check that it is hiding."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from games.engine import Command

from .beliefs import Beliefs
from .lines import saying

WORTH_SAYING = 0.06
BELIEVED = 0.6
"""The credit from which a bot speaks of a claimant as true. Below it, the claim can be called false."""
OFTEN_ENOUGH_IN_A_DAY = 2
_NAMED_AS = {"vote": "vote", "nomination": "nomination", "suspect": "nomination", "trust": "defence"}


class Reason(NamedTuple):
    option: str
    """As the claim names it."""
    kind: str
    """As `LINES` does, which is more exact."""
    about: int | None = None


def opinion(beliefs: Beliefs, verb: str, seat: int) -> Command:
    """A `suspect` or `trust` claim, with the best reason that is not worn out."""
    reasons = (why_suspect if verb == "suspect" else why_trust)(beliefs, seat)
    option, kind, about = min(reasons, key=lambda reason: _is_worn(beliefs, seat, reason))
    day = beliefs.record.voted_on[seat, about] if about and kind == "vote" else None
    return saying(beliefs.me.do(verb, seat, option=option), f"{verb}.{kind}", about=about, day=day)


def _doubts(beliefs: Beliefs, seat: int) -> bool:
    doubted_checks = seat in beliefs.claimants and beliefs.credit.get(seat, 0) < BELIEVED
    return doubted_checks or beliefs.doubts.get(seat, 1) > 1


def _believes(beliefs: Beliefs, seat: int) -> bool:
    """Never together with `_doubts`, so a speech does not lean on a claim that it rejects."""
    credited = beliefs.credit.get(seat, 0) >= BELIEVED or beliefs.doubts.get(seat, 1) < 1
    return credited and not _doubts(beliefs, seat)


def believed_check(beliefs: Beliefs, seat: int, *, black: bool) -> Reason | None:
    for claimant in beliefs.credit:
        if _believes(beliefs, claimant) and beliefs.record.results[claimant].get(seat) is black:
            own = claimant == beliefs.me.number
            return Reason("check", "own_check") if own else Reason("check", "check", claimant)
    return None


def _testimony(beliefs: Beliefs, seat: int) -> Reason | None:
    me, record = beliefs.me, beliefs.record
    for witness, target in record.testimony.items():
        saw = record.roles[witness] in me.cast.witnesses and witness not in record.reasoned
        if target == seat and saw and beliefs.black[witness] < beliefs.prior:
            return Reason("check", "seen") if witness == me.number else Reason("check", "witness", witness)
    return None


def _conduct(beliefs: Beliefs, seat: int, sign: int) -> list[Reason]:
    """The plainest case of each kind of act that looks black, or with a `sign` of -1 red. The strongest is first."""
    me, record = beliefs.me.number, beliefs.record
    looks: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for (by, against), acts in record.acts.items():
        # Having accused the speaker is no reason for trust, even once the speaker's black card is up.
        if by == seat and not (sign < 0 and against == me and max(acts.values(), default=0) > 0):
            own = record.acts.get((me, against), {}).values()
            for kind, force in acts.items():
                # It does not blame a seat for what it did itself, nor praise one for the opposite.
                if kind in _NAMED_AS and not any(sign * force * mine > 0 for mine in own):
                    reason = "accused_me" if against == me and force > 0 else _NAMED_AS[kind]
                    looks[reason][against] += sign * force * (beliefs.prior - beliefs.black[against])
        elif against == seat and sign > 0 and by in record.killed - {me} and acts.keys() & {"suspect", "best_move"}:
            looks["death"][by] += 0.5 * (beliefs.prior - beliefs.black[by])
    weight = {reason: sum(cases.values()) for reason, cases in looks.items()}
    # That a seat went against the speaker convinces nobody else, so it is the last to be cited.
    telling = [reason for reason in weight if weight[reason] > WORTH_SAYING]
    telling.sort(key=lambda reason: (reason == "accused_me", -weight[reason]))
    cases = {reason: max(looks[reason], key=looks[reason].__getitem__) for reason in telling}
    personal = "accused_me" if sign > 0 else "defended_me"
    return [Reason(kind, personal) if about == me else Reason(kind, kind, about) for kind, about in cases.items()]


def _is_worn(beliefs: Beliefs, seat: int, reason: Reason) -> bool:
    """The speaker has given it before, or the table has heard it often enough today."""
    me = beliefs.me
    cited = beliefs.record.cited.get((seat, reason.option, reason.about or 0), [])
    today = sum(day == me.step["round"] for _, day in cited)
    return today >= OFTEN_ENOUGH_IN_A_DAY or any(by == me.number for by, _ in cited)


def _doubted_claim(beliefs: Beliefs, seat: int) -> Reason | None:
    me, record = beliefs.me, beliefs.record
    if not _doubts(beliefs, seat):
        return None
    card = record.roles[seat]
    rivals = [other for other, role in record.roles.items() if role == card and other != seat]
    contested = bool(rivals) and len(rivals) >= me.cards.count(card)
    option = "counterclaim" if contested else "claim"
    if card in me.cast.enemies:
        return Reason("claim", "confessed")
    if seat in record.changed_story:
        return Reason(option, "changed")
    if len(record.results[seat]) > len(record.news):
        return Reason(option, "count")
    if contested and me.number in rivals:
        return Reason(option, "rival")
    if record.results[seat].get(me.number):
        return Reason(option, "slander")
    if contested:
        return Reason(option, "counterclaim", max(rivals, key=lambda rival: beliefs.credit.get(rival, 0)))
    return Reason(option, "claim")


def _named_today(beliefs: Beliefs, seat: int) -> Reason | None:
    record, me = beliefs.record, beliefs.me.number
    named = [by for by, target in record.intents.items() if target == seat and by != me and by not in record.killed]
    return Reason("table", "table", min(named, key=beliefs.black.__getitem__)) if named else None


def _first_impression(beliefs: Beliefs, seat: int) -> Reason:
    record = beliefs.record
    attacked = [
        against for (by, against), acts in record.acts.items() if by == seat and max(acts.values(), default=0) > 0
    ]
    if not attacked and seat not in beliefs.me.silenced:
        return Reason("hunch", "quiet" if seat in record.spoken else "unheard")
    if attacked and not record.news and not record.roles and attacked[0] != beliefs.me.number:
        return Reason("hunch", "eager", attacked[0])
    return Reason("hunch", "hunch")


def why_suspect(beliefs: Beliefs, seat: int) -> list[Reason]:
    """At least one reason, the strongest first."""
    if (
        decisive := believed_check(beliefs, seat, black=True)
        or _testimony(beliefs, seat)
        or _doubted_claim(beliefs, seat)
    ):
        return [decisive]
    named = _named_today(beliefs, seat)
    return [*_conduct(beliefs, seat, 1), *([named] if named else [])] or [_first_impression(beliefs, seat)]


def why_trust(beliefs: Beliefs, seat: int) -> list[Reason]:
    if seat in beliefs.me.shown:
        return [Reason("claim", "shown")]
    if _believes(beliefs, seat):
        return [Reason("claim", "claim")]
    if cleared := believed_check(beliefs, seat, black=False):
        return [cleared]
    return _conduct(beliefs, seat, -1) or [Reason("hunch", "hunch")]
