from .clubs import Club, ClubReport, Staff
from .games import ClubGame, Correction, GameRow
from .imports import Import
from .roster import FormerName, LinkRequest, Player
from .seasons import Scored, Season

__all__ = [
    "Club",
    "ClubGame",
    "ClubReport",
    "Correction",
    "FormerName",
    "GameRow",
    "Import",
    "LinkRequest",
    "Player",
    "Scored",
    "Season",
    "Staff",
]
