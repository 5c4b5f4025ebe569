"""The sides and cards that a club's points are given for, and what its scoresheets call them."""

from .classic import CLASSIC

RED, BLACK = "town", "mafia"
LEADING_CARDS = frozenset({"don", "sheriff"})
"""Wins with these break a tie in the standings."""
VARIANT = CLASSIC
"""What a game on paper is taken to be, until its form says otherwise."""

CARD_WORDS = {
    "civilian": "red, town, townie, villager, civ, c, мирный житель, мирная, мирные, мир, житель, красный, красная, к",
    "sheriff": "sher, s, шер, ш",
    "mafia": "black, mafioso, maf, маф, мафиози, чёрный, чёрная, ч",
    "don": "d, godfather, дон мафии, д",
    "commissioner": "ком, комиссар",
}
"""Beside each card's key and its name in each language."""

SIDE_WORDS = {
    "town": "red, reds, city, civilian, civilians, citizens, мирные, мирный, мирных, мирные жители, мирных жителей, "
    "мир, город, города, красные, красный, красных",
    "mafia": "black, blacks, маф, мафии, чёрные, чёрный, чёрных",
    "maniac": "маньяка",
}
