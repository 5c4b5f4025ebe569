"""At a table with bots, what a chat line says becomes claims, for the same readers as the line."""

from __future__ import annotations

import logging
from contextlib import suppress

from games.engine import Command, Refusal, State
from games.talk import Heard
from games.texts.listeners import listener_for

from .change import Change

logger = logging.getLogger(__name__)


def hear(change: Change, state: State, seat: int, channel: str, text: str) -> None:
    """The engine passes over a claim that could not be tapped, such as one about a seat that is out."""
    if not change.bot_turns or channel == "out":
        return
    named = {member.seat: member.name for member in change.info.members}
    try:
        listener = listener_for([named.get(number, "") for number in state.seats()], state.deck)
        heard = listener.at_the_table(seat, text) if channel == "table" else listener.in_a_team(text)
    except Exception as error:
        # The message is still delivered. A traceback could hold a team's words.
        logger.error("A line could not be read in game %s: %s", change.game_id, type(error).__name__)
        return
    for claim in heard:
        with suppress(Refusal):
            change.apply(_command(state, seat, claim))


def _command(state: State, seat: int, claim: Heard) -> Command:
    if claim.verb == "plan":
        return Command(
            seat, claim.verb, targets=tuple(filter(state.is_alive, claim.seats)), option=claim.option, typed=True
        )
    return Command(seat, claim.verb, next(iter(claim.seats), None), option=claim.option, typed=True)
