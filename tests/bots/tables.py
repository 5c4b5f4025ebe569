"""Tables with known cards, where a test moves for the people and asks the bots."""

from random import Random

from games import bots, engine
from games.engine import SYSTEM, Command

CLASSIC = ["civilian"] * 6 + ["sheriff", "mafia", "mafia", "don"]
CITY = ["civilian"] * 5 + ["commissioner", "doctor", "seductress", "maniac", "mafia", "mafia", "don"]
CLUB = ["citizen"] * 5 + ["sheriff", "doctor", "mafia", "mafia", "don"]
PARTY = ["citizen"] * 4 + ["police", "doctor", "terrorist", "mafia", "mafia", "mafia"]
DECKS = {"classic": CLASSIC, "city": CITY, "club": CLUB, "party": PARTY}


class Table:
    def __init__(self, variant, seed=0, cards=None, **settings):
        self.rng = Random(seed)
        self.state, self.events = engine.new_game(
            engine.VARIANTS[variant], settings, cards or DECKS[variant], "00" * 32, 0, shuffle=False
        )

    def apply(self, command, now=0):
        self.state, events = engine.apply(self.state, command, now)
        self.events += events

    def do(self, seat, verb, target=None, **more):
        self.apply(Command(seat, verb, target, **more))

    def until(self, kind, **fields):
        """Let steps run out, with nobody acting, until this one."""
        while self.state.step.kind != kind or any(getattr(self.state.step, k) != v for k, v in fields.items()):
            self.next()
        return self

    def next(self):
        self.apply(Command(SYSTEM, "next"))
        return self

    def knowledge(self, seat):
        return engine.view(self.state, seat), engine.log_for(seat, self.events, over=False)

    def ask(self, seat):
        return bots.decide(*self.knowledge(seat), self.rng)

    def bot(self, seat):
        """One turn of a bot, played."""
        turn = self.ask(seat)
        for command in turn.commands:
            self.apply(command)
        return turn


def moves(turn):
    return [(command.verb, command.target or command.option) for command in turn.commands]
