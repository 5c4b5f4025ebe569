"""A club's tournaments: entrants, seated rounds, a final, and the pages that follow them."""
