"""What must hold at every move of any game."""

import json
import random
from collections import Counter

import pytest

from games import engine
from games.engine import MODERATOR, SYSTEM, Command, Refusal
from games.engine.steps import STEPS, verbs_now
from games.scoresheets.export import export_sheet
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet
from tests.engine.random_games import games, instance

pytestmark = pytest.mark.parametrize("variant", engine.VARIANTS)

MODERATOR_VERBS = ["next", "pause", "resume", "add_time", "remove", "end", "foul", "immunity", "undo", "strike"]
VERBS = sorted(
    {verb for kind in STEPS.values() for verb in kind.verbs}
    | {*engine.NIGHT_VERBS, *MODERATOR_VERBS, "tick", "void", "fly"}
)


def turns(variant, count):
    return [turn for game in games(variant, count) for turn in game.turns]


def first_turn_of_each_step(variant, count):
    return list({(id(game), t.before.token): t for game in games(variant, count) for t in game.turns[::-1]}.values())


def actors(state):
    return [*state.seats(), MODERATOR]


def test_the_random_games_reach_every_part_of_the_rules(variant):
    every = turns(variant, 60)
    kinds = {turn.before.step.kind for turn in every}
    verbs = {turn.command.verb for turn in every}
    online = {"deal", "dusk", "meeting", "night", "morning", "last_word", "speech", "ballot", "tie_speech"}
    room = {"deal", "dusk", "night", "night_review", "morning", "ballot", "vote_review"}
    assert (
        kinds
        == {
            "classic": online | {"best_move", "lift"},
            "city": online,
            "club": room | {"signal", "speech"},
            "party": room | {"discussion"},
            "custom": online | room | {"discussion", "revenge"},
        }[variant]
    )
    assert (
        verbs
        >= {"leave", "shoot", "check", "vote"}
        | {
            "classic": {"pick", "shout", "best_move", "lift"},
            "city": {"pick", "shout", "block", "heal"},
            "club": {*MODERATOR_VERBS, "hands"} - {"end"},
            "party": {"bomb", "hunch", "automate", "undo", "strike", "remove"},
            "custom": {*engine.NIGHT_VERBS, "second_hunch", "ask_vote", "reveal", "revenge", "undo", "hands", "shout"},
        }[variant]
    )
    assert {game.end.result for game in games(variant, 60)} >= {"town", "mafia"}


def test_every_offered_action_is_accepted(variant):
    rng = random.Random(1)
    for turn in turns(variant, 8):
        state = turn.before
        for actor in {*rng.sample(state.seats(), 3), state.step.seat or 1, MODERATOR}:
            actions = engine.legal_actions(state, actor)
            for action in rng.sample(actions, min(len(actions), 4)):
                engine.apply(state, instance(rng, state, actor, action), turn.now)


def is_instance(command, action):
    """The table of actions in docs/protocol.md."""
    if (command.verb, command.seat) != (action.verb, action.seat):
        return False
    if command.option not in ([*action.options, *[None] * action.plain] if action.options else [None]):
        return False
    if action.several:
        named = set(command.targets)
        right_count = action.several[0] <= len(named) == len(command.targets) <= action.several[1]
        return command.target is None and right_count and named <= set(action.targets)
    allowed = [None] if action.targets is None else [*action.targets, *[None] * action.no_one]
    return not command.targets and command.target in allowed


def near_miss(rng, turn):
    """A command that was accepted, with one or two of its fields changed."""
    state, seats = turn.before, range(-1, len(turn.before.players) + 2)
    fields = {name: getattr(turn.command, name) for name in ("actor", "verb", "target", "targets", "option", "seat")}
    others = {
        "actor": rng.choice(actors(state)),
        "verb": rng.choice([rng.choice(VERBS), rng.choice([*verbs_now(state), "next"])]),
        "target": rng.choice([None, *seats]),
        "targets": tuple(rng.choices(seats, k=rng.randrange(5))),
        "option": rng.choice([None, "yes", "confirmed", "vote", "shoot", "check", "interruption", "nonsense"]),
        "seat": rng.choice([None, *seats]),
    }
    for name in rng.sample(list(others), rng.randint(1, 2)):
        fields[name] = others[name]
    if fields["actor"] == SYSTEM:
        fields["actor"] = others["actor"]
    return Command(**fields)


