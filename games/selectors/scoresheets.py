from __future__ import annotations

from typing import Any

from accounts.text import shown_name
from games.models import Game
from games.scoresheets.export import export_sheet

from .snapshots import game_events


def scoresheet(game: Game) -> dict[str, Any] | None:
    """A finished game's scoresheet. A running game has none, and neither has one that was closed unreadable."""
    events = game_events(game.pk) if game.finished else []
    if not any(event.kind == "result" for event in events):
        return None
    names = game.participations.filter(number__isnull=False).order_by("number").values_list("name", flat=True)
    sheet = export_sheet(events, [shown_name(name) for name in names])
    if game.result == "void" and sheet["winner"] != "void":
        sheet |= {"winner": "void", "voided": True}
    return sheet
