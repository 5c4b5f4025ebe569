"""The deck that a simulation is asked for."""

from __future__ import annotations

from collections.abc import Sequence

from games import engine
from games.engine import Refusal, Variant

USUAL_PLAYERS = 10


def deck_for(variant: Variant, players: int | None = None, cards: Sequence[str] = ()) -> tuple[str, ...]:
    """Plain cards fill the seats that are left. With no head count, a list that has plain cards is the whole deck."""
    counts = engine.player_counts(variant)
    usual = USUAL_PLAYERS if USUAL_PLAYERS in counts else counts[0]
    if not cards:
        return variant.deck(players or usual, max(players or usual, variant.people[0]))
    if players is None:
        players = len(cards) if variant.roles[0] in cards else max(usual, engine.fewest_players(variant, cards))
    if len(cards) > players:
        raise Refusal("too_few_for_deck", least=len(cards), count=players)
    return engine.filled_deck(variant, cards, players)
