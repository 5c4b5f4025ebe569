"""A table driven through the same functions as a socket, with no server."""

import itertools
from contextlib import contextmanager

import pytest

from accounts.models import User
from games import engine
from games.engine import SYSTEM, Command, Refusal
from games.live.consumers import carry_out
from games.models import Game, Table
from games.publishing.messages import Act, Say, TableMessage
from games.selectors.snapshots import Person, game_events, table_info
from games.services import play, presence, tables, writer
from games.texts.refusals import sentence

_numbers = itertools.count()


def account(name=None, **fields):
    return User.objects.create_user(name or f"player{next(_numbers)}", **fields)


def guest(name=None):
    number = next(_numbers)
    return User.objects.create_user(f"guest:{number}", is_guest=True, guest_name=name or f"Guest {number}")


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason == reason
    assert sentence(caught.value)


class Desk:
    attentive = True
    """Whoever is connected answers when asked whether they are there."""

    def __init__(self, variant="classic", people=1, settings=None, *, make=account, public=True, mode=""):
        self.host = account(city_granted=True)
        self.table = tables.create_table(self.host, variant, public=public, mode=mode)
        if settings:
            tables.change_rules(self.table, self.host, variant, settings)
        self.people = [self.host, *(make() for _ in range(people - 1))]
        for user in self.people[1:]:
            tables.join(self.table, user)
        self.connect(*self.people)

    @property
    def info(self):
        return table_info(self.table.pk)

    @property
    def game(self):
        return Game.objects.get(pk=self.info.game_id)

    @property
    def state(self):
        return engine.load_state(self.game.state)

    @property
    def events(self):
        return game_events(self.info.game_id)

    def member(self, user):
        return self.info.holder(user.pk)

    def at(self, seat):
        return User.objects.get(seats__table=self.table, seats__number=seat)

    def holding(self, *roles):
        state = self.state
        return [self.at(seat) for seat in state.seats() if state.player(seat).role in roles]

    def connect(self, *users, process="web"):
        """These people, and no others, have a socket open."""
        presence.beat(process, recovered=False)
        presence.report(process, self.table.pk, [user.pk for user in users])

    def _send(self, user, kind, id=None, **keys):
        carry_out(self.table.pk, Person.of(user), kind(id=id or f"m{next(_numbers)}", **keys))

    def do(self, user, verb, **keys):
        self._send(user, TableMessage, verb=verb, **keys)

    def act(self, user, verb, **keys):
        self._send(user, Act, **{"verb": verb, "game": self.info.game_id, "step": self.state.token, **keys})

    def say(self, user, text, **keys):
        place = {"game": self.info.game_id, "step": self.state.token} if self.info.playing else {}
        self._send(user, Say, **{"text": text, **place, **keys})

    def start(self, bots=False):
        if bots:
            self.do(self.host, "fill_bots")
        for user in self.people[1:]:
            self.do(user, "ready")
        self.do(self.host, "start")
        return self

    def go_to(self, kind, round=None):
        """End steps, with nobody acting, until one of this kind runs."""
        while (state := self.state).step.kind != kind or round not in (None, state.round):
            self.next_step()
        return self

    def next_step(self):
        writer.run(self.table.pk, lambda change: change.apply(Command(SYSTEM, "next")))
        if self.attentive:
            for user in User.objects.filter(seats__table=self.table, seats__idle=True, seats__away_at=None):
                self.do(user, "here")

    def look(self, process="web"):
        if process:
            presence.beat(process, recovered=False)
        play.look(self.table.pk)

    def run_out(self, clock):
        """Let the clock reach the game's next deadline."""
        clock.now = max(clock.now, self.game.due_at)
        self.look()

    def status(self):
        return Table.objects.get(pk=self.table.pk).status
