"""A finished game: its replay, its scoresheet, and what it earned."""

from __future__ import annotations

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.identity import person
from accounts.levels import level_of
from accounts.models import User
from accounts.models.user import duration
from games import engine
from games.models import Game, Participation, Table
from games.selectors import debriefs, progress, replays
from games.selectors.scoresheets import scoresheet
from games.selectors.snapshots import as_void, chosen_seats, game_events
from games.services import results
from games.texts import words
from games.texts.glossary import Deal, glossary
from games.views.access import with_table

SHORTEST_OVERLAP_TOLD = 60


def _finished(request: HttpRequest, game_id: int) -> Game:
    if game := replays.finished_game(game_id, person(request)):
        return game
    raise Http404


def _own_part(game: Game, user: User | None) -> dict[str, object]:
    """The reader's part in a game, and what it paid them."""
    part = game.participations.filter(user=user).first() if user else None
    return {"part": part, "entry": progress.entries_for(user, [part]).get(game.pk)} if user and part else {}


def _events(game: Game) -> list[engine.Event]:
    stored = game_events(game.pk)
    return as_void(stored) if game.result == "void" else stored


def _parts(game: Game) -> list[Participation]:
    return list(game.participations.select_related("user").order_by("number"))


def _own_seat(parts: list[Participation], user: User | None) -> int | None:
    return next((part.number for part in parts if user and part.user_id == user.pk), None)


@require_safe
def replay(request: HttpRequest, game_id: int) -> HttpResponse:
    game = replays.finished_game(game_id, person(request))
    stored = _events(game) if game else []
    events = engine.standing(stored)
    if game is None or not any(event.kind == "result" for event in events):
        reason = gettext(
            "There is no replay here. A game has one once it is over, and a private game only for its players."
        )
        return render(request, "404.html", {"reason": reason}, status=404)

    parts = _parts(game)
    players = [part for part in parts if part.number]
    seat = next((part.number for part in players if str(part.number) == request.GET.get("as")), None)
    own_seat, faces = _own_seat(parts, person(request)), debriefs.portraits_of(parts)
    columns = replays.vote_columns(events)
    deal = Deal.planned(game.rules, {}, (part.role for part in players if part.role))
    context = {
        "game": game,
        "result": words.RESULTS[game.result],
        **(_own_part(game, person(request)) if game.result == "void" else {}),
        "length": duration(game.seconds),
        "moderator": next((part.shown_name for part in parts if not part.number), None),
        "players": [(part, part.shown_name) for part in players],
        "seat": seat,
        "deal": replays.check_deal(events),
        "debrief": debriefs.debrief_of(game, parts, stored, seat or own_seat),
        "own": seat in (None, own_seat),
        "columns": columns,
        "by_default": any(column.by_default for column in columns),
        "votes": [
            (
                part.number,
                part.shown_name,
                [(c, c.choices.get(part.number or 0), part.number in c.by_default) for c in columns],
            )
            for part in players
        ],
        "data": {
            "variant": game.variant,
            "cards": sorted(part.role for part in players),
            "players": [
                {"seat": part.number, "name": part.shown_name, "bot": part.bot, "portrait": faces[part.number]}
                for part in players
            ],
            "seat": seat,
            "words": glossary(deal, deal),
            "log": engine.log_for(seat, stored, over=seat is None),
        },
    }
    return render(request, "progress/replay.html", context)


@require_safe
def download_scoresheet(request: HttpRequest, game_id: int) -> HttpResponse:
    if (sheet := scoresheet(_finished(request, game_id))) is None:
        raise Http404
    download = {"Content-Disposition": f'attachment; filename="game-{game_id}.json"'}
    return JsonResponse(sheet, headers=download, json_dumps_params={"ensure_ascii": False})


@require_safe
@never_cache
@with_table
def summary(request: HttpRequest, table: Table) -> HttpResponse:
    """A fragment for the result screen. It is empty for someone who may not open the game."""
    user = person(request)
    game = replays.finished_game(table.game_id or 0, user)
    if game is None:
        return HttpResponse()
    parts = _parts(game)
    debrief = debriefs.debrief_of(game, parts, _events(game), _own_seat(parts, user))
    context: dict[str, object] = {"game": game, "debrief": debrief, **_own_part(game, user)}
    if user and isinstance(part := context.get("part"), Participation) and game.result != "void":
        context |= {
            "level": level_of(user.xp),
            "rewarded": game.rules.rewarded,
            "overlap": duration(part.overlap) if part.overlap >= SHORTEST_OVERLAP_TOLD else "",
            "counted": True,
            "chosen": part.number in chosen_seats(game.pk),
        }
    return render(request, "progress/summary.html", context)


@require_POST
def read_void(request: HttpRequest, game_id: int) -> HttpResponse:
    if user := person(request):
        results.mark_void_read(user.pk, game_id)
    return redirect("lobby")
