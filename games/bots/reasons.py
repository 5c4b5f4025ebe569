"""The strongest public reason for an opinion. A bot never cites what did not happen, nor a check that it is hiding."""

from __future__ import annotations

from collections import defaultdict

from .beliefs import Beliefs

WORTH_SAYING = 0.06
_NAMED_AS = {"vote": "vote", "nomination": "nomination", "suspect": "nomination", "trust": "defence"}


def _believed_check(beliefs: Beliefs, seat: int) -> bool | None:
    for claimant, credit in beliefs.credit.items():
        if credit > 0.45 and seat in beliefs.record.results[claimant]:
            return beliefs.record.results[claimant][seat]
    return None


def _conduct(beliefs: Beliefs, seat: int) -> dict[str, float]:
    """How black each kind of a seat's acts looks. Below zero it looks red."""
    looks: dict[str, float] = defaultdict(float)
    for (by, against), acts in beliefs.record.acts.items():
        if by == seat:
            for kind, force in acts.items():
                if kind in _NAMED_AS:
                    reason = "accused_me" if against == beliefs.me.number and force > 0 else _NAMED_AS[kind]
                    looks[reason] += force * (beliefs.prior - beliefs.black[against])
        elif against == seat and by in beliefs.record.killed and ("suspect" in acts or "best_move" in acts):
            looks["death"] += 0.5 * (beliefs.prior - beliefs.black[by])
    return looks


def why_suspect(beliefs: Beliefs, seat: int) -> str:
    if _believed_check(beliefs, seat):
        return "check"
    if seat in beliefs.claimants and beliefs.credit.get(seat, 0) < 0.6:
        return "counterclaim" if len(beliefs.claimants) > 1 else "claim"
    if beliefs.doubts.get(seat, 1) > 1:
        roles = list(beliefs.record.roles.values())
        return "counterclaim" if roles.count(beliefs.record.roles[seat]) > 1 else "claim"
    looks = _conduct(beliefs, seat)
    reason = max(looks, key=looks.__getitem__, default=None)
    if reason and looks[reason] > WORTH_SAYING:
        return reason
    named = any(target == seat and by != beliefs.me.number for by, target in beliefs.record.intents.items())
    return "table" if named else "hunch"


def why_trust(beliefs: Beliefs, seat: int) -> str:
    if beliefs.credit.get(seat, 0) > 0.5 or beliefs.doubts.get(seat, 1) < 1:
        return "claim"
    if _believed_check(beliefs, seat) is False:
        return "check"
    looks = _conduct(beliefs, seat)
    reason = min(("vote", "nomination", "defence"), key=looks.__getitem__)
    return reason if looks[reason] < -WORTH_SAYING else "hunch"
