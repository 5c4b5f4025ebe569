"""What a finished game's events say in hindsight. Plain Python, like the engine and the bots that it draws on."""

from .calls import Call, calls_of
from .finished import Finished
from .lies import Lie, lies_in
from .looks import Look, looks_by_day
from .standouts import best_hidden, most_wronged
from .turning import Moment, turning_point

__all__ = [
    "Call",
    "Finished",
    "Lie",
    "Look",
    "Moment",
    "best_hidden",
    "calls_of",
    "lies_in",
    "looks_by_day",
    "most_wronged",
    "turning_point",
]
