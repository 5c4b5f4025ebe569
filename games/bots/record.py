"""What a seat's log says about each player. A person's claim and a bot's are the same event."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from .seat import Seat

Told = dict[str, Any]
Log = list[Told]

# How hard one seat goes against another. Standing up for a seat counts below zero.
FORCE = {"suspect": 0.5, "nomination": 0.5, "vote": 1.0, "best_move": 0.4, "trust": -0.6}

_NO_SUCH_CARD = "?"
"""What giving a check claims, where no card makes checks."""
_OPENS_A_TURN = frozenset({"phase", "speech", "tie", "verdict"})


def said_in_this_turn(log: Log) -> Log:
    """The claims since the floor last opened, in order. Times would not do: skipped steps share one."""
    claims = []
    for event in reversed(log):
        if event["kind"] in _OPENS_A_TURN:
            break
        if event["kind"] == "claim":
            claims.append(event)
    return claims[::-1]


class Record:
    def __init__(self, me: Seat, log: Log) -> None:
        self.investigators = me.cast.investigators or [_NO_SUCH_CARD]
        self._last_suspect: int | None = None
        self.acts: dict[tuple[int, int], dict[str, float]] = defaultdict(dict)
        """For (by, against): the force of each kind of act. Saying a thing twice does not make it truer."""
        self.roles: dict[int, str] = {}
        """The card that each seat last claimed. Giving a check is a claim to be the investigator."""
        self.results: dict[int, dict[int, bool]] = defaultdict(dict)
        """The checks that each seat has claimed: True is black."""
        self.changed_story: set[int] = set()
        self.ahead_of_the_nights: set[int] = set()
        """Seats that have at some time claimed more checks than there had been nights for."""
        self.claimants: list[int] = []
        """Everyone who ever claimed to be the investigator, earliest first."""
        self.heard_since_claim: set[int] = set()
        """Seats that have had the floor, and so a chance to object, since the first such claim."""
        self.intents: dict[int, int] = {}
        """Whom each seat wants out today."""
        self.news: list[list[tuple[int, str]]] = []
        """The news of each night that had shots and checks."""
        self.voted_on: dict[tuple[int, int], int] = {}
        """For (by, against): the day of the latest such vote."""
        self.spoken: set[int] = set()
        self.killed: set[int] = set()
        self.plan: Told | None = None
        self.dead_by_night: dict[int, list[int]] = {}
        self.own_choices: dict[tuple[int, str], int | None] = {}
        """This seat's target, by night and verb."""
        self.testimony: dict[int, int] = {}
        """Whom each seat accused in the same breath as it named its card."""
        self.reasoned: set[int] = set()
        """Those of them who gave a reason from the day, and so did not say that they had seen anything."""
        self.cited: dict[tuple[int, str, int], list[tuple[int, int]]] = defaultdict(list)
        """For an opinion's (target, reason, seat that it turns on): who has given it, and on which day."""
        self._just_named: int | None = None

        for event in log:
            match event["kind"]:
                case "claim":
                    self.hear(event)
                case "speech" if event["seconds"]:
                    self._had_the_floor(event["seat"])
                case "nomination":
                    self._act(event["seat"], event["target"], "nomination")
                    self.intents.setdefault(event["seat"], event["target"])
                case "ballot":
                    self._ballot(event)
                case "best_move":
                    for target in event["targets"]:
                        self._act(event["seat"], target, "best_move")
                case "morning" if event["round"] > 1 or not me.rules.night.meeting_first:
                    self.news.append([(seat, outcome) for seat, outcome in event["news"]])
                    self.killed.update(seat for seat, outcome in event["news"] if outcome != "attempt")
                    self.dead_by_night[event["round"]] = [
                        seat for seat, outcome in event["news"] if outcome != "attempt"
                    ]
                case "move" if event["seat"] == me.number:
                    self.own_choices[event["round"], event["verb"]] = event["target"]
                case "phase":
                    self.intents, self._last_suspect = {}, None

    def _had_the_floor(self, seat: int) -> None:
        self.spoken.add(seat)
        if self.claimants:
            self.heard_since_claim.add(seat)

    def _act(self, by: int, against: int, kind: str) -> None:
        if by != against:
            self.acts[by, against][kind] = FORCE[kind]

    def _ballot(self, event: Told) -> None:
        for line in event["tally"]:
            for voter in line["voters"]:
                if voter not in event["not_cast"]:
                    self._act(voter, line["candidate"], "vote")
                    self.voted_on[voter, line["candidate"]] = event["round"]
                    self.intents[voter] = line["candidate"]

    def hear(self, event: Told) -> None:
        seat, verb, option = event["seat"], event["verb"], event["option"]
        if verb == "plan":
            self.plan = event
        if event["phase"] != "day":
            return
        self._had_the_floor(seat)
        if verb == "suspect" and self._just_named == seat:
            self.testimony[seat] = event["targets"][0]
            self.reasoned = self.reasoned - {seat} if option in (None, "check") else self.reasoned | {seat}
        if "about" in event and event["targets"]:
            self.cited[event["targets"][0], option, event["about"]].append((seat, event["round"]))
        self._just_named = seat if verb == "claim_role" else None
        if verb == "claim_role":
            self._claim_role(seat, option)
        elif verb in ("claim_black", "claim_red"):
            self._claim_result(seat, event["targets"][0], black=verb == "claim_black")
        elif verb == "suspect":
            self._suspect(seat, event["targets"][0])
        elif verb == "trust":
            self._act(seat, event["targets"][0], "trust")
            if self.intents.get(seat) == event["targets"][0]:
                del self.intents[seat]
        elif option == "agree" and self._last_suspect and self._last_suspect != seat:
            self._suspect(seat, self._last_suspect)

    def _suspect(self, seat: int, target: int) -> None:
        self._act(seat, target, "suspect")
        self.intents[seat] = self._last_suspect = target

    def _claim_role(self, seat: int, role: str) -> None:
        if self.roles.get(seat) in self.investigators and role not in self.investigators:
            self.changed_story.add(seat)
        self.roles[seat] = role
        if role in self.investigators and seat not in self.claimants:
            self.claimants.append(seat)

    def _claim_result(self, seat: int, target: int, *, black: bool) -> None:
        if self.roles.get(seat) not in self.investigators:
            self._claim_role(seat, self.investigators[0])
        if self.results[seat].get(target, black) != black:
            self.changed_story.add(seat)
        self.results[seat][target] = black
        if len(self.results[seat]) > len(self.news):
            self.ahead_of_the_nights.add(seat)
        if black:
            self._suspect(seat, target)
        else:
            self._act(seat, target, "trust")
