"""Muting and blocking someone for oneself."""

from __future__ import annotations

from django.utils.translation import gettext

from accounts.models import User
from games.engine import Refusal
from games.models import Block

LEVELS = ("none", "muted", "blocked")
MOST_BLOCKS = 1000


def set_level(owner: User, other_id: int, level: str) -> None:
    if other_id == owner.pk:
        raise Refusal("own_block", text=gettext("You cannot mute or block yourself."))
    mine = Block.objects.filter(owner=owner)
    if level == "none":
        mine.filter(other_id=other_id).delete()
    elif mine.exclude(other_id=other_id).count() >= MOST_BLOCKS:
        raise Refusal(
            "too_many_blocks", text=gettext("Your list of blocked people is full. Take someone off it first.")
        )
    else:
        Block.objects.update_or_create(owner=owner, other_id=other_id, defaults={"bars": level == "blocked"})


def levels(owner: User) -> dict[int, str]:
    rows = Block.objects.filter(owner=owner).values_list("other_id", "bars")
    return {other_id: "blocked" if bars else "muted" for other_id, bars in rows}


def bars(owner_id: int | None, other_id: int) -> bool:
    return owner_id is not None and Block.objects.filter(owner_id=owner_id, other_id=other_id, bars=True).exists()
