"""Where a console leads after a game: to its extra points in its club, or to the choice of a club for it."""

from __future__ import annotations

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.identity import person
from accounts.models import User
from games.clubs.evenings import recording, rooms
from games.clubs.evenings.forms import ChooseClubForm
from games.clubs.evenings.models import Room
from games.clubs.models import ClubGame
from games.clubs.rights import rights_of
from games.clubs.views.access import errors_on
from games.selectors.replays import finished_game
from games.services import writer


@require_http_methods(["GET", "HEAD", "POST"])
def judged(request: HttpRequest, game_id: int) -> HttpResponse:
    user = person(request)
    if (game := finished_game(game_id, user)) is None or user is None:
        raise Http404
    room = Room.objects.filter(table_id=game.table_id).select_related("club").first()
    if room:
        recording.catch_up(room)
    if stored := ClubGame.objects.filter(game=game).select_related("club").first():
        if rights_of(user, stored.club).judges:
            return redirect("clubs:correct", stored.club_id, stored.pk)
        return redirect(room if room and stored.hidden else stored)
    if room and game.pk > room.after_game:
        return redirect(room)
    if recording.moderator_of(game) != user:
        raise Http404

    form = None
    if isinstance(request.user, User):
        form = ChooseClubForm(user, request.POST if request.method == "POST" else None, room.club if room else None)
        if form.is_valid():
            with errors_on(form), writer.writing():
                room = rooms.adopt(game.table, form.club_for(user), user, form.cleaned_data["zone"])
                stored = recording.count_game(room, game, by=user)
                return redirect("clubs:correct", stored.club_id, stored.pk)
    context = {"game": game, "form": form, "adopts": rooms.may_adopt(game.table, user)}
    return render(request, "clubs/evenings/judged.html", context)
