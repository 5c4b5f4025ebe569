"""What the rules let a viewer know of a running game. Everything else is a secret.

This is written from the rules, and uses none of the engine's own filters: only the registry's sides and
verbs. A viewer is a seat, or None for a spectator.
"""

from msgspec.structs import replace

from games.engine import NIGHT_VERBS as ABILITY_VERBS
from games.engine import ROLES
from games.engine.abilities import Use
from games.engine.state import Answer, Changes, Move, Plan

NIGHT_VERBS = (*ABILITY_VERBS, "hunch", "second_hunch")

# What the whole table is told, key by key.
PUBLIC_EVENTS = {
    "start": {"variant", "settings", "seats", "commitment", "mode", "chosen", "by_hand"},
    "immunity": {"seats"},
    "phase": set(),
    "morning": {"news", "blind", "miss", "silenced"},
    "out": {"seat", "how", "moment"},
    "revealed": {"seat", "role"},
    "reveal": {"seat", "role", "moment"},
    "revenge": {"seat", "role", "target"},
    "speech": {"seat", "seconds"},
    "claim": {"seat", "verb", "targets", "option", "typed", "lines", "to", "subject", "about", "day"},
    "taken_back": {"seat", "said_at"},
    "foul": {"seat", "count", "reason", "moment"},
    "nomination": {"seat", "target"},
    "best_move": {"seat", "targets"},
    "no_vote": {"why"},
    "ballot": {"number", "tally", "no_one", "not_cast", "hands"},
    "tie": {"seats"},
    "lift": {"seats", "yes", "passed", "hands"},
    "verdict": {"seats", "why"},
    "correction": {"what", "seat", "verb"},
    "automated": set(),
}

# Every stored field is in one of these lists, so that a new one cannot go unjudged.
PUBLIC_FIELDS = {
    *("format", "variant", "settings", "step", "moderated", "first_game", "dealt", "speed", "result"),
    *("round", "phase", "token", "started", "deadline", "paused_at", "repeated", "opener", "opened", "shouts"),
    *("vote", "next_vote_cancelled", "nominations", "ballots", "out_on_first_day", "out_this_round", "quiet_rounds"),
    *("setup", "online", "claimants", "queue", "out", "revealed", "fouls", "owes_speech", "played_until"),
    *("silenced", "avengers", "asked", "learner"),
}
SECRET_FIELDS = {
    *("seed", "deck", "players", "emitted", "counted_to", "played", "played_in_step", "moves", "signalled"),
    *("answers", "claims", "votes", "hands", "history", "role", "card", "immunity", "uses", "vests_spent"),
    *("plans", "changes", "undos", "idle", "journal"),
}


def is_black(state, seat):
    role = ROLES.get(state.player(seat).role) if seat else None
    return role is not None and role.side.team.knows_each_other


def in_one_circle(state, one, other):
    if not one or not state.dealt:
        return False
    mine, theirs = ROLES[state.player(one).role], ROLES[state.player(other).role]
    return (mine.side is theirs.side and is_black(state, one)) or (mine is theirs and mine.knows_own_kind)


def card_is_up(state, seat):
    player = state.player(seat)
    how = player.out
    # A Mayor turns the card up by choice, which only the state records.
    if (player.role == "hunter" and how in ("killed", "voted")) or (player.role == "mayor" and player.revealed):
        return True
    if not how or not state.dealt:
        return False
    return {
        "classic": False,
        "city": dict(state.settings).get("reveal_roles"),
        "club": how == "voted",
        "party": True,
        "custom": dict(state.settings).get("reveal_roles"),
    }[state.variant]


def knows_role(state, viewer, seat):
    return seat == viewer or in_one_circle(state, viewer, seat) or card_is_up(state, seat)


def is_living_black(state, viewer):
    return is_black(state, viewer) and state.is_alive(viewer)


def sees_move(state, viewer, seat, verb):
    """One's own, and outside Classic the living black team's picks. In Custom they see all their choices."""
    if state.variant == "custom" and is_black(state, seat) and verb in ABILITY_VERBS:
        return seat == viewer or is_living_black(state, viewer)
    shared = [power.ability.verb for power in ROLES[state.player(seat).role].side.powers] if state.dealt else []
    team_pick = verb in shared and state.variant != "classic"
    return seat == viewer or (team_pick and is_living_black(state, viewer))


