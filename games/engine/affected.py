"""Whose own view a change of state can have touched, so that a host builds no others.

Only the commonest changes are known here. Any other, and so any new field of the state, touches everyone.
"""

from __future__ import annotations

from collections.abc import Collection

from msgspec.structs import astuple, fields, replace

from .state import State

_FIELDS = [field.name for field in fields(State)]
_IN_NO_OWN_VIEW = {"token", "emitted", "started", "deadline", "repeated", "counted_to", "played", "played_in_step"}
_OF_SPEAKERS = {"step", "queue", "opened", "claims", "claimants", "nominations"}


def seats_affected(before: State, after: State) -> Collection[int]:
    """Every other seat's `own_view` is the same in both states."""
    pairs = zip(_FIELDS, astuple(before), astuple(after), strict=True)
    changed = {name for name, old, new in pairs if old is not new and old != new} - _IN_NO_OWN_VIEW
    if "players" in changed and _only_woke(before, after):
        changed.remove("players")
    if not changed:
        return ()
    if changed == {"votes"}:
        return {seat for seat, _ in set(before.votes) ^ set(after.votes)}
    old, new = before.step, after.step
    if changed <= _OF_SPEAKERS and old.kind == new.kind == "speech" and old.silent == new.silent:
        # Where a seat that is out may write depends on whether a last word is queued for it.
        return {seat for seat in after.seats() if seat in (old.seat, new.seat) or not after.is_alive(seat)}
    return after.seats()


def _only_woke(before: State, after: State) -> bool:
    pairs = zip(before.players, after.players, strict=False)
    return len(before.players) == len(after.players) and all(
        old == new or replace(old, idle=False) == new for old, new in pairs
    )
