"""People and tables for the tests of pages, made through the site's own services."""

from html import unescape

from django.test import Client

from accounts.models import User
from games.engine import SYSTEM, Command
from games.services import dealing, seats, tables, writer


def account(name, **fields):
    return User.objects.create_user(name, **fields)


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def words_of(response):
    return " ".join(unescape(response.text).split())


def table_of(host, *others, variant="classic", bots=0, **options):
    table = tables.create_table(account(host, city_granted=True), variant, **options)
    for name in others:
        tables.join(table, account(name))
    writer.run(table.pk, lambda change: seats.add_bots(change, bots))
    table.refresh_from_db()
    return table


def start(table):
    writer.run(table.pk, seats.fill_with_bots)
    writer.run(table.pk, dealing.start)
    table.refresh_from_db()
    return table


def next_step(table):
    writer.run(table.pk, lambda change: change.apply(Command(SYSTEM, "next")))
    table.refresh_from_db()


def finish(table):
    """Everyone stays and nobody acts, so the game runs to a draw."""
    table.seats.update(away_at=None)
    while table.status == "playing":
        table.seats.update(active_round=table.round)
        next_step(table)
    return table.game


def names_at(table):
    return list(table.seats.filter(left=False).values_list("name", flat=True))
