"""A game written down: reading one, playing it through the engine, and writing one from a game's events."""
