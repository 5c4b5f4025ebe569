from .chat import ChatMessage
from .games import Event, Game, Participation
from .presence import Presence, WebProcess
from .tables import PlaceRequest, Receipt, Seat, Table

__all__ = [
    "ChatMessage",
    "Event",
    "Game",
    "Participation",
    "PlaceRequest",
    "Presence",
    "Receipt",
    "Seat",
    "Table",
    "WebProcess",
]
