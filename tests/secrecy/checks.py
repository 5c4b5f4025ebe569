"""Three searches for a leak in the engine. Each raises AssertionError at the first that it finds."""

import json
import random

from games import engine
from games.engine import MODERATOR, SYSTEM, Command, Refusal
from tests.engine.random_games import games, instance, viewers
from tests.secrecy.disclosures import NIGHT_VERBS, is_living_black, may_be_told, with_other_cards, with_other_secrets

STEP_MS = 4000


def _seen(state, viewer):
    """A view as bytes. The commitment follows the seed, and says nothing of it."""
    return json.dumps(engine.view(state, viewer)).replace(engine.commitment(state.seed), "")


def _answer(state, command, now):
    try:
        engine.apply(state, command, now)
    except Refusal as refusal:
        return refusal.reason, refusal.details
    return "accepted"


def changed_secrets_change_nothing(variant, count):
    """At every state, one viewer's view and refusals are the same in a game with other secrets."""
    rng = random.Random(variant)
    for game in games(variant, count):
        for turn in game.turns:
            state = turn.before
            actor = turn.command.actor
            for viewer in {rng.choice(viewers(state)), actor if isinstance(actor, int) else None}:
                twin = with_other_secrets(state, viewer, rng)
                assert _seen(twin, viewer) == _seen(state, viewer), f"{game.name}: the view of {viewer} differs"
                if viewer is None:
                    continue
                verbs = [action.verb for action in engine.legal_actions(state, viewer)]
                for verb in (*verbs[:1], rng.choice((*NIGHT_VERBS, "vote", "pick", "plan", "undo"))):
                    command = Command(viewer, verb, rng.choice(state.seats()))
                    same = _answer(twin, command, turn.now) == _answer(state, command, turn.now)
                    assert same, f"{game.name}: the refusal of {command} differs"


def events_reach_only_those_who_may_know(variant, count):
    for game in games(variant, count):
        moments = [(game.turns[0].before, game.opening)]
        moments += [(t.before, [e for e in t.events if e.kind in ("move", "claim")]) for t in game.turns[:-1]]
        moments += [(t.after, [e for e in t.events if e.kind not in ("move", "claim")]) for t in game.turns[:-1]]
        for state, events in moments:
            for viewer in viewers(state) if events else ():
                for event in engine.log_for(viewer, events, over=False):
                    assert may_be_told(state, viewer, event), f"{game.name}: {viewer} is told {event}"


def secret_tap(rng, state, outsider):
    """Something that may happen at night unseen: a player's choice, or a moderator's correction of one."""
    if state.moderated and rng.random() < 0.4:
        actor = MODERATOR
        if state.history and state.history[-1].command.verb in (*NIGHT_VERBS, "strike") and rng.random() < 0.3:
            return Command(MODERATOR, "undo", option="confirmed")
        actions = [a for a in engine.legal_actions(state, actor) if a.verb in (*NIGHT_VERBS, "strike")]
        actions = [action for action in actions if outsider is None or action.seat != outsider]
    else:
        able = [seat for seat in state.seats() if seat != outsider and engine.legal_actions(state, seat)]
        actor = rng.choice(able) if able else None
        actions = engine.legal_actions(state, actor)
    return instance(rng, state, actor, rng.choice(actions)) if actions else None


def twin_at_dusk(state, outsider, rng):
    """City skips the steps of roles that are out, so there the twins agree on which roles are."""
    if state.variant == "city" and not dict(state.settings)["keep_night_steps"]:
        return with_other_cards(state, outsider, rng, among=state.living())
    return with_other_cards(state, outsider, rng)


def _frames_until_dawn(state, outsider, rng, busy):
    """Every change to what an outsider holds, with its time."""
    frames, now = [], state.started
    # An undo counts events from the game's start.
    events = [engine.Event("phase", None, 0, "deal", 0, {})] * state.emitted

    def play(command, at):
        nonlocal state
        state, more = engine.apply(state, command, at)
        events.extend(more)
        held = _seen(state, outsider), json.dumps(engine.log_for(outsider, events, over=False)[-20:])
        if state.phase == "night" and not state.result and (not frames or frames[-1][1] != held):
            frames.append((at, held))

    play(Command(SYSTEM, "tick"), now)
    went_back = set()
    while state.phase == "night" and not state.result:
        token, end = state.token, engine.ends_at(state) or now + STEP_MS
        for at in sorted(rng.sample(range(now + 1, end), busy)):
            if state.token == token and (command := secret_tap(rng, state, outsider)):
                play(command, at)
        now = end
        play(Command(MODERATOR, "next") if state.moderated else Command(SYSTEM, "tick"), now)
        if state.step.kind == "signal" and state.step.key not in went_back:
            went_back.add(state.step.key)
            play(Command(MODERATOR, "undo", option="confirmed"), now)
    return frames


def twin_nights_look_alike(variant, count):
    """With other cards, actors, targets and tap times, an outsider gets the same bytes at the same times."""
    rng, nights = random.Random(variant), 0
    for game in games(variant, count):
        dusks = {t.after.round: t.after for t in game.turns if t.after.step.kind == "dusk" and not t.after.paused_at}
        for state in list(dusks.values())[:3]:
            outsider = rng.choice([viewer for viewer in viewers(state) if not is_living_black(state, viewer)])
            one = _frames_until_dawn(state, outsider, rng, busy=rng.choice((0, 2)))
            other = _frames_until_dawn(twin_at_dusk(state, outsider, rng), outsider, rng, busy=5)
            assert one == other, f"{game.name}: night {state.round} differs for {outsider}"
            nights += len(one) > 1
    assert nights >= count // 2, "too few nights were compared"