def may_be_told(state, viewer, event):
    """Whether an event, as a viewer gets it, may reach that viewer. `state` is the game as it was then."""
    kind, settings = event["kind"], dict(state.settings)
    if kind in ("card", "answer"):
        return event["seat"] == viewer
    if kind == "team":
        return all(in_one_circle(state, viewer, seat) for seat, _ in event["seats"]) and state.is_alive(viewer)
    if kind == "move":
        return sees_move(state, viewer, event["seat"], event["verb"])
    if kind in ("claim", "taken_back") and event["phase"] != "day":
        return is_living_black(state, viewer)
    if kind not in PUBLIC_EVENTS or not event.keys() <= PUBLIC_EVENTS[kind] | {"kind", "round", "phase", "at"}:
        return False
    if kind in ("revealed", "reveal", "revenge"):
        return card_is_up(state, event["seat"])
    if kind == "correction":
        return event.get("verb") in (None, "vote")
    if kind == "morning":
        outcomes = {"killed", "attempt", "crossfire"} if state.variant == "city" else {"killed"}
        return (
            {outcome for _, outcome in event["news"]} <= outcomes
            and event["news"] == sorted(event["news"])
            and (not event["blind"] or settings.get("announce_blind_shot"))
            and (not event.get("silenced") or "silencer" in state.deck)
            and (not event["miss"] or state.variant == "classic")
        )
    return True


def with_other_cards(state, viewer, rng, *, among=None):
    """The same game, with the cards that a viewer has not seen dealt again."""
    hidden = [seat for seat in among or state.seats() if not knows_role(state, viewer, seat)]
    holders = [seat for seat in hidden if state.player(seat).card]
    seen = {state.player(seat).card for seat in state.seats() if seat not in hidden}
    places = [card for card in state.seats() if card not in seen]
    deck = list(state.deck)
    for place, source in zip(places, rng.sample(places, len(places)), strict=True):
        deck[place - 1] = state.deck[source - 1]
    twin = replace(state, deck=tuple(deck))
    for seat, other in zip(holders, rng.sample(holders, len(holders)), strict=True):
        card = state.player(other).card
        twin.update(seat, card=card, role=deck[card - 1])
    return twin


def with_other_secrets(state, viewer, rng):
    """The same game as far as a viewer may know, and different in everything else."""
    twin = with_other_cards(state, viewer, rng)
    seats = list(state.seats())
    others = [seat for seat in seats if seat != viewer]
    for seat in seats:
        if state.player(seat).immunity:
            twin.update(seat, immunity=rng.choice(("held", "spent")))
        if seat != viewer:
            use = Use(rng.choice(ABILITY_VERBS), rng.randrange(3), rng.randrange(2), rng.choice([None, *seats]))
            twin.update(seat, uses=(use,), idle=rng.random() < 0.5)
        twin.update(seat, vests_spent=rng.randrange(2))
    if not is_living_black(state, viewer):
        twin.plans = (Plan("mafia", (rng.choice(seats),), None),)

    made_up = [
        Move(seat, rng.choice(NIGHT_VERBS), rng.choice([None, *seats]))
        for seat in rng.sample(others, min(4, len(others)))
    ]
    twin.moves = (
        *(move for move in made_up if not sees_move(twin, viewer, move.seat, move.verb)),
        *(move for move in state.moves if sees_move(state, viewer, move.seat, move.verb)),
    )
    twin.answers = (
        Answer(state.round, rng.choice(others), "check", rng.choice(seats), rng.choice((True, False, None))),
        *(answer for answer in state.answers if answer.seat == viewer),
    )
    twin.signalled = (rng.choice(others), *(seat for seat in state.signalled if seat == viewer))
    twin.votes = (
        *((seat, rng.choice([0, *seats])) for seat in rng.sample(others, rng.randrange(3))),
        *(vote for vote in state.votes if vote[0] == viewer),
    )
    twin.hands = () if state.hands else ((rng.choice(seats), 1),)
    twin.claims = (*[rng.choice(others)] * 6, *(seat for seat in state.claims if seat == viewer))
    twin.changes = (Changes(rng.choice(others), "shoot", 99, ()), *(c for c in state.changes if c.seat == viewer))
    twin.undos = state.undos + 1
    twin.seed, twin.history = rng.randbytes(32).hex(), ()
    # These all move with a secret tap.
    for field in ("emitted", "counted_to", "played", "played_in_step"):
        setattr(twin, field, getattr(state, field) + rng.randint(1, 9))
    return twin
