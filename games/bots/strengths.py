"""How well the bots of a table play. All strengths know the same things, and differ in what they make of them."""

from __future__ import annotations

from dataclasses import dataclass

EASY, NORMAL, HARD = STRENGTHS = ("easy", "normal", "hard")
"""Permanent keys, the weakest first."""


@dataclass(frozen=True, slots=True)
class Skill:
    reads_acts: float = 2.0
    """How much it makes of votes, nominations and opinions."""
    reads_teams: bool = False
    """Whether it weighs those for each possible black team, where they are few enough, and not seat by seat."""
    expects_bluffs: float = 0.12
    """How often it thinks that a black seat claims to be the investigator."""
    whim: float = 1.0
    follows: float = 1.0
    """How far it leans towards the seats that others have named."""
    bluffs_when_caught: float = 0.55
    bluffs_for_a_partner: float = 0.0
    """When a claimed check has found one of the team."""
    bluffs_to_finish: float = 0.3
    bluffs_unprovoked: float = 0.06
    covers_a_partner: float = 0.45


SKILLS = {
    EASY: Skill(
        reads_acts=0.5,
        expects_bluffs=0.05,
        whim=3.0,
        follows=0.5,
        bluffs_when_caught=0.2,
        bluffs_to_finish=0.1,
        bluffs_unprovoked=0.02,
    ),
    NORMAL: Skill(),
    HARD: Skill(reads_teams=True, whim=0.5, follows=2.0),
}
ON_A_BLACK_TEAM = SKILLS | {
    # Its cover is a normal bot's reasoning: a sharper one would have it find its own partners.
    HARD: Skill(
        bluffs_when_caught=0.9,
        bluffs_for_a_partner=0.7,
        bluffs_to_finish=0.7,
        bluffs_unprovoked=0.4,
        covers_a_partner=0.1,
    ),
}
