"""Who receives whose camera and microphone, against a list that shares no code with the engine."""

import itertools

import pytest

from games import engine
from games.engine import Command
from tests.engine.positions import Game
from tests.engine.random_games import games

SPECTATOR = "spectator"
TALKS = ("speech", "tie_speech", "best_move", "last_word")
TEAM_AWAKE = {("city", "night", "mafia"), ("custom", "night", "everyone")}


BLACK = ("mafia", "don", "consort", "framer", "consigliere", "silencer")


def allowed(state, shouting, silenced=()):
    seats = list(state.seats())
    pairs = list(itertools.permutations(seats, 2))
    if state.result:
        return {(one, other, track) for one, other in pairs for track in ("audio", "video")}
    if not state.online:
        return set()
    living = {seat for seat in seats if not state.players[seat - 1].out}
    step = state.step

    if state.phase != "day":
        if step.kind != "meeting" and (state.variant, step.kind, step.key) not in TEAM_AWAKE:
            return set()
        team = {seat for seat in living if state.players[seat - 1].role in BLACK}
        tracks = ("audio", "video") if dict(state.settings).get("audio_meeting", True) else ("video",)
        return {(one, other, track) for one, other in pairs if {one, other} <= team for track in tracks}

    speaking = {step.seat} if step.kind in TALKS and not step.silent else set()
    if step.kind == "discussion":
        speaking = set(living)
    if step.kind != "last_word":
        speaking -= set(silenced)
    senders = [(seat, "video") for seat in living | speaking]
    senders += [(seat, "audio") for seat in speaking | (shouting & living)]
    return {(one, other, track) for one, track in senders for other in [*seats, SPECTATOR] if other != one}


def links(state):
    return engine.media_links(state, [(seat, seat) for seat in state.seats()], [SPECTATOR])


@pytest.mark.parametrize("variant", ["classic", "city", "custom"])
def test_the_links_are_those_of_the_list_at_every_move(variant):
    shouts_heard = 0
    for game in games(variant, 25):
        shouted, silenced = {}, []
        for turn in game.turns:
            if turn.command.verb == "shout":
                shouted[turn.command.actor] = turn.now
            silenced = next((e.data.get("silenced", []) for e in turn.events if e.kind == "morning"), silenced)
            if (engine.due_at(turn.after) or turn.now + 1) <= turn.now:
                continue  # The timer's tick comes first.
            shouting = {seat for seat, at in shouted.items() if turn.now < at + 5000}
            shouts_heard += bool(shouting)
            assert links(turn.after) == allowed(turn.after, shouting, silenced), (game.name, turn.after.step)
    assert shouts_heard


def test_a_discussion_carries_every_living_voice_but_the_silenced_one():
    game = Game("custom", ["silencer", *["civilian"] * 5]).until("night").do(1, "silence", 2).do(1, "shoot", 3)
    heard = {(one, track) for one, other, track in links(game.until("discussion").state) if other == SPECTATOR}
    assert heard == {(2, "video")} | {(seat, track) for seat in (1, 4, 5, 6) for track in ("audio", "video")}


def test_in_the_waiting_room_the_seated_see_and_hear_each_other():
    assert engine.media_links(None, [("ann", None), ("bo", None)], [SPECTATOR]) == {
        ("ann", "bo", "audio"),
        ("ann", "bo", "video"),
        ("bo", "ann", "audio"),
        ("bo", "ann", "video"),
    }


def test_a_black_player_who_is_out_is_cut_off_from_the_meeting_at_once():
    game = Game("classic").until("meeting")
    state, _ = engine.apply(game.state, Command(9, "leave"), game.now)
    assert {link[:2] for link in links(state)} == {(8, 10), (10, 8)}


@pytest.mark.parametrize("variant", ["club", "party"])
def test_a_game_in_a_room_has_no_links(variant):
    assert links(Game(variant).until("morning").state) == set()
