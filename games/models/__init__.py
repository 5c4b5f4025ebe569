from .chat import ChatMessage
from .games import Event, Game, Participation
from .jobs import Job
from .moderation import Block, Evidence, HeldSanction, Leaving, Report, Sanction, Switches
from .presence import Presence, WebProcess
from .tables import FormerHolder, PlaceRequest, Reach, Receipt, Seat, Table

__all__ = [
    "Block",
    "ChatMessage",
    "Event",
    "Evidence",
    "FormerHolder",
    "Game",
    "HeldSanction",
    "Job",
    "Leaving",
    "Participation",
    "PlaceRequest",
    "Presence",
    "Reach",
    "Receipt",
    "Report",
    "Sanction",
    "Seat",
    "Switches",
    "Table",
    "WebProcess",
]
