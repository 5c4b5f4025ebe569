"""The scoresheet format, and reading it from a file's bytes."""

from __future__ import annotations

import json
import re
from collections import Counter
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
import msgspec.inspect
from msgspec import Meta, Struct

from games.engine import NIGHT_VERBS, VARIANTS, Refusal, Variant, choose_deck, choose_variant

from .spelling import RepeatedKeyError, cleaned

MAX_BYTES = 1_000_000
MAX_PHASES = 2000
LONGEST_QUOTE = 160

Seat = Annotated[int, Meta(ge=-999, le=999)]
Candidate = Annotated[str, Meta(pattern=r"\A([0-9]{1,3}|none)\Z")]
NO_ONE_KEY = "none"

if TYPE_CHECKING:
    NightVerb = str
else:
    NightVerb = Literal[NIGHT_VERBS]


class Incident(Struct, frozen=True, omit_defaults=True):
    """A foul, a leaving, a card turned up or a void, after the written moves of the step that it names."""

    seat: Seat | None
    verb: Literal["foul", "leave", "reveal", "void"]
    step: str
    of: int | str | None = None
    """The step's speaker, or which night step it is."""
    ballots: int = 0
    """How many ballots the day had opened by then."""


class Phase(Struct, omit_defaults=True):
    phase: Literal["night", "day"]
    leaves: list[Seat] = []
    fouls: list[Seat] = []
    moves: list[tuple[Seat, NightVerb, Seat | None]] = []
    nominations: list[tuple[Seat, Seat]] = []
    ballots: list[dict[Candidate, list[Seat]]] = []
    lift: list[Seat] = []
    hands: dict[Candidate, Seat] = {}
    best_move: list[Seat] = []
    incidents: list[Incident] = []
    revote_hands: list[dict[Candidate, Seat]] = []
    """As `hands`, for the day's second ballot and those after it."""
    lift_hands: Seat | None = None
    reveals: list[Seat] = []
    revenge: Seat | None = None


class Sheet(Struct, omit_defaults=True):
    format: Literal[1]
    variant: str
    roles: list[str]
    phases: Annotated[list[Phase], Meta(max_length=MAX_PHASES)]
    settings: dict[str, Any] = {}
    seed: Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{64}\Z")] = "0" * 64
    immunity: list[Seat] = []
    voided: bool = False
    """The result was taken back after the game had ended."""
    mode: str = ""
    """Where the game was played and who ran it, if not in the variant's own way."""


_FORMAT = msgspec.inspect.type_info(Sheet)
_EXPORTED = {"names", "winner", "commitment", "deck", "picks", "by_hand", "chosen"}
_DECK_FAULTS = {
    "one_of_each": "a deck has at most one %(role)s",
    "card_count": "a deck cannot have %(count)d %(role)s",
    "too_few_of_card": "a deck needs at least %(least)d %(role)s, or none",
    "no_killer": "a deck needs a black card or a %(role)s",
    "no_black_card": "a deck needs a black card",
    "too_many_black": "a deck needs fewer black cards than others, not %(black)d against %(others)d",
}


class UnreadableSheetError(ValueError):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(": ".join(_shortened(part) for part in (place, cause)))


def _shortened(text: str) -> str:
    """A message quotes the file, which may hold a very long value."""
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def read_sheet(content: bytes) -> tuple[Sheet, list[str]]:
    """A checked sheet, and warnings about what was passed over. UTF-8, UTF-16 and UTF-32 are told apart."""
    if len(content) > MAX_BYTES:
        raise UnreadableSheetError("whole file", f"a scoresheet has at most {MAX_BYTES:,} bytes")
    if not content.strip():
        raise UnreadableSheetError("whole file", "it is empty")
    try:
        raw = cleaned(json.loads(content, object_pairs_hook=_without_repeats), _FORMAT)
        sheet = msgspec.convert(raw, Sheet)
    except RepeatedKeyError as error:
        raise UnreadableSheetError(f"key {error.args[0]!r}", "written twice in one object") from None
    except json.JSONDecodeError as error:
        raise UnreadableSheetError(f"line {error.lineno}, column {error.colno}", f"not JSON: {error.msg}") from None
    except UnicodeDecodeError as error:
        raise UnreadableSheetError(f"byte {error.start}", "not UTF-8 or UTF-16 text") from None
    except RecursionError:
        raise UnreadableSheetError("whole file", "nested too deeply") from None
    except msgspec.ValidationError as error:
        raise _located(str(error)) from None
    except ValueError:
        raise UnreadableSheetError("whole file", "holds a number or a character that cannot be read") from None
    _check(sheet)
    unknown = sorted(raw.keys() - set(Sheet.__struct_fields__) - _EXPORTED)
    for index, phase in enumerate(raw["phases"]):
        unknown += [f"phases[{index}].{key}" for key in sorted(phase.keys() - set(Phase.__struct_fields__))]
    return sheet, [f"the key {key!r} is not known and was passed over" for key in unknown]


