"""Clubs, their seasons and their tournaments. It reads finished games, and the rest of the site knows nothing of it."""
