"""What a viewer may know of a game. Fields are added one by one, never deleted from the whole."""

from __future__ import annotations

import copy
from typing import cast

from msgspec import to_builtins

from .chance import commitment
from .endings import NEXT_FOUL, takes_revenge, winners
from .floor import chat_channel
from .game import erased_by_undo, legal_actions
from .outcome import resolve_night
from .plans import planned_target
from .playable import DECOYS
from .state import MODERATOR, State, Viewer
from .steps.ballots import (
    FOR_LIFT,
    NO,
    YES,
    after_tie,
    leaders,
    lift_count,
    lift_result,
    single_ballot_result,
    tally,
    told_tally,
    vote_of,
)
from .steps.discussion import requests_needed
from .steps.night import has_ability, taps_asked, teammates_watching
from .steps.reveal import votes_of
from .variants import is_online, rules_of
from .view_types import (
    BallotPreview,
    CallView,
    ChoiceView,
    ConsoleView,
    MineView,
    MoveView,
    NightPreview,
    OwnView,
    Preview,
    SharedView,
    TallyView,
    TeamShotView,
    UndoView,
    View,
)


def view(state: State, viewer: Viewer) -> View:
    return {**shared_view(state), **own_view(state, viewer)}


def shared_view(state: State) -> SharedView:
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
            "online": is_online(state),
            "winners": winners(state),
            "setup": rules_of(state).plain,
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
            "taps": taps_asked(state),
            "asked": state.asked,
            "needed": requests_needed(state),
            "avengers": state.avengers,
        },
        "seats": [
            {
                "seat": seat,
                "out": player.out,
                "role": player.role if over or player.revealed else None,
                "fouls": player.fouls,
                "next_foul": NEXT_FOUL.get(player.fouls),
                "owes_speech": player.owes_speech,
                # That a card was spent is the game master's secret.
                "immunity": player.immunity is not None,
                "silenced": seat in state.silenced and player.out is None,
                "votes": votes_of(state, seat),
            }
            for seat, player in enumerate(state.players, 1)
        ],
    }


def own_view(state: State, viewer: Viewer) -> OwnView:
    """The parts that differ between viewers."""
    if viewer == MODERATOR:
        return {"mine": None, "console": _console(state) if state.moderated else None}
    return {"mine": None if viewer is None else _mine(state, viewer), "console": None}


def _mine(state: State, seat: int) -> MineView:
    player, choices = state.player(seat), _choices(state, seat)
    picks, planned = _team_news(state, seat)
    team_moves, team_shot = _team_moves(state, seat)
    return {
        "seat": seat,
        "role": player.role or None,
        "side": rules_of(state).card[player.role].team if player.role else None,
        "team": _circle(state, seat),
        "picks": picks,
        "answers": [
            {"round": a.round, "verb": a.verb, "target": a.target, "result": a.result}
            for a in state.answers
            if a.seat == seat
        ],
        "choice": choices[0] if choices else None,
        "actions": to_builtins(legal_actions(state, seat)),
        "chat": chat_channel(state, seat),
        "choices": choices,
        "planned": planned,
        "team_moves": team_moves,
        "team_shot": team_shot,
    }


def _circle(state: State, seat: int) -> list[tuple[int, str]]:
    """The seats whose cards this one was shown, its own among them."""
    player = state.player(seat)
    # Leaving during the deal must not be a way to learn the team.
    for cards in rules_of(state).circles.values() if state.dealt and player.out != "left" else ():
        if player.role in cards:
            return [(number, other.role) for number, other in enumerate(state.players, 1) if other.role in cards]
    return []


def _team_news(state: State, seat: int) -> tuple[list[tuple[int, int | None]], int | None]:
    """While a team makes its choice: its picks if it sees them, or else the seat that its plan names."""
    if state.step.kind != "night":
        return [], None
    step = rules_of(state).night.step(state.step.key)
    shared = next((one for one in step.abilities if one.team and has_ability(state, seat, one)), None)
    if shared is None:
        return [], None
    team = state.living_with(shared.roles)
    if step.team_sees_picks:
        return [
            (move.seat, move.target) for move in state.moves if move.verb == shared.verb and move.seat in team
        ], None
    if len(team) == 1 or state.claimants is None:
        return [], None
    listed, option = next(((p.targets, p.option) for p in state.plans if p.team == shared.team), ((), None))
    return [], planned_target(state.living(), team, listed, option, state.claimants)


