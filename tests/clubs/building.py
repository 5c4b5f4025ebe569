"""Clubs, players and games for tests."""

from decimal import Decimal

from django.test import Client

from accounts.models import User
from games.clubs.models import Club, Staff
from games.clubs.services import roster
from games.clubs.sheets import Row, Sheet

CARDS = ("don", "mafia", "mafia", "sheriff", *["civilian"] * 6)
"""By seat: 1 to 3 are black."""
NAMES = ("Ada", "Boris", "Cleo", "Dima", "Eve", "Фёдор", "Gus", "Hana", "Ivo", "Юля")


def account(name):
    return User.objects.create_user(name, f"{name}@example.org")


def client_of(user):
    client = Client()
    client.force_login(user)
    return client


def club_of(organiser, name="Night Owls", judges=()):
    club = Club.objects.create(name=name, search_key=name.casefold())
    Staff.objects.create(club=club, user=organiser, role=Staff.Role.ORGANISER)
    for judge in judges:
        Staff.objects.create(club=club, user=judge, role=Staff.Role.JUDGE)
    return club


def players_of(club, names=NAMES):
    return [roster.add(club, name) for name in names]


def sheet(players, winner="town", label="", date=None, **seats):
    """Players or their ids, in seat order. `seat5={"extra": "0.3"}` changes a row."""
    rows = []
    for seat, (player, card) in enumerate(zip(players, CARDS, strict=False), 1):
        own = {"role": card, **seats.get(f"seat{seat}", {})}
        own["extra"] = Decimal(own.get("extra", 0))
        rows.append(Row(getattr(player, "pk", player), seat, **own))
    return Sheet(winner, rows, label, date)
