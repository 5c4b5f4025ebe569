"""A club's evenings, the rooms that it opens, and the games that those rooms give it."""
