"""Calls through a Janus VideoRoom. The site is its only client: its events would show who is awake."""
