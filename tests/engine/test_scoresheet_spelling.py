"""A sheet written by hand reads as its clean form."""

import json

import pytest

from games.scoresheets.sheet import UnreadableSheetError, read_sheet
from tests.engine.positions import DECKS

CITY = {
    "format": 1,
    "variant": "city",
    "settings": {"speech_seconds": 45, "reveal_roles": True},
    "seed": "1" * 64,
    "roles": DECKS["city"],
    "phases": [
        {"phase": "night", "leaves": [3], "moves": [[9, "shoot", 1], [7, "heal", None]]},
        {
            "phase": "day",
            "fouls": [4],
            "nominations": [[2, 9]],
            "ballots": [{"9": [2, 4]}],
            "lift": [2],
            "best_move": [9, 10, 11],
            "incidents": [
                {"seat": 4, "verb": "foul", "step": "last_word", "of": 9, "ballots": 1},
                {"seat": None, "verb": "void", "step": "night", "of": "mafia"},
            ],
        },
    ],
}
CLUB = {
    "format": 1,
    "variant": "club",
    "roles": DECKS["club"],
    "immunity": [1],
    "phases": [{"phase": "night"}, {"phase": "day", "hands": {"2": 3}}],
}
CLASSIC = {
    "format": 1,
    "variant": "classic",
    "settings": {"first_day": "no_vote"},
    "roles": DECKS["classic"],
    "phases": [],
}


def respelled(value, kind, change):
    if isinstance(value, dict):
        return {respelled(key, kind, change): respelled(item, kind, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [respelled(item, kind, change) for item in value]
    return change(value) if type(value) in kind else value


def read(sheet):
    return read_sheet(json.dumps(sheet).encode())


SPELLINGS = {
    "capitals": ([str], str.title),
    "all capitals": ([str], str.upper),
    "spaces around": ([str], lambda word: f" {word}\N{NO-BREAK SPACE}"),
    "full-width letters": ([str], lambda word: word.replace("a", "\N{FULLWIDTH LATIN SMALL LETTER A}")),
    "spaces for underscores": ([str], lambda word: word.replace("_", " ")),
    "hyphens for underscores": ([str], lambda word: word.replace("_", "-")),
    "quoted numbers": ([int], str),
    "decimal points": ([int], float),
    "quoted decimal points": ([int], lambda number: f" {number}.0 "),
    "leading zeros": ([int], lambda number: f"{number:02}"),
    "quoted true and null": ([bool, type(None)], lambda value: json.dumps(value).upper()),
}


@pytest.mark.parametrize("sheet", [CITY, CLUB, CLASSIC], ids=lambda sheet: sheet["variant"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_any_key_word_and_any_number_may_be_spelled_as_people_type_it(sheet, spelling):
    assert repr(read(respelled(sheet, *SPELLINGS[spelling]))) == repr(read(sheet))


@pytest.mark.parametrize("seat", [1.5, "1.5", "1,000", "1.000", True, "", "1 2", float("inf")])
def test_what_is_not_plainly_a_whole_number_is_not_guessed_at(seat):
    with pytest.raises(UnreadableSheetError, match=r"phases\[0\].leaves\[0\]: Expected `int`"):
        read(CITY | {"phases": [{"phase": "night", "leaves": [seat]}]})


@pytest.mark.parametrize(
    ("keys", "key"), [({"fouls": [1], "Fouls ": [2]}, "fouls"), ({"ballots": [{"7": [1], "7.0": [2]}]}, "7")]
)
def test_two_spellings_of_one_key_are_an_error_and_neither_is_dropped(keys, key):
    with pytest.raises(UnreadableSheetError, match=f"key '{key}': written twice"):
        read(CITY | {"phases": [{"phase": "night", **keys}]})