def test_nothing_is_accepted_but_what_is_offered(variant):
    rng, outcomes = random.Random(2), Counter()
    for turn in turns(variant, 10):
        for command in [near_miss(rng, turn) for _ in range(4)]:
            if command.verb == "leave":
                continue
            offered = any(is_instance(command, action) for action in engine.legal_actions(turn.before, command.actor))
            try:
                engine.apply(turn.before, command, turn.now)
                accepted = True
            except Refusal:
                accepted = False
            assert accepted == offered, (command, turn.before.step)
            outcomes[accepted] += 1
    assert min(outcomes[True], outcomes[False]) > 100


def test_the_state_survives_json_and_apply_never_changes_it(variant):
    for turn in turns(variant, 12):
        text = engine.dump_state(turn.before)
        state = engine.load_state(text)
        assert state == turn.before
        assert engine.apply(state, turn.command, turn.now) == (turn.after, turn.events)
        assert engine.dump_state(state) == text


def test_events_and_views_are_plain_json(variant):
    for game in games(variant, 12):
        log = engine.log_for(None, game.events, over=True)
        assert json.loads(json.dumps(log)) == log
        for turn in game.turns[::5]:
            assert json.dumps([engine.view(turn.after, viewer) for viewer in (1, MODERATOR)])


def rightful_winner(state):
    """The ends of the variants, written out apart from the engine's own."""
    living = [player.role for player in state.players if not player.out]
    black = sum(role in ("mafia", "don", "consort", "framer", "consigliere", "silencer") for role in living)
    maniac = "maniac" in living
    if not black and not maniac:
        return "town"
    if 2 * black >= len(living) and not (maniac and state.variant in ("city", "custom")):
        return "mafia"
    return "maniac" if maniac and len(living) <= 2 else None


def hunter_is_due(state):
    steps = [state.step, *state.queue[:1]]
    fell = any(player.role == "hunter" and player.out in ("killed", "voted") for player in state.players)
    return fell and any(step.kind == "revenge" for step in steps)


def test_the_winners_are_a_side_a_jester_voted_out_and_a_living_survivor(variant):
    for game in games(variant, 60):
        end = game.end
        own = {("jester", "voted"), ("survivor", None)}
        due = [
            s for s, p in enumerate(end.players, 1) if engine.side_of(p.role) == end.result or (p.role, p.out) in own
        ]
        assert engine.winners(end) == ([] if end.result == "void" else due), game.name


def test_every_game_ends_with_one_result_as_soon_as_it_is_decided(variant):
    for game in games(variant, 60):
        results = [event for event in game.events if event.kind == "result"]
        assert results == [game.events[-1]], game.name
        assert results[0].data["result"] == game.end.result
        assert game.end.result in ("draw", "void", rightful_winner(game.end)), game.name
        for turn in game.turns:
            assert not (turn.before.dealt and rightful_winner(turn.before)) or hunter_is_due(turn.before), game.name
        assert engine.due_at(game.end) is None
        assert not any(engine.legal_actions(game.end, actor) for actor in actors(game.end))


def test_a_running_game_always_has_a_deadline_or_a_moderator(variant):
    for turn in turns(variant, 60):
        assert turn.before.moderated or engine.ends_at(turn.before) is not None


def test_the_log_agrees_with_the_table_after_any_undo(variant):
    for game in games(variant, 60):
        kept = engine.standing(game.events)
        out = [(event.data["seat"], event.data["how"]) for event in kept if event.kind == "out"]
        fouls = Counter(event.data["seat"] for event in kept if event.kind == "foul")
        assert sorted(out) == [(seat, p.out) for seat, p in enumerate(game.end.players, 1) if p.out], game.name
        assert [fouls[seat] for seat in game.end.seats()] == [player.fouls for player in game.end.players], game.name


