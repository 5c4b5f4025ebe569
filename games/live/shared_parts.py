"""The parts of a view that follow from the roster and are the same for many viewers, so are encoded once."""

from __future__ import annotations

from typing import Any

from msgspec.json import encode

from games.engine import Refusal, State
from games.models import Reach
from games.selectors.snapshots import ChatLine, Member, TableInfo, faces_of
from games.services.permissions import cards_for
from games.texts.glossary import Deal, encoded

_TABLE_KEYS = (
    "code", "name", "kind", "variant", "settings", "deck", "status", "public", "spectators", "spectator_media",
    "games_played", "unrated", "starts_at", "bot_strength", "mode", "home", "round_page",
)  # fmt: skip
_MEMBER_KEYS = (
    "id",
    "name",
    "kind",
    "present",
    "seat",
    "moderates",
    "left",
    "wants_automatic",
    "card_back",
    "seat_frame",
    "character",
)
_CHAT_KEYS = ("id", "at", "member", "name", "seat", "channel", "text", "notice", "removed", "spectator")


def table_parts(info: TableInfo) -> dict[str, Any]:
    variant = info.rules
    return {
        "table": {key: getattr(info, key) for key in _TABLE_KEYS}
        | {
            "online": variant.online,
            "least": info.fewest,
            "most": variant.people[-1],
            "moderator": variant.moderator(info.settings),
            "own_deck": variant.check_own_deck is not None,
            "rewarded": variant.rewarded,
            "game": info.game_id,
            "first_out": [],
            "bot_gives_way": info.spare_bot is not None,
            "waits_for": None if info.starts_at or not info.waits_for_id else [info.waits_for_id, info.waits_until],
            "cards": _next_cards(info),
            "requests": [{"id": ask.id, "member": ask.member, "name": ask.name} for ask in info.requests],
        },
        "roster": _roster(info),
    }


def veiled_parts(info: TableInfo, parts: dict[str, Any]) -> dict[str, Any]:
    """The table as if its last game had not been played. Nothing, if nobody could be shown it so."""
    if info.playing or info.game_reach in (None, Reach.EVERYONE):
        return {}
    roster = [listed | {"seat": None, "moderates": False} for listed in parts["roster"] if not listed["left"]]
    return {"table": parts["table"] | {"game": None}, "roster": roster, "game": None, "step": None, "seats": None}


def moderators_parts(info: TableInfo, parts: dict[str, Any]) -> dict[str, Any]:
    """Who was killed first is part of an earlier game. The moderator needs it, to give out immunity."""
    return {"table": parts["table"] | {"first_out": info.first_out}} if info.first_out and info.games_played else {}


def words_part(info: TableInfo, state: State | None, language: str) -> bytes:
    """Until there is a game to show, the next deal stands in for it, so that dealing seldom changes this part."""
    variant = info.rules
    coming = Deal.planned(variant, info.settings, _next_cards(info) or variant.roles)
    return encoded(language, Deal.of(state) if state else coming, coming, variant.moderator(info.settings))


def _next_cards(info: TableInfo) -> list[str] | None:
    try:
        return sorted(cards_for(info))
    except Refusal:
        return None


def _roster(info: TableInfo) -> list[dict[str, Any]]:
    members = [member for member in info.members if not member.left or member.in_game]
    faces = faces_of(members)
    return [_listed(info, member) | {"portrait": member.character or faces[member.id]} for member in members]


def _listed(info: TableInfo, member: Member) -> dict[str, Any]:
    return {key: getattr(member, key) for key in _MEMBER_KEYS} | {
        "user": member.user_id if member.kind == "account" and not member.hides_profile else None,
        "creator": member.user_id is not None and member.user_id == info.creator_id,
        "ready": member.ready or member.user_id is None,
    }


def chat_item(line: ChatLine) -> bytes:
    return encode({key: getattr(line, key) for key in _CHAT_KEYS})
