"""Template tags for the site's icons and card art."""

import secrets
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from accounts import portraits
from games import engine
from games.engine.variants import showcase, variant_for
from games.texts import words
from games.texts.guides import GUIDES, Guide, guide_for

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    """A decorative icon: the words beside it, or an aria-label on its button, carry the meaning."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"></use></svg>',
        static("img/icons.svg"),
        name,
    )


def absolute_url(request: HttpRequest, path: str) -> str:
    """On a club's Wi-Fi the host may be looking at localhost, which is no address for the other phones."""
    return f"{settings.MAFIA_URL}{path}" if settings.MAFIA_URL else request.build_absolute_uri(path)


@register.simple_tag(takes_context=True)
def absolute(context: template.RequestContext, path: str) -> str:
    return absolute_url(context.request, path)


@register.simple_tag
@cache
def inline_logo() -> str:
    return "data:image/svg+xml;base64," + b64encode(Path(str(finders.find("img/logo.svg"))).read_bytes()).decode()


@register.simple_tag
def card(role: str, width: int = 120, *, named: bool = False) -> SafeString:
    """A role's card. Pass `named=True` where no text nearby names the role."""
    return _card_image(f"img/cards/{role}.svg", width, words.ROLES[role] if named else "")


@register.simple_tag
def card_back(key: str = "default", width: int = 120) -> SafeString:
    return _card_image(f"img/backs/{key}.svg", width, "")


@register.simple_tag
def once() -> SafeString:
    """Marks this copy of a form, so that sending it twice opens one table."""
    return format_html('<input type="hidden" name="once" value="{}">', secrets.token_hex(8))


@register.simple_tag
def portrait(key: str) -> SafeString:
    """Decorative: a name stands beside it."""
    return format_html('<img class="portrait" src="{}" alt="">', static(f"img/portraits/{key}.svg"))


@register.simple_tag
def portrait_choices() -> list[tuple[str, object]]:
    return list(portraits.NAMES.items())


@register.simple_tag
def poster(page: str, width: int = 120) -> SafeString:
    """The cards that decorate a page."""
    return format_html_join("", "{}", ((card(role, width),) for role in showcase.POSTERS[page]))


@register.simple_tag
def room_guides() -> list[Guide]:
    return [*(GUIDES[key] for key in showcase.ROOMS), guide_for(variant_for(*showcase.JUDGED))]


def _card_image(path: str, width: int, alt: object) -> SafeString:
    return format_html(
        '<img class="card-art" src="{}" width="{}" height="{}" alt="{}">',
        static(path),
        width,
        width * 7 // 5,
        alt,
    )


@register.filter
def variant_name(key: str) -> str:
    return str(words.VARIANTS[key])


@register.filter
def role_name(key: str) -> str:
    return str(words.ROLES[key])


@register.filter
def card_list(cards: Iterable[str]) -> str:
    counts = Counter(cards).items()
    return ", ".join(role_name(key) if count == 1 else f"{role_name(key)} ×{count}" for key, count in counts)


@register.filter
def side_name(key: str) -> str:
    return str(words.SIDES[key])


@register.filter
def side_icon(key: str) -> str:
    return engine.SIDES[key].words.icon


@register.filter
def side_colour(key: str) -> str:
    """Nothing for a result that is no side's win."""
    return engine.SIDES[key].words.colour if key in engine.SIDES else ""
