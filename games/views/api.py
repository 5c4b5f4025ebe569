"""The public read-only API, described in docs/api.md."""

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.models import Game
from games.selectors.lobby import public_tables
from games.selectors.scoresheets import scoresheet


@require_safe
def tables(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"tables": public_tables()})


@require_safe
def game_scoresheet(request: HttpRequest, game_id: int) -> JsonResponse:
    game = Game.objects.filter(pk=game_id, public=True, finished__isnull=False).defer("state").first()
    sheet = scoresheet(game) if game else None
    if sheet is None:
        text = gettext("There is no finished public game with that id.")
        return JsonResponse({"reason": "no_game", "text": text}, status=404)
    return JsonResponse(sheet)
