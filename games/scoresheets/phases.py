"""Which of a sheet's phases each event of a game belongs to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from games.engine import ROLES, Event


def phase_index(event: Event) -> int:
    """By the game's own clock. The deal counts with the first night."""
    return max(0, 2 * event.round - 2 + (event.phase == "day"))


def in_phases(events: Iterable[Event]) -> Iterator[tuple[int, Event]]:
    """A revenge for a death at night is taken in the morning, and on a sheet that night lasts until it is."""
    killed: set[int] = set()
    owed: set[int] = set()
    just_taken = False
    for event in events:
        kind, data = event.kind, event.data
        if kind == "out" and data["how"] == "killed" and (event.phase == "night" or just_taken):
            killed.add(data["seat"])
        elif kind == "revealed" and data["seat"] in killed and ROLES[data["role"]].avenges:
            owed.add(data["seat"])
        if kind == "revenge" and data["seat"] in owed:
            owed.remove(data["seat"])
            just_taken = True
        else:
            just_taken = just_taken and _comes_of_a_death(event)
        yield phase_index(event) - (event.phase == "day" and bool(owed or just_taken)), event


def _comes_of_a_death(event: Event) -> bool:
    if event.kind == "result":
        return bool(event.data["result"] != "void")
    return event.kind == "revealed" or (event.kind == "out" and event.data["how"] == "killed")
