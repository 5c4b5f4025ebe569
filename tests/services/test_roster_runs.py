"""After any run of drops, returns, moves and removals, those who are connected can get the next game dealt."""

import random
from contextlib import suppress

import pytest

from games.engine import Refusal
from games.selectors.snapshots import Person
from games.services import tables
from games.services.permissions import Asker, may_answer, may_vote
from tests.services.desk import Desk, account, guest

TABLES = [
    ("party", {"god": "random"}),
    ("party", {"god": "creator"}),
    ("party", {"god": "automatic"}),
    ("club", None),
    ("classic", None),
]
STEPS = 25


class Evening(Desk):
    """People do things at random. Whatever they do is a socket's command, from someone who is connected."""

    def __init__(self, variant, settings, clock, chance):
        self.make = account if variant == "classic" else guest
        super().__init__(variant, 8, settings, make=self.make)
        self.clock, self.chance, self.here, self.story = clock, chance, list(self.people), []

    def seated_here(self):
        info = self.info
        return [user for user in self.here if info.member_of(user.pk)]

    def able_to(self, verb):
        info = self.info
        state = self.state if info.playing else None
        return [user for user in self.here if Asker(info, state, Person.of(user)).objection(verb) is None]

    def any_place(self):
        return self.chance.choice(self.info.seated).id

    def newcomer(self):
        self.people.append(user := self.make())
        self.here.append(user)
        self.connect(*self.here)
        return user

    def someone_does(self, verb, **keys):
        if able := self.able_to(verb):
            self.do(self.chance.choice(able), verb, **keys)

    def drop(self):
        # Losing the host or the moderator is what stops a table, so it is made likely.
        leading = [user for user in self.here if user in self.able_to("spectators") + self.able_to("redeal")]
        if self.here:
            self.here.remove(self.chance.choice(leading + self.chance.sample(self.here, 1)))
            self.connect(*self.here)

    def come_back(self):
        if gone := [user for user in self.people if user not in self.here]:
            self.here.append(self.chance.choice(gone))
            self.connect(*self.here)

    def ask(self):
        self.do(self.newcomer(), "request", member=self.any_place())

    def answer(self, *, value=None):
        info = self.info
        state = self.state if info.playing else None
        for request in info.requests[-1:]:
            for user in self.here:
                entitled = any(may(info, state, user.pk, request) for may in (may_answer, may_vote))
                if entitled and request.id in [other.id for other in self.info.requests]:
                    self.do(user, "answer", request=request.id, value=value or self.chance.random() < 0.7)

    def pass_time(self, seconds=None):
        self.clock.wait(seconds or self.chance.choice([20, 70, 310]))
        for _ in range(len(self.people)):
            self.table.refresh_from_db()
            if self.table.due_at is None or self.table.due_at > self.clock.now:
                return
            self.look()

    def step(self):
        moves = {
            "drop": self.drop,
            "drop again": self.drop,
            "return": self.come_back,
            "ask": self.ask,
            "answer": self.answer,
            "wait": self.pass_time,
            "arrive": lambda: self.do(self.newcomer(), "sit"),
            "leave": lambda: self.someone_does("leave"),
            "remove": lambda: self.someone_does(self.chance.choice(["remove", "dismiss"]), member=self.any_place()),
            "hand over": lambda: self.someone_does("make_host", member=self.any_place()),
            "deal": self.deal,
        }
        self.story.append(move := self.chance.choice(list(moves)))
        with suppress(Refusal):
            if self.info.seated:
                moves[move]()

    def deal(self):
        if self.info.rules.online:
            self.someone_does("fill_bots")
            for user in self.able_to("ready"):
                self.do(user, "ready")
        self.someone_does("start")

    def end_the_game(self):
        if not self.state.moderated:
            # Its timers bring it to an end, whoever is there.
            tables.void_game(self.table.pk)
            return
        console = next(member for member in self.info.seated if member.moderates)
        if not console.present:
            self.do(self.newcomer(), "request", member=console.id)
            self.answer(value=True)
        if self.info.playing:
            self.act(next(user for user in self.here if (m := self.member(user)) and m.id == console.id), "end")

    def deal_the_next_game(self):
        if self.info.playing and not self.info.rules.online and not self.seated_here():
            self.come_back_seated()
        if self.info.playing:
            self.end_the_game()
        if not self.seated_here():
            self.come_back_seated()
        self.pass_time(300)
        (host, *_) = self.able_to("remove") or pytest.fail(f"Nobody hosts after {self.story}")
        for member in self.info.people:
            if not member.present:
                self.do(host, "remove", member=member.id)
        while len(self.info.connected) < 8 and not self.info.rules.online:
            self.do(self.newcomer(), "sit")
        self.deal()

    def come_back_seated(self):
        """Enough people means at least one who is on the list."""
        info = self.info
        self.here += [user for user in self.people if info.member_of(user.pk)][-1:]
        self.connect(*self.here)
        if not self.seated_here():
            self.do(self.newcomer(), "sit")


def play_out(variant, settings, clock, chance):
    evening = Evening(variant, settings, clock, chance)
    for _ in range(STEPS):
        evening.step()
        info = evening.info
        assert len(info.seated) <= info.rules.people[-1], evening.story
        assert bool(info.member_of(info.creator_id)) == bool(info.people), evening.story
    if info.rules.online and not info.people:
        return
    earlier = info.game_id
    evening.deal_the_next_game()
    assert evening.info.playing, evening.story
    assert evening.info.game_id != earlier, evening.story


@pytest.mark.parametrize(("variant", "settings"), TABLES)
def test_those_who_are_connected_can_get_the_next_game_dealt(variant, settings, clock):
    play_out(variant, settings, clock, random.Random(random.getrandbits(64)))


@pytest.mark.slow
@pytest.mark.parametrize(("variant", "settings"), TABLES)
def test_the_same_over_many_evenings(variant, settings, clock):
    for _ in range(5):
        play_out(variant, settings, clock, random.Random(random.getrandbits(64)))
