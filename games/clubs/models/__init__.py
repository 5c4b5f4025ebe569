from .clubs import Club, ClubReport, Staff
from .games import ClubGame, Correction, GameRow
from .roster import FormerName, LinkRequest, Player
from .seasons import Scored, Season

__all__ = [
    "Club",
    "ClubGame",
    "ClubReport",
    "Correction",
    "FormerName",
    "GameRow",
    "LinkRequest",
    "Player",
    "Scored",
    "Season",
    "Staff",
]