def deaths(events):
    out = [event for event in engine.standing(events) if event.kind == "out"]
    return [(e.round, e.phase, e.data["seat"], e.data["how"].replace("removed", "left")) for e in out]


def test_an_export_replays_to_the_same_deaths_and_winner(variant):
    for game in games(variant, 60):
        sheet, warnings = read_sheet(json.dumps(export_sheet(game.events)).encode())
        replay = Replay(sheet)
        assert (replay.state.result, deaths(replay.events)) == (game.end.result, deaths(game.events)), game.name
        assert not any(replay.refused) and not warnings and not replay.warnings, game.name


def move_on(state, now):
    if state.moderated:
        return engine.apply(state, Command(MODERATOR, "next"), now)[0]
    return engine.apply(state, Command(SYSTEM, "tick"), state.deadline)[0]


def test_any_seat_can_leave_in_any_step_and_play_goes_on(variant):
    for turn in first_turn_of_each_step(variant, 3):
        for seat in turn.before.living():
            state, _ = engine.apply(turn.before, Command(seat, "leave"), turn.now)
            for _ in range(40):
                if state.result or state.phase != turn.before.phase:
                    break
                state = move_on(state, turn.now)
            else:
                pytest.fail(f"stuck after seat {seat} left in {turn.before.step}")


def test_a_removal_never_shortens_the_turn_of_another(variant):
    for turn in first_turn_of_each_step(variant, 8):
        before = turn.before
        is_cancelled_vote = (
            before.step.kind in ("ballot", "lift", "vote_review") and engine.rules_of(before).vote.cancelled_by_removal
        )
        for seat in set(before.living()) - {before.step.seat}:
            after, _ = engine.apply(before, Command(seat, "leave"), turn.now)
            rest = set(before.living()) - {seat}
            voted = {voter for voter, choice in before.votes if choice != seat}
            was_waited_for = variant == "custom" and (rest <= voted or 2 * len(rest & set(before.asked)) > len(rest))
            if not after.result and not is_cancelled_vote and not was_waited_for:
                assert (after.token, after.step, after.deadline) == (before.token, before.step, before.deadline)


def test_leaving_is_the_same_in_every_step_and_free_for_the_dead(variant):
    for turn in first_turn_of_each_step(variant, 5):
        for seat, player in enumerate(turn.before.players, 1):
            if player.played_until is None:
                after, events = engine.apply(turn.before, Command(seat, "leave"), turn.now)
                assert after.player(seat).out == (player.out or "left")
                assert after.player(seat).played_until == after.played
                assert after.step.seat != seat
                assert player.out is None or all(event.kind != "out" for event in events[:1])


def test_an_old_tap_or_an_old_deadline_does_nothing_in_a_new_step(variant):
    for game in games(variant, 20):
        tokens = [turn.before.token for turn in game.turns]
        assert tokens == sorted(tokens), "a token came back"
        for turn in game.turns[:-1]:
            before, after = turn.before, turn.after
            if (after.round, after.step.kind, after.step.seat) != (before.round, before.step.kind, before.step.seat):
                with pytest.raises(Refusal, match="too_late"):
                    engine.apply(after, Command(1, "vote", 2, step=before.token), turn.now)
                assert engine.apply(after, Command(SYSTEM, "tick"), turn.now)[0].token == after.token


def test_no_tap_changes_the_length_of_a_night(variant):
    for turn in turns(variant, 60):
        if turn.before.phase != "day" and isinstance(turn.command.actor, int) and not turn.after.result:
            assert (turn.after.token, turn.after.deadline) == (turn.before.token, turn.before.deadline)


def test_no_choice_outlives_its_night_or_its_ballot(variant):
    for turn in turns(variant, 60):
        state = turn.before
        assert state.phase == "night" or not (state.moves or state.signalled)
        assert state.step.kind in ("ballot", "vote_review", "lift") or not (state.votes or state.hands)


def test_time_played_only_grows_and_never_outruns_the_clock(variant):
    for turn in turns(variant, 60):
        assert turn.before.played <= turn.after.played <= turn.now
