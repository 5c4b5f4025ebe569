"""What a finished game's events say in hindsight. Plain Python, like the engine and the bots that it draws on."""

from .calls import Call, calls_of
from .finished import Finished
from .lies import Lie, lies_in
from .looks import Look, looks_by_day
from .turning import Moment, turning_point

__all__ = ["Call", "Finished", "Lie", "Look", "Moment", "calls_of", "lies_in", "looks_by_day", "turning_point"]
