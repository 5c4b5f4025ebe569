"""Scoresheets entered through the judge's commands give what they record, and so does the scoresheet of that game."""

import json
import os
from pathlib import Path

import pytest

from games.scoresheets.export import export_sheet
from games.scoresheets.phases import phase_index
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet

from .judge import Judge, judged_room

OWN = Path(__file__).parents[1] / "engine" / "cases" / "classic.jsonl"


def replayed(sheet):
    read, warnings = read_sheet(json.dumps(sheet).encode())
    assert not warnings
    return Replay(read).report()


def cases():
    """A console offers no move that the rules refuse, so the project's cases about such moves are left out."""
    if path := os.environ.get("JUDGED_SHEETS"):
        text = Path(path).read_text()
        if not path.endswith(".jsonl"):
            return [{"name": path, "sheet": json.loads(text), "report": replayed(json.loads(text))}]
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    own = [json.loads(line) for line in OWN.read_text().splitlines()]
    return [case for case in own if not any(phase["refused"] for phase in case["report"]["phases"])]


def runs():
    """Each case both ways for a file that is named, and the two ways in turn for the project's own."""
    for number, case in enumerate(cases()):
        for by_hands in (True, False) if "JUDGED_SHEETS" in os.environ else (number % 2 == 0,):
            yield pytest.param(case, by_hands, id=f"{case['name']}, {'hands' if by_hands else 'votes'}")


@pytest.mark.slow
@pytest.mark.parametrize(("case", "by_hands"), list(runs()))
def test_a_sheet_entered_by_a_judge_gives_its_deaths_and_winner(case, by_hands):
    sheet, report = case["sheet"], case["report"]
    desk = judged_room(sheet.get("settings"))
    assert Judge(desk, by_hands=by_hands).enter(sheet) == report["winner"]
    outs = [(phase_index(event), event.data["seat"]) for event in desk.events if event.kind == "out"]
    expected = [(index, seat) for index, phase in enumerate(report["phases"]) for seat in phase["out"]]
    assert sorted(outs) == sorted(expected)

    if not report["winner"]:
        desk.act(desk.host, "end")
    again = replayed(export_sheet(desk.events))
    assert (again["winner"], again["warnings"]) == (report["winner"] or "void", [])
    assert sorted((index, seat) for index, phase in enumerate(again["phases"]) for seat in phase["out"]) == sorted(outs)
