"""City games on the engine alone: the moves that the loads are made of, and the engine's own speed."""

import random
import time

from games import engine
from games.engine import SYSTEM, Command
from tests.engine.random_games import instance

CITY = engine.VARIANTS["city"]
CLAIMS_IN_A_SPEECH = 6
SHOUTS_IN_A_SPEECH = 0.05


def random_game(state, rng):
    """Each (command, time) to the end. In every step each seat is asked for its actions, and takes one at random."""
    now = state.started
    while not state.result:
        token = state.token
        for seat in state.seats():
            actions = engine.legal_actions(state, seat)
            # If everyone shouted whenever they could, fouls would end the game on its first day.
            if rng.random() > SHOUTS_IN_A_SPEECH:
                actions = [action for action in actions if action.verb != "shout"]
            if actions and state.token == token:
                nominations = [action for action in actions if action.verb == "nominate" and rng.random() < 0.3]
                command = instance(rng, state, seat, rng.choice(nominations or actions))
                state, _ = engine.apply(state, command, now)
                yield command, now
        while state.token == token and not state.result:
            now = engine.due_at(state)
            state, _ = engine.apply(state, command := Command(SYSTEM, "tick"), now)
            yield command, now


def to_speeches(state, day):
    """The commands up to a day's first speech. Every speaker says all they may, and all shots go to one Civilian.

    The Doctor saves that seat but on every third night, which puts off a draw.
    """
    while (state.round, state.step.kind) != (day, "speech"):
        commands = []
        if state.step.kind == "speech":
            commands = [Command(state.step.seat, "remark", option="unsure")] * CLAIMS_IN_A_SPEECH
        elif state.step.kind == "night":
            victim = state.living_with(frozenset({"civilian"}))[state.round % 2]
            verbs = ("shoot", "heal") if state.round % 3 else ("shoot",)
            offers = [(seat, action.verb) for seat in state.seats() for action in engine.legal_actions(state, seat)]
            commands = [Command(seat, verb, victim) for seat, verb in offers if verb in verbs]
        for command in [*commands, Command(SYSTEM, "next")]:
            state, _ = engine.apply(state, command, state.started)
            yield command


def speeches(state):
    """A day's public actions: each speaker nominates, names a suspect and passes."""
    moves = []
    while state.step.kind == "speech":
        seat = state.step.seat
        suspect = next(other for other in state.living() if other != seat)
        for verb, target in (("nominate", seat), ("suspect", suspect), ("pass", None)):
            moves.append({"seat": seat, "step": state.token, "verb": verb, "target": target})
            state, _ = engine.apply(state, Command(seat, verb, target), state.started)
    return moves


def first_speeches():
    state = _deal(random.Random(0))
    for command in to_speeches(state, 1):
        state, _ = engine.apply(state, command, 0)
    return speeches(state)


def _deal(rng):
    return engine.new_game(CITY, {}, engine.choose_deck(CITY, 12, 12), rng.randbytes(32).hex(), 0)[0]


def measure(folder, size):
    rng, games, commands = random.Random(0), 0, 0
    started = time.perf_counter()
    while (spent := time.perf_counter() - started) < size.engine_seconds:
        commands += sum(1 for _ in random_game(_deal(rng), rng))
        games += 1
    return {"games_per_s": games / spent, "commands_per_game": commands / games}
