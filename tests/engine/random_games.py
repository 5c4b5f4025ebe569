"""Whole games played at random from a seed, with every kind of command that a table can send."""

import itertools
import random
from dataclasses import dataclass
from functools import cache

from games import engine
from games.engine import MODERATOR, SYSTEM, Command, Refusal, State

LONGEST = 5000
# How often a chosen action is really taken. Left at 1, the games would be over in a few moves.
RARE = {"end": 0.004, "remove": 0.15, "shout": 0.5, "pause": 0.5}
_COMMON_IN = ("night", "ballot", "lift", "discussion")


@dataclass(frozen=True)
class Turn:
    before: State
    command: Command
    now: int
    after: State
    events: list


@dataclass(frozen=True)
class Played:
    name: str
    opening: list
    turns: list

    @property
    def events(self):
        return [*self.opening, *(event for turn in self.turns for event in turn.events)]

    @property
    def end(self):
        return self.turns[-1].after


def every_setting(variant):
    keys = [setting.key for setting in variant.settings]
    values = itertools.product(*(setting.values for setting in variant.settings))
    return [dict(zip(keys, chosen, strict=True)) for chosen in values]


def random_deck(rng, variant, players):
    """Any deck that the variant accepts, with few plain cards."""
    while True:
        drawn = rng.sample(variant.roles[1:], rng.randint(players // 2, players))
        named = [key for key in drawn for _ in range(engine.ROLES[key].fewest)]
        try:
            return engine.filled_deck(variant, named, players)
        except Refusal:
            continue


def deal(name, rng):
    """`name` is a variant's key, and after a colon any mode."""
    key, _, mode = name.partition(":")
    variant = engine.variant_for(key, mode)
    settings = rng.choice(every_setting(variant))
    if variant.presets:
        cards = random_deck(rng, variant, rng.choice(variant.people))
        variant = engine.variant_for(key, rng.choice(("", "", *variant.modes)))
        return engine.new_game(variant, settings, cards, rng.randbytes(32).hex(), 0)
    people = rng.choice(variant.people)
    players = people - (variant.moderator(settings) is not None)
    own = None
    if variant.check_own_deck and rng.random() < 0.6:
        own = ["mafia"] * rng.randint(1, 2) + [role for role in variant.roles if rng.random() < 0.8 and role != "mafia"]
        own = (own + ["citizen"] * players)[:players]
    cards = engine.choose_deck(variant, players, people, own)
    return engine.new_game(variant, settings, cards, rng.randbytes(32).hex(), 0, first_game=rng.random() < 0.3)


def instance(rng, state, actor, action):
    """One of the commands that an offered action stands for."""
    fields = {"seat": action.seat}
    if action.several:
        least, most = action.several
        fields["targets"] = tuple(rng.sample(action.targets, rng.randint(least, min(most, len(action.targets)))))
    elif action.targets is not None:
        fields["target"] = rng.choice([*action.targets, *[None] * action.no_one])
    if action.options:
        fields["option"] = rng.choice([*action.options, *[None] * action.plain])
    if action.verb == "hands":
        standing = [seat for seat in state.step.seats if state.is_alive(seat)]
        standing += [0] * engine.rules_of(state).vote.for_no_one
        standing = [0] if state.step.kind == "lift" else standing
        hands = [rng.choice(standing) for _ in state.living() if standing and rng.random() < 0.7]
        fields["counts"] = tuple((seat, hands.count(seat)) for seat in sorted(set(hands)))
    return Command(actor, action.verb, **fields)


def _own_move(rng, state, actor):
    actions = engine.legal_actions(state, actor)
    if not actions:
        return None
    verb = rng.choice(sorted({action.verb for action in actions}))
    if rng.random() > RARE.get(verb, 1):
        return None
    return instance(rng, state, actor, rng.choice([action for action in actions if action.verb == verb]))


def _common_move(rng, state):
    """Moves that chance alone would seldom make: agreeing on a shot, asking for a vote, and tying it."""
    for seat in state.living():
        for action in engine.legal_actions(state, seat):
            if action.verb == "shoot" and not state.move_of(seat, "shoot"):
                return Command(seat, "shoot", action.targets[state.token % len(action.targets)])
            if action.verb == "vote" and action.targets and seat not in dict(state.votes):
                return Command(seat, "vote", action.targets[len(state.votes) % 2 - 1])
            if action.verb == "ask_vote" and seat not in state.asked:
                return Command(seat, "ask_vote")
            if action.verb == "lift":
                return Command(seat, "lift", option=rng.choice(("yes", "yes", "no")))
    return None


def _choose(rng, state, leaving):
    kind, chance = state.step.kind, rng.random()
    if rng.random() < leaving:
        seat = rng.choice(state.seats())
        return Command(seat, "leave") if state.player(seat).played_until is None else None
    if chance < 0.002:
        return Command(SYSTEM, "again")
    if chance < 0.006 and state.moderated and state.variant in ("party", "custom"):
        return Command(SYSTEM, "automate")
    if state.token % 3 and kind in _COMMON_IN and chance < 0.9 and (move := _common_move(rng, state)):
        return move
    if state.moderated and rng.random() < 0.3:
        return _own_move(rng, state, MODERATOR)
    if rng.random() < (0.12 if kind in ("night", "ballot", "deal") else 0.4):
        return Command(MODERATOR, "next") if state.moderated else Command(SYSTEM, "tick")
    if state.step.seat and rng.random() < 0.8:
        offers = [action for action in engine.legal_actions(state, state.step.seat) if action.verb == "nominate"]
        if offers and rng.random() < 0.4:
            return instance(rng, state, state.step.seat, offers[0])
        return _own_move(rng, state, state.step.seat)
    return _own_move(rng, state, rng.choice(state.seats()))


@cache
def played(variant, number):
    """Game `number` of a variant. Tests share these, so none may change them."""
    name = f"{variant} {number}"
    rng = random.Random(name)
    state, opening = deal(variant, rng)
    leaving, now, turns = rng.choice((0, 0.003, 0.02)), 0, []
    while not state.result:
        assert len(turns) < LONGEST, f"{name} does not end"
        command = _choose(rng, state, leaving)
        if command is None:
            continue
        now += rng.randrange(300)
        if (due := engine.due_at(state)) is not None and (due <= now or command.verb == "tick"):
            command, now = Command(SYSTEM, "tick"), max(now, due)
        after, events = engine.apply(state, command, now)
        turns.append(Turn(state, command, now, after, events))
        state = after
    return Played(name, opening, turns)


def games(variant, count):
    return [played(variant, number) for number in range(count)]


def viewers(state):
    """A spectator and every seat."""
    return [None, *state.seats()]
