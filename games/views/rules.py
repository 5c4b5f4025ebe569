"""The players' rule pages."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from accounts.models.user import duration
from games.engine.variants import showcase
from games.texts.guides import GUIDES, Guide

SECTIONS = {
    "idea": _("The idea"),
    "cards": _("The cards"),
    "night": _("The night"),
    "day": _("The day"),
    "vote": _("The vote"),
    "win": _("Who wins"),
    "judge": _("With a judge, in a room"),
    "rewards": _("Rating and rewards"),
    "settings": _("Unlock and settings"),
    "choices": _("Settings"),
    "details": _("Finer points"),
    "fair": _("A fair deal"),
}


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "rules/index.html", {"guides": GUIDES.values()})


@require_safe
def rules(request: HttpRequest, variant: str) -> HttpResponse:
    if variant not in GUIDES:
        raise Http404
    guide = GUIDES[variant]
    context = {
        "guide": guide,
        "guides": GUIDES.values(),
        "sections": _sections(guide),
        "unlock_time": duration(round(settings.MAFIA_CITY_UNLOCK_HOURS * 3600)),
    }
    return render(request, f"rules/{variant}.html", context)


def _sections(guide: Guide) -> dict[str, object]:
    optional = {
        "rewards": guide.variant.rewarded,
        "judge": guide.key == showcase.JUDGED[0],
        "settings": guide.variant.needs_unlock,
        "choices": bool(guide.variant.presets),
    }
    return {key: heading for key, heading in SECTIONS.items() if optional.get(key, True)}