def _located(message: str) -> UnreadableSheetError:
    """Split msgspec's "cause - at `$.path`"."""
    where = re.search(r" - at (`key` in )?`\$\.?([^`]*)`$", message)
    if where is None:
        return UnreadableSheetError("top level", message)
    place, cause = where[2] or "top level", message[: where.start()]
    if place == "seed":
        cause = "needs 64 hexadecimal digits"
    elif where[1]:
        cause = f"each key must be a seat's number, or {NO_ONE_KEY!r}"
    return UnreadableSheetError(place, cause)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RepeatedKeyError(key)
        found[key] = value
    return found


def _check(sheet: Sheet) -> None:
    variant = VARIANTS.get(sheet.variant)
    if variant is None:
        raise UnreadableSheetError("variant", f"{sheet.variant!r} is not one of {', '.join(VARIANTS)}")
    try:
        variant = choose_variant(sheet.variant, sheet.mode)
    except Refusal:
        cause = f"must be one of {', '.join(variant.modes)}" if variant.modes else f"{variant.key} has no other mode"
        raise UnreadableSheetError("mode", cause) from None
    try:
        settings = variant.complete(sheet.settings)
    except Refusal as refusal:
        key = refusal.details["setting"]
        values = [json.dumps(value) for s in variant.settings if s.key == key for value in s.values]
        cause = f"must be one of {', '.join(values)}" if values else f"{variant.key} has no such setting"
        raise UnreadableSheetError(f"settings.{repr(key)[1:-1]}", cause) from None
    _check_roles(variant, sheet.roles)
    holders, most = sheet.immunity, variant.rules(settings).night.immunity_cards
    if holders and not most:
        raise UnreadableSheetError("immunity", f"{variant.key} has no immunity cards")
    if len(holders) > most or len(set(holders)) < len(holders) or any(not 0 < s <= len(sheet.roles) for s in holders):
        raise UnreadableSheetError(
            "immunity", f"{variant.key} gives a card to at most {most} different seats at the table"
        )
    for index, phase in enumerate(sheet.phases):
        if phase.phase != (expected := "day" if index % 2 else "night"):
            raise UnreadableSheetError(f"phases[{index}]", f"a {expected} is due here: phases go night, day, night")


def _check_roles(variant: Variant, roles: list[str]) -> None:
    for index, role in enumerate(roles):
        if role not in variant.roles:
            raise UnreadableSheetError(f"roles[{index}]", f"{role!r} is not one of {', '.join(variant.roles)}")
    # A sheet need not say who ran the game, so a deck passes with or without a moderator, where either can be.
    moderators = variant.moderator_counts()
    least, most = variant.people[0] - moderators[-1], variant.people[-1] - moderators[0]
    cause = f"{variant.key} has {least if least == most else f'{least} to {most}'} cards, not {len(roles)}"
    for people in [len(roles) + count for count in moderators if len(roles) + count in variant.people]:
        try:
            deck = choose_deck(variant, len(roles), people, roles)
        except Refusal as refusal:
            cause = _DECK_FAULTS[refusal.reason] % refusal.details
            continue
        if Counter(deck) == Counter(roles):
            return
        cause = "the deck must be " + ", ".join(f"{count} {role}" for role, count in Counter(deck).items())
    raise UnreadableSheetError("roles", cause)
