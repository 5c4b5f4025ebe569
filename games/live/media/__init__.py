"""Voice and video: what the hub calls."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from games.engine import Refusal

if TYPE_CHECKING:
    from games.live.client import Client
    from games.live.room import Room


def changed(room: Room) -> None:
    pass


def part(room: Room, client: Client) -> dict[str, Any] | None:
    return None


async def receive(client: Client, message: dict[str, Any]) -> None:
    raise Refusal("not_now")


async def relayed(room: Room, payload: dict[str, Any]) -> None:
    pass


def closed(client: Client) -> None:
    pass
