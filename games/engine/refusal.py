from __future__ import annotations


class Refusal(Exception):
    """A request that was not accepted. `reason` is a permanent key, and `details` fill in its sentence."""

    def __init__(self, reason: str, **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
