"""A game whose clock all but stands, so that a test moves it to the moment that it wants to look at."""

import secrets
from contextlib import ExitStack

from tests.browser.player import Player
from tests.support.tables import Socket, accepted, open_table

SLOW_CLOCK = {"MAFIA_TIME_SCALE": 0.05}
LONG_NAMES = ["Wolfgang Amadeus Mz", "Александра Щербаков", "W" * 19, "<b>Bo</b> & Co"]
CLASSIC = ["don", "mafia", "mafia", "sheriff", *["civilian"] * 6]
CITY = ["seductress", "don", "maniac", "doctor", "commissioner", "mafia", "mafia", *["civilian"] * 5]

NEXT = """
from games.engine import SYSTEM, Command
from games.services import writer
table = Table.objects.get(code=table_code)
writer.run(table.pk, lambda change: change.apply(Command(SYSTEM, "next")))
"""
DECK = """
from games import engine
result = engine.load_state(Table.objects.get(code=table_code).game.state).deck
"""


class Stage(ExitStack):
    """A table of people with a socket each. `roles` are the cards that seats 1, 2 and so on will take."""

    def __init__(self, site, roles, *, variant="classic", settings=None, people=None, deck=()):
        super().__init__()
        self.site, self.roles = site, roles
        self.people = people or [
            site.person(f"{LONG_NAMES[index % len(LONG_NAMES)]} {secrets.token_hex(2)}") for index in range(len(roles))
        ]
        self.code = open_table(site, *self.people, variant=variant, settings=settings, deck=deck)
        self.sockets = [self.enter_context(Socket(site, self.code, person)) for person in self.people]
        self.host = self.sockets[0]
        self.players = []
        self.step = self.deck = None

    def player(self, page, **options):
        self.players.append(Player(page, **options).open(self.code))
        return self.players[-1]

    def start(self):
        for socket in self.sockets[1:]:
            accepted(socket.table("ready"))
        if len(self.sockets) < self.host["table"]["least"] and "fill_bots" in self.host["you"]["can"]:
            accepted(self.host.table("fill_bots"))
        accepted(self.host.table("start"))
        self.deck = self.site.run(DECK, table_code=self.code)
        self._follow(self.host)

    def card_for(self, seat):
        role = self.roles[seat - 1]
        return [card for card, face in enumerate(self.deck, 1) if face == role][self.roles[: seat - 1].count(role)]

    def deal(self):
        for seat, socket in enumerate(self.sockets, 1):
            socket.sync()
            if not socket["mine"]["role"]:
                accepted(socket.act("pick", target=self.card_for(seat)))

    def act(self, seat, verb, **keys):
        socket = self.sockets[seat - 1]
        socket.sync()
        accepted(socket.act(verb, **keys))
        self._follow(socket)

    def next(self):
        """End the step as its speaker or its clock would."""
        self.host.sync()
        self.step = self.host["step"]
        self._end_step()

    def go_to(self, kind, **step):
        self.host.sync()
        self.step = self.host["step"]
        while not (step | {"kind": kind}).items() <= self.step.items():
            assert self.step["kind"] != "over", f"The game ended before {kind} {step}"
            self._end_step()

    def _end_step(self):
        token, speaker = self.step["token"], self.step["seat"]
        if speaker and speaker <= len(self.sockets):
            self.act(speaker, "pass")
            return
        self.site.run(NEXT, table_code=self.code)
        # A write by the server itself makes it look at the table now, and not at its next poll.
        self.host.table("answer", request=1, value=False)
        self.host.until(lambda: self.host["step"]["token"] != token)
        self._follow(self.host)

    def _follow(self, socket):
        self.step = socket["step"]
        for player in self.players:
            if socket.result:
                player.wait_for(mode="result")
            else:
                player.wait_for(token=self.step["token"])
