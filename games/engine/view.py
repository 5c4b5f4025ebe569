"""What a viewer may know of a game. Fields are added one by one, never deleted from the whole."""

from __future__ import annotations

import copy
from typing import Any

from msgspec import to_builtins

from .chance import commitment
from .floor import chat_channel
from .game import erased_by_undo, legal_actions
from .outcome import resolve_night
from .state import BLACK, MODERATOR, State, Viewer, side_of
from .steps.ballots import NO, YES, single_ballot_result, tally, vote_of
from .variants import rules_of

View = dict[str, Any]


def view(state: State, viewer: Viewer) -> View:
    return shared_view(state) | own_view(state, viewer)


def shared_view(state: State) -> View:
    """The parts that are the same for everyone, spectators included."""
    step, over = state.step, state.result is not None
    return {
        "game": {
            "variant": state.variant,
            "settings": dict(state.settings),
            "cards": sorted(state.deck),
            "moderated": state.moderated,
            "commitment": commitment(state.seed),
            "result": state.result,
            "seed": state.seed if over else None,
        },
        "step": {
            "token": state.token,
            "round": state.round,
            "phase": state.phase,
            "kind": step.kind,
            "key": step.key,
            "seat": step.seat,
            "silent": step.silent,
            "candidates": [seat for seat in step.seats if state.is_alive(seat)],
            "started": state.started,
            "deadline": state.deadline,
            "paused_at": state.paused_at,
            "vote": state.vote,
            "nominations": state.nominations,
            "shouts": [(shout.seat, shout.until) for shout in state.shouts],
            "taken": sorted(p.card for p in state.players if p.card) if not state.dealt else [],
        },
        "seats": [
            {
                "seat": seat,
                "out": player.out,
                "role": player.role if over or player.revealed else None,
                "fouls": player.fouls,
                "owes_speech": player.owes_speech,
                # That a card was spent is the game master's secret.
                "immunity": player.immunity is not None,
            }
            for seat, player in enumerate(state.players, 1)
        ],
    }


def own_view(state: State, viewer: Viewer) -> View:
    """The parts that differ between viewers."""
    if viewer == MODERATOR:
        return {"mine": None, "console": _console(state) if state.moderated else None}
    return {"mine": None if viewer is None else _mine(state, viewer), "console": None}


def _mine(state: State, seat: int) -> View:
    player = state.player(seat)
    # Leaving during the deal must not be a way to learn the team.
    black = state.dealt and player.role in BLACK and player.out != "left"
    sees_picks = black and player.out is None and state.step.kind == "night"
    sees_picks = sees_picks and rules_of(state).night.step(state.step.key).team_sees_picks
    return {
        "seat": seat,
        "role": player.role or None,
        "side": side_of(player.role) if player.role else None,
        "team": [(n, p.role) for n, p in enumerate(state.players, 1) if p.role in BLACK] if black else [],
        "picks": [(m.seat, m.target) for m in state.moves if m.verb == "shoot" and state.player(m.seat).role in BLACK]
        if sees_picks
        else [],
        "answers": [
            {"round": a.round, "verb": a.verb, "target": a.target, "result": a.result}
            for a in state.answers
            if a.seat == seat
        ],
        "choice": _choice(state, seat),
        "actions": to_builtins(legal_actions(state, seat)),
        "chat": chat_channel(state, seat),
    }


def _choice(state: State, seat: int) -> View | None:
    """What the server took from this seat in this step."""
    kind = state.step.kind
    if kind == "deal" and not state.dealt and (card := state.player(seat).card):
        return {"verb": "pick", "target": card}
    if kind == "night":
        role, part = state.player(seat).role, rules_of(state).night.step(state.step.key)
        for move in state.moves:
            if move.seat == seat and (
                part.decoy or any(a.verb == move.verb and role in a.roles for a in part.abilities)
            ):
                return {"verb": move.verb, "target": move.target}
    elif kind in ("ballot", "lift") and (vote := vote_of(state, seat)):
        if vote in (YES, NO):
            return {"verb": "lift", "option": "yes" if vote == YES else "no"}
        return {"verb": "vote", "target": vote}
    return None


def _console(state: State) -> View:
    last = state.history[-1] if state.history else None
    erased = erased_by_undo(state)
    console: View = to_builtins(
        {
            "roles": [player.role for player in state.players],
            "immunity": [player.immunity for player in state.players],
            "moves": [{"seat": m.seat, "verb": m.verb, "target": m.target} for m in state.moves],
            "votes": state.votes,
            "hands": state.hands,
            "answers": state.answers,
            "preview": _preview(state),
            "undo": last and {"command": last.command, "shown": last.shown or bool(erased), "erases": erased},
            "actions": legal_actions(state, MODERATOR),
        }
    )
    return console


def _preview(state: State) -> View | None:
    """What would be announced if the moderator moved on to it now."""
    if state.step.kind in ("night", "signal", "night_review"):
        outcome = resolve_night(state)
        preview: View = to_builtins(outcome)
        leaving = outcome.dead
    elif state.step.kind in ("ballot", "vote_review"):
        leaving = single_ballot_result(state)
        preview = {"tally": tally(state)}
    else:
        return None
    after = copy.copy(state)
    for seat in leaving:
        after.update(seat, out="killed")
    return preview | {"out": leaving, "result": rules_of(state).winner(after)}
