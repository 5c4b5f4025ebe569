"""Players that get one seat's view and log, and return commands. They keep nothing between calls."""

from .answers import address_in
from .turn import Turn, decide, delay, delay_to_answer

__all__ = ["Turn", "address_in", "decide", "delay", "delay_to_answer"]
