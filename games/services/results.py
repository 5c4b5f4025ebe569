"""Writing down a finished game, in the transaction that ends it, and so exactly once."""

from __future__ import annotations

from django.db.models import F
from django.dispatch import Signal

from games import engine
from games.engine import State
from games.models import ChatMessage, Game, Participation, Seat, Table
from games.selectors.snapshots import game_events
from games.selectors.standings import counted_games, games_so_far
from games.system.times import from_ms

from . import rewards, time_played
from .change import Change

# For apps that this one does not know. Each is sent in the game's transaction, and a receiver's error is only logged:
# one that writes must do so in a savepoint.
finished = Signal()
"""A game has a result that is not void. With `game_id` and `table_id`."""
withdrawn = Signal()
"""That result was taken back. With `game`."""


def record(change: Change, state: State) -> None:
    game_id, result = change.game_id, state.result
    assert game_id is not None and result is not None
    Game.objects.filter(pk=game_id).update(
        finished=from_ms(change.now), result=result, rounds=state.round, seconds=state.played // 1000
    )
    seats = [seat for seat in Seat.objects.filter(table_id=change.table_id) if seat.number or seat.moderates]
    writers = set(ChatMessage.objects.filter(game_id=game_id, notice="").values_list("seat_id", flat=True))
    Participation.objects.bulk_create(_participation(game_id, state, seat, writers) for seat in seats)

    counted = {}
    if result != "void":
        time_played.add(game_id)
        rewards.settle(game_id)
        first = _killed_first(game_id)
        counted = {"games_played": F("games_played") + 1, "first_out": [s.pk for s in seats if s.number in first]}
    Seat.objects.filter(table_id=change.table_id).update(ready=False, wants_automatic=False, dealt_as=None)
    change.set(status=Table.Status.WAITING, round=0, active_at=change.now, **counted)
    if result != "void":
        finished.send_robust(Game, game_id=game_id, table_id=change.table_id)


def withdraw(game: Game) -> None:
    """Undo `record`, under the table's lock: the game counts for nobody, and is no longer one of its evening's."""
    if not Game.objects.filter(pk=game.pk).exclude(result__in=("", "void")).exists():
        return
    was_last = not counted_games(game.table_id).filter(pk__gt=game.pk).exists()
    rewards.reverse(game)
    table = Table.objects.filter(pk=game.table_id)
    table.update(games_played=games_so_far(game.table_id, table.values_list("variant", flat=True).get()))
    if was_last:
        table.update(first_out=[])
    withdrawn.send_robust(Game, game=game)


def mark_void_read(user_id: int, game_id: int) -> None:
    Participation.objects.filter(user_id=user_id, game_id=game_id).update(void_unread=False)


def _participation(game_id: int, state: State, seat: Seat, writers: set[int]) -> Participation:
    part = Participation(
        game_id=game_id, user_id=seat.user_id, seat=seat, name=seat.name, bot=seat.bot, number=seat.number
    )
    if seat.number is None:
        part.outcome, until = Participation.Outcome.MODERATED, seat.moderated_for
    else:
        player = state.player(seat.number)
        part.role, part.side, part.out, part.fouls = (
            player.role,
            engine.rules_of(state).card[player.role].team,
            player.out or "",
            player.fouls,
        )
        part.idle = player.idle and not seat.bot and seat.pk not in writers
        otherwise = Participation.Outcome.DRAWN if state.result == "draw" else Participation.Outcome.LOST
        part.outcome = Participation.Outcome.WON if seat.number in engine.winners(state) else otherwise
        until = player.played_until
    if state.result == "void":
        part.outcome = Participation.Outcome.VOID
    else:
        part.seconds = (state.played if until is None else until) // 1000
    return part


def _killed_first(game_id: int) -> list[int]:
    deaths = [e for e in engine.standing(game_events(game_id)) if e.kind == "out" and e.data["how"] == "killed"]
    return [event.data["seat"] for event in deaths if event.round == deaths[0].round]
