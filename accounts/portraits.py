"""The portraits that people pick from. Each key is permanent, and names a file in static/img/portraits."""

from collections.abc import Sequence

from django.utils.translation import pgettext_lazy

NAMES = {
    "traveller": pgettext_lazy("portrait", "Traveller"),
    "singer": pgettext_lazy("portrait", "Singer"),
    "newsie": pgettext_lazy("portrait", "Paper seller"),
    "flapper": pgettext_lazy("portrait", "Dancer"),
    "trumpeter": pgettext_lazy("portrait", "Trumpeter"),
    "pilot": pgettext_lazy("portrait", "Pilot"),
    "banker": pgettext_lazy("portrait", "Banker"),
    "painter": pgettext_lazy("portrait", "Painter"),
    "captain": pgettext_lazy("portrait", "Captain"),
    "reporter": pgettext_lazy("portrait", "Reporter"),
    "professor": pgettext_lazy("portrait", "Professor"),
    "heiress": pgettext_lazy("portrait", "Heiress"),
    "boxer": pgettext_lazy("portrait", "Boxer"),
    "seer": pgettext_lazy("portrait", "Fortune teller"),
    "chef": pgettext_lazy("portrait", "Chef"),
    "duchess": pgettext_lazy("portrait", "Duchess"),
    "gambler": pgettext_lazy("portrait", "Card player"),
    "mechanic": pgettext_lazy("portrait", "Mechanic"),
    "envoy": pgettext_lazy("portrait", "Envoy"),
    "stranger": pgettext_lazy("portrait", "Masked guest"),
}
_KEYS = list(NAMES)


def usual(number: int) -> str:
    """The portrait of a person who has picked none, by their id."""
    return _KEYS[number % len(_KEYS)]


def share_out(people: Sequence[tuple[str, int]]) -> list[str]:
    """Portraits for one table, from each person's pick and id. With no pick, the usual one or the next that is free."""
    taken, given = {picked for picked, _ in people}, []
    for picked, number in people:
        in_turn = (usual(number + step) for step in range(len(_KEYS)))
        given.append(picked or next((key for key in in_turn if key not in taken), usual(number)))
        taken.add(given[-1])
    return given
