"""Leaks to plant with monkeypatch, so that a test can show that a search finds them."""

import importlib

from games import engine
from games.engine import play
from games.engine.steps import night

view_module = importlib.import_module("games.engine.view")


def _add_to_view(monkeypatch, leak):
    honest = view_module.shared_view

    def leaking(state):
        view = honest(state)
        view["step"]["extra"] = leak(state)
        return view

    monkeypatch.setattr(view_module, "shared_view", leaking)
    monkeypatch.setattr(engine, "shared_view", leaking)


def _make_public(monkeypatch, is_leaked):
    honest = play.Play.emit

    def leaking(self, kind, audience, /, **data):
        honest(self, kind, None if is_leaked(kind, data) else audience, **data)

    monkeypatch.setattr(play.Play, "emit", leaking)


def global_version(monkeypatch):
    _add_to_view(monkeypatch, lambda state: state.emitted)


def roles_of_the_dead(monkeypatch):
    _add_to_view(monkeypatch, lambda state: [player.role for player in state.players if player.out])


def count_of_votes(monkeypatch):
    _add_to_view(monkeypatch, lambda state: len(state.votes))


def public_check(monkeypatch):
    _make_public(monkeypatch, lambda kind, data: kind in ("move", "answer") and data["verb"] == "check")


def step_ends_on_the_tap(monkeypatch):
    honest = night.record_move

    def leaking(play, move, audience):
        honest(play, move, audience)
        play.step_over = True

    monkeypatch.setattr(night, "record_move", leaking)


def refusal_that_knows_a_role(monkeypatch):
    def explain(state, seat, command):
        return "teammate" if state.player(command.target).role == "don" else None

    verbs = night._verbs(("shoot",))
    monkeypatch.setitem(verbs, "shoot", play.Verb(verbs["shoot"].offer, verbs["shoot"].perform, explain))


def masons_in_the_open(monkeypatch):
    _add_to_view(monkeypatch, lambda state: [s for s, card in state.living_cards().items() if card == "mason"])


def taps_of_the_living(monkeypatch):
    def taps(state):
        return engine.rules_of(state).night.steps[0].taps(state.living_cards().values())

    _add_to_view(monkeypatch, taps)


def public_move(verb):
    return lambda monkeypatch: _make_public(monkeypatch, lambda kind, data: kind == "move" and data["verb"] == verb)