def _team_moves(state: State, seat: int) -> tuple[list[MoveView], TeamShotView | None]:
    """Where a team sees all that it does: each member's choices, and the shot that its picks come to so far."""
    team = teammates_watching(state, seat) if state.step.kind == "night" else ()
    if not team:
        return [], None
    night, role = rules_of(state).night, state.player(seat).role
    moves = [move for move in state.moves if move.seat in team and move.verb not in DECOYS]
    shot: TeamShotView | None = None
    if shared := next((one for one in night.step(state.step.key).abilities if one.team and role in one.roles), None):
        picks = [move for move in moves if move.verb == shared.verb]
        if target := night.team_target(state, picks, shared):
            shot = {"shooter": [pick.seat for pick in picks if pick.target == target][-1], "target": target}
    return [{"seat": move.seat, "verb": move.verb, "target": move.target} for move in moves], shot


def _choices(state: State, seat: int) -> list[ChoiceView]:
    """What the server took from this seat in this step."""
    kind = state.step.kind
    if kind == "deal" and not state.dealt and (card := state.player(seat).card):
        return [{"verb": "pick", "target": card}]
    if kind == "night":
        role, part = state.player(seat).role, rules_of(state).night.step(state.step.key)
        return [
            {"verb": move.verb, "target": move.target}
            for move in state.moves
            if move.seat == seat and ((part.decoy and move.verb in DECOYS) or part.ability(role, move.verb))
        ]
    if seat in state.asked:
        return [{"verb": "ask_vote", "option": "yes"}]
    if kind in ("ballot", "lift") and (vote := vote_of(state, seat)) is not None:
        if vote in (YES, NO):
            return [{"verb": "lift", "option": "yes" if vote == YES else "no"}]
        return [{"verb": "vote", "target": vote or None}]
    return []


def _console(state: State) -> ConsoleView:
    return {
        "roles": [player.role for player in state.players],
        "immunity": [player.immunity for player in state.players],
        "moves": [{"seat": m.seat, "verb": m.verb, "target": m.target} for m in state.moves],
        "votes": state.votes,
        "hands": state.hands,
        "answers": to_builtins(state.answers),
        "preview": _preview(state),
        "undo": _undo(state),
        "actions": to_builtins(legal_actions(state, MODERATOR)),
        "calls": _calls(state),
        "circles": [
            [seat for seat, player in enumerate(state.players, 1) if player.role in cards]
            for cards in rules_of(state).circles.values()
        ],
        "next_speaker": next((s.seat for s in state.queue if s.kind == "speech" and s.seat in state.living()), None),
    }


def _undo(state: State) -> UndoView | None:
    if not state.history:
        return None
    last, erased = state.history[-1], erased_by_undo(state)
    return {"command": to_builtins(last.command), "shown": last.shown or bool(erased), "erases": to_builtins(erased)}


def _calls(state: State) -> list[CallView]:
    """The choices that this night step asks for. A card that is out is called all the same."""
    if state.step.kind not in ("night", "signal"):
        return []
    calls: list[CallView] = []
    for ability in rules_of(state).night.step(state.step.key).abilities:
        awake = [seat for seat in state.seats() if has_ability(state, seat, ability)]
        if not ability.roles.isdisjoint(state.deck):
            for seats in [awake] if ability.team or not awake else [[seat] for seat in awake]:
                seat = seats[0] if seats and not ability.team else None
                calls.append(
                    {
                        "verb": ability.verb,
                        "team": ability.team,
                        "cards": list(ability.cards),
                        "seat": seat,
                        "awake": seats,
                    }
                )
    return calls


def _preview(state: State) -> NightPreview | BallotPreview | None:
    """What would be announced if the moderator moved on to it now."""
    if state.step.kind in ("night", "signal", "night_review"):
        outcome = resolve_night(state)
        night: NightPreview = to_builtins(outcome) | _without(state, outcome.dead)
        return night
    if state.step.kind in ("ballot", "vote_review"):
        counts = tally(state)
        ballot = cast("BallotPreview", {**told_tally(counts), **_without(state, single_ballot_result(state))})
        if following := after_tie(state, leaders(counts)):
            ballot["then"] = following
        return ballot
    if state.step.kind == "lift":
        line: TallyView = {"candidate": FOR_LIFT, "count": lift_count(state), "voters": []}
        return cast("BallotPreview", {"tally": [line], **_without(state, lift_result(state))})
    return None


def _without(state: State, leaving: tuple[int, ...]) -> Preview:
    after = copy.copy(state)
    for seat in leaving:
        after.update(seat, out="killed")
    avengers = [seat for seat in leaving if takes_revenge(state, seat, "killed")]
    return {"out": leaving, "avengers": avengers, "result": None if avengers else rules_of(state).winner(after)}
