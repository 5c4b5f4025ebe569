"""The lobby's list as HTML. It is the same for everyone who reads one language, so it holds no form token."""

from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

from games.selectors.lobby import Filter, Listing, lobby
from games.texts import words
from games.texts.guides import guide_for


def draw_list(wanted: Filter, language: str) -> dict[str, SafeString]:
    """The list's parts in order, by the id of each one's element."""
    found = lobby(wanted)
    with translation.override(language):
        parts = {f"table-{listing.code}": _draw_row(listing, language) for listing in found.listings}
        if found.unlisted:
            parts["tables-more"] = render_to_string("lobby/more.html", {"count": found.unlisted})
        if not any(listing.joinable for listing in found.listings):
            context = {"filtered": wanted != Filter(), "empty": not found.listings}
            parts["tables-empty"] = render_to_string("lobby/empty.html", context)
    return parts


@lru_cache(maxsize=256)
def _draw_row(listing: Listing, language: str) -> SafeString:
    return render_to_string("lobby/row.html", describe(listing))


def describe(listing: Listing) -> dict[str, Any]:
    """The context for lobby/facts.html."""
    return {
        "listing": listing,
        "guide": guide_for(listing.rules),
        "changes": [words.SETTINGS_IN_BRIEF[change] for change in listing.changes],
        "why_unrated": words.WHY_UNRATED[listing.unrated] if listing.unrated else None,
        "dots": ["person"] * listing.people + ["bot"] * listing.bots + ["free"] * (listing.seats - listing.taken),
    }
