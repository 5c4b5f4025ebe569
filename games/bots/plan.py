"""How the black team agree on their shots with `plan` claims."""

from __future__ import annotations

from random import Random

from games.engine import Command
from games.engine.plans import CLAIMANT_FIRST, planned_target
from games.engine.steps.claims import PLAN_LENGTH

from .lines import saying
from .record import Log, Record, said_in_this_turn
from .seat import Seat


def planned_shot(me: Seat, record: Record) -> int | None:
    """Tonight's seat, which is the one that the view shows a person."""
    listed, option = (record.plan["targets"], record.plan["option"]) if record.plan else ((), None)
    return planned_target(me.living, me.team, listed, option, record.claimants)


def stands(me: Seat, record: Record) -> bool:
    """For a team that talks every night: whether a plan names a seat for this one. One target is for one night."""
    plan = record.plan
    if plan is None or not set(plan["targets"]).intersection(me.living):
        return False
    from_meeting = me.rules.night.meeting_first and plan["round"] == 1
    return from_meeting or len(plan["targets"]) > 1 or bool(plan["round"] == me.step["round"])


def propose(me: Seat, rng: Random) -> Command:
    others = [seat for seat in me.living if seat not in me.team]
    return me.do("plan", targets=rng.sample(others, min(PLAN_LENGTH, len(others))), option=CLAIMANT_FIRST)


def agree(me: Seat, said: Log) -> list[Command]:
    """The latest plan stands. A bot never makes one over another's, and says once that it will follow."""
    for claim in reversed(said):
        if claim["seat"] == me.number:
            break
        if claim["verb"] == "plan":
            first = next((seat for seat in claim["targets"] if seat in me.living), claim["targets"][0])
            return [consent(me, first)] if "remark" in me.actions else []
    return []


def consent(me: Seat, victim: int) -> Command:
    return saying(me.do("remark", option="agree"), "team.agree", subject=victim)


def picks_that_stand(me: Seat, log: Log) -> list[tuple[int, int | None]]:
    """The team's picks, less those made before its latest plan of this step: a person may plan after the bots pick."""
    picks, since = [(seat, target) for seat, target in me.mine["picks"]], set()
    if not any(claim["verb"] == "plan" and claim["at"] >= me.step["started"] for claim in said_in_this_turn(log)):
        return picks
    for event in reversed(log):
        if event["kind"] == "claim" and event["verb"] == "plan":
            break
        if event["kind"] == "move":
            since.add(event["seat"])
    return [pick for pick in picks if pick[0] in since]
