"""The variants and cards that the site puts forward."""

from .city import CITY
from .classic import CLASSIC
from .club import CLUB
from .custom import CUSTOM
from .party import PARTY

DEMOS = (CLASSIC.key, CITY.key)
"""Bots keep a table of each going."""
OPEN_DEMO = CITY.key
"""Its table of bots keeps a seat for a person."""
ROOMS = (PARTY.key, CLUB.key)
"""In the order in which the lobby offers them."""
JUDGED = (CLASSIC.key, "moderated")
"""The variant and mode of the sport as clubs play it."""
FRIENDS = CUSTOM.key
"""What "Play with friends" opens."""

POSTERS = {
    "lobby": ("sheriff", "mafia", "seductress"),
    "entrance": ("sheriff", "don", "doctor"),
    "error": ("mafia",),
    "bad_request": ("lover",),
    "forbidden": ("police",),
    "stale_form": ("seductress",),
    "not_found": ("commissioner",),
    "too_fast": ("sheriff",),
    "broken": ("doctor",),
}
"""The cards that decorate a page."""
