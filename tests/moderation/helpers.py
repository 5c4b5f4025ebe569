"""Tables and staff made inside the test's own database."""

import itertools
import re

from django.contrib.auth.models import Group
from django.test import Client

from accounts.models import User
from games import engine
from games.engine import SYSTEM, Command
from games.engine.endings import FOULS_TO_REMOVE
from games.models import ChatMessage, Seat
from games.services import chat, dealing, seats, tables, writer

_numbers = itertools.count(1)


def person(name="person", **fields):
    return User.objects.create_user(f"{name}{next(_numbers)}", **fields)


def moderator():
    user = person("moderator", is_staff=True)
    user.groups.add(Group.objects.get(name="Moderators"))
    return user


def superuser():
    return person("boss", is_staff=True, is_superuser=True)


def browser_of(user):
    client = Client()
    client.force_login(user)
    return client


def act(staff, kind, *ids, report=None, reason="Because of the rules", **fields):
    """Fill in an action's form."""
    query = {"id": ids, **({"report": report.pk} if report else {})}
    return browser_of(staff).post(
        f"/admin/games/sanction/new/{kind}/", {"reason": reason, **fields}, query_params=query
    )


def done(response):
    assert response.status_code == 302, response.context["form"].errors if response.status_code == 200 else response


def refusal(response):
    assert response.status_code == 200
    return " ".join(text for errors in response.context["form"].errors.values() for text in errors)


def without_tokens(response):
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", response.content.decode())


class Evening:
    """A public table, full of accounts unless `size` says otherwise."""

    def __init__(self, *first, variant="classic", size=None):
        size = size or engine.VARIANTS[variant].people[-1]
        self.people = [*first, *(person() for _ in range(size - len(first)))]
        self.people[0].city_granted = True
        self.table = tables.create_table(self.people[0], variant)
        for user in self.people[1:]:
            tables.join(self.table, user)
        # As if they were connected, so that nobody is put out for being away.
        self.table.seats.update(away_at=None)

    def run(self, work, user=None):
        writer.run(self.table.pk, work, user and user.pk)
        self.table.refresh_from_db()

    def start(self):
        self.run(dealing.start)
        return self

    @property
    def game(self):
        self.table.refresh_from_db()
        return self.table.game

    @property
    def state(self):
        return engine.load_state(self.game.state)

    def go_to(self, kind):
        def move_on(change):
            while change.state.step.kind != kind:
                change.apply(Command(SYSTEM, "next"))

        self.run(move_on)
        return self

    def finish(self):
        return self.go_to("over")

    def with_role(self, *roles):
        """The living who hold one of these cards."""
        players = zip(self.people, self.state.players, strict=True)
        return [user for user, player in players if player.role in roles and not player.out]

    def member(self, user):
        return Seat.objects.get(table=self.table, user=user).pk

    def say(self, user, text):
        self.run(lambda change: chat.say(change, text, str(next(_numbers))), user)
        return ChatMessage.objects.latest("pk")

    def foul_out(self):
        """Put a plain red player out by day, and give them."""
        user = self.go_to("speech").silent_citizen()
        seat = self.people.index(user) + 1

        def shout(change):
            change.state.update(seat, fouls=FOULS_TO_REMOVE - 1)
            change.apply(Command(seat, "shout", step=change.state.token))

        self.run(shout)
        return user

    def leave(self, user):
        self.run(lambda change: seats.unseat(change, change.info.member_of(user.pk)), user)

    def call(self, user, what, **fields):
        return browser_of(user).post(f"/social/t/{self.table.code}/{what}/", fields).json()

    def report(self, user, **fields):
        return self.call(user, "report", **{"category": "abuse", **fields})

    def silent_citizen(self):
        """One who does not have the floor."""
        speaker = self.state.step.seat
        return next(user for user in self.with_role(self.plain) if self.people.index(user) + 1 != speaker)

    @property
    def plain(self):
        return engine.VARIANTS[self.table.variant].roles[0]
