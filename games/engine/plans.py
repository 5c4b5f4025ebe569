"""Whom a team's plan names for tonight. A person's screen and a bot both go by this."""

from __future__ import annotations

from collections.abc import Collection, Sequence

CLAIMANT_FIRST = "claimant_first"
"""A plan's rider: whoever claims to be the town's investigator is shot before the seats that it lists."""


def planned_target(
    living: Sequence[int], team: Collection[int], listed: Sequence[int], option: str | None, claimants: Sequence[int]
) -> int | None:
    """When the list runs out, the plan goes on round the table."""
    others = [seat for seat in living if seat not in team]
    first = [seat for seat in claimants if option == CLAIMANT_FIRST and seat in others]
    last = listed[-1] if listed else 0
    order = [*first, *listed, *(seat for seat in others if seat > last), *others]
    return next((seat for seat in order if seat in living), None)
