"""Tables and games."""
