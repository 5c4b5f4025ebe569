"""Entering a Classic scoresheet through a judge's console commands, as a socket would bring them.

To try a file of cases, one `{"name", "sheet", "report"}` a line, or one scoresheet:

    JUDGED_SHEETS=FILE pytest tests/services/test_judged_sheets.py
"""

import copy

from .desk import Desk

NAMES = ("Ada", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo")


def judged_room(settings=None, **keys):
    desk = Desk("classic", settings=settings, mode="moderated", **keys)
    for name in NAMES:
        desk.do(desk.host, "add_player", name=name)
    return desk


class Judge:
    """With `by_hands` each ballot is a count of hands, and otherwise every vote is entered."""

    def __init__(self, desk, *, by_hands=True):
        self.desk, self.by_hands = desk, by_hands

    def tap(self, verb, **keys):
        self.desk.act(self.desk.host, verb, **keys)

    def enter(self, sheet):
        """Deal the sheet's cards by hand, and play it until it or the game ends."""
        self.desk.do(self.desk.host, "start", cards=tuple(sheet["roles"]))
        self.tap("next")
        for phase in copy.deepcopy(sheet["phases"]):
            removals = [("remove", seat) for seat in phase.get("leaves", ())]
            for verb, seat in removals + [("foul", seat) for seat in phase.get("fouls", ())]:
                if not self.desk.state.result:
                    self.tap(verb, target=seat)
            while (state := self.desk.state).phase == phase["phase"] and not state.result:
                self._step(state, phase)
                if self.desk.state.token == state.token:
                    self.tap("next")
        return self.desk.state.result

    def _step(self, state, phase):
        step = state.step
        if step.kind == "night":
            part = state.setup.night.step(step.key)
            for seat, verb, target in phase.get("moves", ()):
                if part.ability(state.player(seat).role, verb):
                    self.tap(verb, seat=seat, target=target)
        elif step.kind == "speech":
            for seat, target in phase.get("nominations", ()):
                if seat == step.seat:
                    self.tap("nominate", seat=seat, target=target)
        elif step.kind == "best_move" and phase.get("best_move"):
            self.tap("best_move", seat=step.seat, targets=tuple(phase["best_move"]))
        elif step.kind == "ballot" and phase.get("ballots"):
            self._ballot(step, {int(seat): voters for seat, voters in phase["ballots"].pop(0).items()})
        elif step.kind == "lift" and self.by_hands:
            self.tap("hands", counts=((0, len(phase.get("lift", ()))),))
        elif step.kind == "lift":
            for seat in phase.get("lift", ()):
                self.tap("lift", seat=seat, option="yes")

    def _ballot(self, step, ballot):
        if self.by_hands:
            self.tap("hands", counts=tuple((seat, len(ballot.get(seat, ()))) for seat in step.seats[:-1]))
            return
        for target, voters in ballot.items():
            for seat in voters:
                self.tap("vote", seat=seat, target=target)
