"""A game that a test steers to a chosen position, with the cards in a known order."""

import pytest

from games import engine
from games.engine import MODERATOR, SYSTEM, Command, Refusal

SEED = "00" * 32
DECKS = {
    "classic": ["civilian"] * 6 + ["sheriff", "don", "mafia", "mafia"],
    "city": ["civilian"] * 5 + ["commissioner", "doctor", "seductress", "don", "mafia", "mafia", "maniac"],
    "club": ["citizen"] * 3 + ["sheriff", "doctor", "lover", "don", "mafia", "mafia", "maniac"],
    "party": ["citizen"] * 3 + ["police", "doctor", "terrorist", "mafia", "mafia"],
}


class Game:
    def __init__(self, variant, roles=None, *, seed=SEED, shuffle=False, first_game=True, mode="", **settings):
        self.now = 0
        cards = roles or DECKS[variant]
        self.state, self.events = engine.new_game(
            engine.variant_for(variant, mode), settings, cards, seed, 0, shuffle=shuffle, first_game=first_game
        )

    def do(self, actor, verb, target=None, **fields):
        self.state, events = engine.apply(self.state, Command(actor, verb, target, **fields), self.now)
        self.events += events
        return self

    def refusal(self, actor, verb, target=None, **fields):
        with pytest.raises(Refusal) as caught:
            engine.apply(self.state, Command(actor, verb, target, **fields), self.now)
        return caught.value.reason

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        return self.do(SYSTEM, "tick")

    def next(self):
        """Let the step run out, or have the moderator move on."""
        if self.state.moderated:
            return self.do(MODERATOR, "next")
        return self.wait((self.state.deadline - self.now) / 1000)

    def until(self, kind, of=None, round=None):
        """Move on to a step. `of` is its speaker, or which night step it is."""
        for _ in range(200):
            if self.step[0] == kind and of in (None, self.step[1]) and round in (None, self.state.round):
                return self
            assert not self.state.result, f"the game ended before {kind}"
            self.next()
        raise AssertionError(f"{kind} never came")

    def rest_of_phase(self):
        """Move to the next phase, and list the steps on the way as (kind, speaker or key, seconds)."""
        steps, phase = [], self.state.phase
        while self.state.phase == phase and not self.state.result:
            steps.append((*self.step, self.state.step.seconds))
            self.next()
        return steps

    def nominate(self, *nominees):
        """The day's first speakers each name one, and the day goes on to its ballot."""
        for nominee in nominees:
            self.until("speech").do(self.state.step.seat, "nominate", nominee).next()
        return self.until("ballot")

    def vote(self, ballot):
        token = self.state.token
        for candidate, voters in ballot.items():
            for voter in voters:
                self.do(voter, "vote", candidate)
        return self.next() if self.state.token == token else self

    def foul(self, seat, times=1):
        for _ in range(times):
            self.do(SYSTEM, "foul", seat)
        return self

    def leave(self, *seats):
        for seat in seats:
            self.do(seat, "leave")
        return self

    def undo(self):
        return self.do(MODERATOR, "undo", option="confirmed")

    @property
    def step(self):
        step = self.state.step
        return step.kind, step.seat or step.key

    @property
    def out(self):
        return {seat: player.out for seat, player in enumerate(self.state.players, 1) if player.out}

    @property
    def console(self):
        return self.view(MODERATOR)["console"]

    def view(self, viewer=None):
        return engine.view(self.state, viewer)

    def mine(self, seat):
        return self.view(seat)["mine"]

    def verbs(self, viewer):
        return {action.verb for action in engine.legal_actions(self.state, viewer)}

    def log(self, kind, viewer=None):
        events = engine.log_for(viewer, self.events, over=self.state.result is not None)
        return [event for event in events if event["kind"] == kind]
