"""How well the bots of a table play."""

EASY, NORMAL, HARD = STRENGTHS = ("easy", "normal", "hard")
"""Permanent keys, the weakest first."""
