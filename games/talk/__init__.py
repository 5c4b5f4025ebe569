"""Reads a typed line of English or Russian into the claims that bots weigh. No Django, and no network."""

from .heard import Heard
from .reading import Listener

__all__ = ["Heard", "Listener"]
