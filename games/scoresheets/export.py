"""A finished game's scoresheet, drawn from its events alone."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from games.engine import Event, standing

from .phases import in_phases
from .sheet import NO_ONE_KEY, Incident, Phase


def export_sheet(events: Iterable[Event], names: Sequence[str] = ()) -> dict[str, Any]:
    kept = standing(events)
    once = {event.kind: event.data for event in kept}
    start, end = once["start"], once["result"]
    cards = {event.data["seat"]: event.data["card"] for event in kept if event.kind == "card"}

    phases: list[Phase] = []
    # The note of an undo stays, and may be from a phase that then never came.
    for index, event in in_phases(event for event in kept if event.kind != "correction"):
        phases += [Phase("day" if new % 2 else "night") for new in range(len(phases), index + 1)]
        _write(phases[index], event)

    sheet = {
        "format": 1,
        "variant": start["variant"],
        "settings": start["settings"],
        "seed": end["seed"],
        "roles": end["roles"],
        "phases": msgspec.json.decode(msgspec.json.encode(phases)),
        "winner": end["result"],
        "commitment": start["commitment"],
        "deck": once["deck"]["deck"],
        "picks": [cards[seat] - 1 for seat in sorted(cards)],
    }
    sheet |= {key: start[key] for key in ("mode", "by_hand", "chosen") if key in start}
    if "immunity" in once:
        sheet["immunity"] = once["immunity"]["seats"]
    if names:
        sheet["names"] = list(names)
    return sheet


def _write(phase: Phase, event: Event) -> None:
    data = event.data
    match event.kind:
        case "move" | "struck":
            phase.moves = [move for move in phase.moves if move[:2] != (data["seat"], data["verb"])]
            if event.kind == "move":
                phase.moves.append((data["seat"], data["verb"], data["target"]))
        case "nomination":
            # A seat nominates twice only when its first nominee was removed.
            phase.nominations = [pair for pair in phase.nominations if pair[0] != data["seat"]]
            phase.nominations.append((data["seat"], data["target"]))
        case "ballot" if data["hands"]:
            hands = {key: line["count"] for key, line in _lines(data).items()}
            if data["number"] == 1:
                phase.hands = hands
            else:
                _write_at(phase.revote_hands, data["number"] - 2, hands)
        case "ballot":
            cast = {key: [v for v in line["voters"] if v not in data["not_cast"]] for key, line in _lines(data).items()}
            _write_at(phase.ballots, data["number"] - 1, {key: voters for key, voters in cast.items() if voters})
        case "lift":
            phase.lift, phase.lift_hands = data["yes"], data.get("hands")
        case "best_move":
            phase.best_move = data["targets"]
        case "revenge":
            phase.revenge = data["target"]
        case "reveal" if phase.phase == "day":
            phase.reveals.append(data["seat"])
        case "reveal":
            phase.incidents.append(Incident(data["seat"], "reveal", *data["moment"]))
        case "foul":
            _write_incident(phase, Incident(data["seat"], "foul", *data["moment"]))
        case "out" if data["how"] in ("left", "removed"):
            _write_incident(phase, Incident(data["seat"], "leave", *data["moment"]))
        case "result" if data["result"] == "void":
            phase.incidents.append(Incident(None, "void", *data["moment"]))


def _lines(ballot: dict[str, Any]) -> dict[str, Any]:
    lines = {str(line["candidate"]): line for line in ballot["tally"]}
    return lines | {NO_ONE_KEY: ballot["no_one"]} if "no_one" in ballot else lines


def _write_at(ballots: list[dict[str, Any]], index: int, ballot: dict[str, Any]) -> None:
    """A day's ballots are either cast or counted by hands, so each list leaves blanks for the other's."""
    ballots += [*({} for _ in range(len(ballots), index)), ballot]


def _write_incident(phase: Phase, incident: Incident) -> None:
    assert incident.seat is not None
    opening = incident.step == ("morning" if phase.phase == "day" else "dusk") and not (
        phase.incidents or phase.reveals
    )
    if opening and incident.verb == "foul":
        phase.fouls.append(incident.seat)
    elif opening and not phase.fouls:
        phase.leaves.append(incident.seat)
    else:
        phase.incidents.append(incident)
