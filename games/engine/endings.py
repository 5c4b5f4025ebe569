"""Going out, being removed, and the end of the game."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from .choices import log_last_changes
from .events import EVERYONE
from .play import Play
from .state import State, Step
from .variants import rules_of

FOULS_TO_LOSE_SPEECH = 3
FOULS_TO_REMOVE = 4
NEXT_FOUL: dict[int, Literal["silences", "removes"]] = {
    FOULS_TO_LOSE_SPEECH - 1: "silences",
    FOULS_TO_REMOVE - 1: "removes",
}
"""What one more foul would do, by the count so far."""


def takes_revenge(state: State, seat: int, how: str) -> bool:
    return how in ("killed", "voted") and rules_of(state).card[state.player(seat).role].avenges


def put_out(play: Play, seats: Iterable[int], how: str) -> None:
    """Eliminate seats together, then see whether that decides the game."""
    state = play.state
    for seat in sorted(seats):
        state.update(seat, out=how)
        if takes_revenge(state, seat, how):
            state.avengers += (seat,)
        state.shouts = tuple(shout for shout in state.shouts if shout.seat != seat)
        state.out_this_round += 1
        state.out_on_first_day += state.round == 1 and state.phase == "day"
        play.emit("out", EVERYONE, seat=seat, how=how, moment=list(state.moment()))
    # Until the cards are dealt there is nothing to turn up and nobody to win.
    if state.dealt:
        settle(play)


def settle(play: Play) -> None:
    state = play.state
    for seat, player in enumerate(state.players, 1):
        if player.out and not player.revealed and (player.out in play.rules.reveals or seat in state.avengers):
            state.update(seat, revealed=True)
            play.emit("revealed", EVERYONE, seat=seat, role=player.role)
    if not state.avengers and (winner := play.rules.winner(state)):
        finish(play, winner)


def winners(state: State) -> list[int]:
    """The winning side's seats, and those who reached a goal of their own. Nobody wins a void game."""
    if state.result in (None, "void"):
        return []
    cards = rules_of(state).card
    goals = {None: "alive", "voted": "voted_out"}
    return [
        seat
        for seat, player in enumerate(state.players, 1)
        if cards[player.role].team == state.result or cards[player.role].goal == goals.get(player.out, "")
    ]


def finish(play: Play, result: str) -> None:
    state = play.state
    log_last_changes(play)
    roles, moment = [player.role for player in state.players], list(state.moment())
    state.result = result
    state.step, state.queue = Step("over"), ()
    state.token += 1
    state.started, state.deadline, state.paused_at = play.now, None, None
    state.shouts = state.history = state.nominations = ()
    state.silenced = state.avengers = state.asked = ()
    play.emit("result", EVERYONE, result=result, roles=roles, seed=state.seed, moment=moment, winners=winners(state))


def remove(play: Play, seat: int, how: str) -> None:
    """Take a living seat out at once, and drop whatever it had pending."""
    state = play.state
    state.moves = tuple(move for move in state.moves if move.seat != seat)
    state.nominations = tuple(pair for pair in state.nominations if pair[1] != seat)
    state.votes = tuple(pair for pair in state.votes if seat not in pair)
    state.asked = tuple(other for other in state.asked if other != seat)
    state.hands = tuple(pair for pair in state.hands if pair[0] != seat)
    if sum(count for _, count in state.hands) >= len(state.living()):
        state.hands = ()
    put_out(play, [seat], how)
    if state.result:
        return
    if state.step.seat == seat:
        play.step_over = True
    if play.rules.vote.cancelled_by_removal:
        _cancel_vote(play)


def _cancel_vote(play: Play) -> None:
    state = play.state
    if state.phase != "day" or state.vote == "decided":
        state.next_vote_cancelled = True
    elif state.vote == "coming":
        state.vote = "none"
        state.nominations = state.votes = state.hands = ()
        play.emit("no_vote", EVERYONE, why="removal")
        # A tie speech that has begun runs on: a removal never shortens another player's turn.
        if state.step.kind in ("ballot", "vote_review", "lift"):
            play.step_over = True


def give_foul(play: Play, seat: int, reason: str | None) -> None:
    state = play.state
    fouls = state.player(seat).fouls + 1
    state.update(seat, fouls=fouls)
    play.emit("foul", EVERYONE, seat=seat, count=fouls, reason=reason, moment=list(state.moment()))
    if fouls == FOULS_TO_LOSE_SPEECH:
        state.update(seat, owes_speech=True)
    elif fouls == FOULS_TO_REMOVE:
        remove(play, seat, "fouls")
