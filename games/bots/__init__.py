"""Players that get one seat's view and log, and return commands. They keep nothing between calls."""

from .turn import Turn, decide, delay

__all__ = ["Turn", "decide", "delay"]
