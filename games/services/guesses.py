"""Finding a table by a code that may be a guess."""

from __future__ import annotations

from collections.abc import Callable

from accounts import limits
from accounts.models import User
from games.engine import Refusal
from games.models import Table
from games.models.codes import normalise_code


def table_id_for(code: str, address: str, who: Callable[[], User | None]) -> int:
    """Raises a refusal. Past the limit a right guess gets the same answer as a wrong one.

    Someone guessing from the same network must not lock the seated out, so `who` is asked then.
    """
    table_id = Table.objects.filter(code=normalise_code(code)).values_list("pk", flat=True).first()
    if limits.exhausted("wrong_code", address):
        user = who()
        if not (user and user.seats.filter(table_id=table_id or 0).exists()):
            raise Refusal("too_many_codes")
    if table_id is None:
        count_wrong(address)
        raise Refusal("no_table")
    return table_id


def count_wrong(address: str) -> None:
    limits.allow("wrong_code", address)
