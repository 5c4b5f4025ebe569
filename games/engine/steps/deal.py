"""Taking a card."""

from __future__ import annotations

from ..endings import settle
from ..events import EVERYONE, NO_SEAT
from ..play import Action, Play, StepKind, Verb
from ..refusal import Refusal
from ..state import Command, State, Step

SECONDS = 15


def free_cards(state: State) -> tuple[int, ...]:
    """The cards still lying face down, counted from 1."""
    taken = {player.card for player in state.players}
    return tuple(card for card in state.seats() if card not in taken)


def _give(play: Play, seat: int, card: int) -> None:
    role = play.state.deck[card - 1]
    play.state.update(seat, card=card, role=role)
    play.emit("card", (seat,), seat=seat, card=card, role=role)


def give_chosen(play: Play, seat: int, role: str) -> None:
    """The first such card that lies face down, so that the deck still follows from the seed."""
    fitting = [card for card in free_cards(play.state) if play.state.deck[card - 1] == role]
    if not fitting:
        raise Refusal("unknown_card", role=role)
    _give(play, seat, fitting[0])


def hand_out(play: Play) -> None:
    """Seats that took no card get the remaining ones in order, and those who know each other are told."""
    state = play.state
    if state.dealt:
        return
    waiting = [seat for seat in state.seats() if state.player(seat).card is None]
    for seat, card in zip(waiting, free_cards(state), strict=True):
        _give(play, seat, card)
    state.dealt = True
    play.emit("deck", NO_SEAT, deck=list(state.deck))
    for key, cards in play.rules.circles.items():
        if seats := [[seat, player.role] for seat, player in enumerate(state.players, 1) if player.role in cards]:
            play.emit("team", state.living_with(cards), seats=seats, of=key)


def _offer_pick(state: State, seat: int) -> Action | None:
    if state.is_alive(seat) and state.player(seat).card is None:
        return Action("pick", free_cards(state))
    return None


def _pick(play: Play, seat: int, command: Command) -> None:
    assert command.target is not None
    _give(play, seat, command.target)


def _explain_pick(state: State, seat: int, command: Command) -> str | None:
    if state.player(seat).card is not None:
        return "already_chosen"
    return "card_taken" if command.target in state.seats() else None


def _end(play: Play, step: Step) -> None:
    hand_out(play)
    if holders := [seat for seat, player in enumerate(play.state.players, 1) if player.immunity]:
        play.emit("immunity", EVERYONE, seats=holders)
    play.insert(Step("dusk"))
    settle(play)


STEPS = {"deal": StepKind(end=_end, verbs={"pick": Verb(_offer_pick, _pick, _explain_pick)})}
