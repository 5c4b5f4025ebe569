"""What a club's other pages show of its evenings and rooms."""

from typing import Any

from django import template

from games.clubs.evenings import announcements, rooms
from games.clubs.evenings.models import Room
from games.clubs.models import ClubGame

register = template.Library()
NEXT_SHOWN = 3


@register.inclusion_tag("clubs/evenings/parts/next.html", takes_context=True)
def next_evenings(context: template.Context) -> dict[str, Any]:
    club, rights = context["club"], context["rights"]
    return {
        "club": club,
        "rights": rights,
        "csrf_token": context.get("csrf_token"),
        "evenings": announcements.coming(club)[:NEXT_SHOWN],
        "rooms": rooms.open_to(club.rooms.all(), context["user"], rights),
    }


@register.simple_tag
def room_of(game: ClubGame) -> Room | None:
    return Room.objects.filter(club=game.club_id, table__games=game.game_id).first() if game.game_id else None
