"""People: accounts, guests, and what they have earned."""
