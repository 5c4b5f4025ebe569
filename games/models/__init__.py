from .chat import ChatMessage
from .games import Event, Game, Participation
from .jobs import Job
from .moderation import Block, Evidence, HeldSanction, Leaving, Report, Sanction, Switches
from .presence import Presence, WebProcess
from .setups import SavedSetup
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
    "SavedSetup",
    "Seat",
    "Switches",
    "Table",
    "WebProcess",
]
