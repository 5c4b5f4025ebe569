"""A club's room: opening it, picking its players, and reaching it as a judge or a player."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from accounts import limits
from accounts.models import User
from games.clubs import selectors
from games.clubs.evenings import chairs, recording, rooms
from games.clubs.evenings.forms import LineupForm, RoomForm
from games.clubs.evenings.models import Evening, Room
from games.clubs.models import Player
from games.clubs.services import roster
from games.clubs.views.access import Visit, errors_as_messages, errors_on, for_accounts, for_anyone, for_judges
from games.models import Table
from games.views.once import open_once


def _room(visit: Visit, room_id: int) -> Room:
    return get_object_or_404(visit.club.rooms.select_related("table", "evening"), pk=room_id)


def _signed_up(evening: Evening | None, busy: Collection[int] = ()) -> tuple[list[Player], list[str]]:
    """Those on the roster, by their account or its name, and the names of the others. `busy` accounts are left out."""
    players, names = [], []
    for one in evening.sign_ups.exclude(user__in=busy).select_related("player", "user") if evening else ():
        club = one.evening.club
        if player := one.player or selectors.player_of(club, one.user) or roster.find(club, str(one)):
            players.append(player)
        else:
            names.append(str(one))
    return players, names


@for_judges
def open_room(visit: Visit, evening_id: int | None = None) -> HttpResponse:
    evening = None if evening_id is None else get_object_or_404(visit.club.evenings, pk=evening_id)
    taken = list(rooms.at_tables(evening)) if evening else []
    expected, strangers = _signed_up(evening, {visit.user.pk, *(place.user_id for place in taken if place.user_id)})
    busy = {selectors.player_of(visit.club, visit.user), *chairs.players_at(visit.club, taken).values()}
    free = [player for player in expected if player not in busy]
    form = RoomForm(visit.club, visit.posted, seated=free, expected=expected, strangers=strangers)
    if evening:
        form.initial["variant"] = evening.variant

    def open_table() -> Table:
        if not limits.allow("table", visit.user.pk):
            raise ValidationError(gettext("Too many tables were opened just now. Try again in ten minutes."))
        return rooms.open_room(
            visit.club,
            visit.user,
            form.lineup(),
            variant=form.cleaned_data["variant"],
            season=form.cleaned_data["season"],
            zone=evening.zone if evening else form.cleaned_data["zone"],
            evening=evening,
        ).table

    if form.is_valid():
        with errors_on(form):
            return redirect(open_once(visit.request, visit.user, open_table))
    return visit.render("clubs/evenings/room_form.html", {"tab": "evenings", "form": form, "evening": evening})


@require_http_methods(["GET", "HEAD", "POST"])
@for_anyone
def room(visit: Visit, room_id: int) -> HttpResponse:
    """Of a game that is running it tells nobody more than that."""
    room, user = _room(visit, room_id), visit.request.user
    context: dict[str, Any] = {"tab": "evenings", "room": room, "playing": room.table.status == Table.Status.PLAYING}
    if visit.rights.judges:
        context |= {"uncounted": recording.catch_up(room), "hosts": room.table.creator_id == user.pk}
        context["deserted"] = context["playing"] and rooms.is_deserted(room)
        if room.is_open and not room.one_game and (context["hosts"] or visit.posted):
            context["form"] = form = _lineup_form(visit, room)
            if form.is_valid():
                with errors_on(form):
                    rooms.seat_players(room, visit.user, form.lineup())
                    return redirect(room.table)
    elif visit.posted is not None:
        return visit.render("clubs/forbidden.html", status=403)
    context["place"] = room.is_open and isinstance(user, User) and rooms.place_of(room, user)
    context["games"] = selectors.games_seen(visit.club, visit.rights) & room.club_games()
    return visit.render("clubs/evenings/room.html", context)


def _lineup_form(visit: Visit, room: Room) -> LineupForm:
    places = list(rooms.seated(room).filter(bot=False))
    known = chairs.players_at(visit.club, places)
    seated = [known[place.pk] for place in places if place.pk in known]
    strangers = [place.name for place in places if place.pk not in known]
    return LineupForm(visit.club, visit.posted, seated, _signed_up(room.evening)[0], strangers)


@require_POST
@for_judges
def console(visit: Visit, room_id: int) -> HttpResponse:
    room = _room(visit, room_id)
    with errors_as_messages(visit.request):
        rooms.take_console(room, visit.user, ends_game="end" in visit.request.POST)
        return redirect(room.table)
    return redirect(room)


@require_POST
@for_accounts
def follow(visit: Visit, room_id: int) -> HttpResponse:
    room = _room(visit, room_id)
    with errors_as_messages(visit.request):
        rooms.follow(room, visit.user)
        return redirect(room.table)
    return redirect(room)


@require_POST
@for_judges
def close(visit: Visit, room_id: int) -> HttpResponse:
    room = _room(visit, room_id)
    with errors_as_messages(visit.request):
        rooms.close_room(room)
        messages.success(visit.request, gettext("The room is closed."))
    return redirect(room)


@require_POST
@for_judges
def count(visit: Visit, room_id: int, game_id: int) -> HttpResponse:
    room = _room(visit, room_id)
    if game := recording.uncounted(room).filter(pk=game_id).first():
        with errors_as_messages(visit.request):
            return redirect(recording.count_game(room, game, by=visit.user))
    return redirect(room)
