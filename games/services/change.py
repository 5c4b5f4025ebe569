"""One locked change to a table: what was read under the lock, and what will be saved and published."""

from __future__ import annotations

from typing import Any

import msgspec
from django.db import connection
from msgspec.structs import replace

from games import engine
from games.engine import Command, Refusal, State
from games.models import Reach, Seat, Table
from games.publishing.bus import Update
from games.selectors.snapshots import ChatLine, Member, TableInfo, member_at, table_info
from games.system.times import now_ms

# Every tap or step runs these, so they skip the ORM, which would cost several times as much as the database.
_LOCK = (
    "UPDATE games_table SET version = version + 1, active_at = COALESCE(%s, active_at) WHERE id = %s"
    " RETURNING version, status, game_id, active_at, due_at, public, spectators"
)
_READ = (
    "SELECT g.state, g.bot_turns, s.number, s.moderates, s.active_round, s.idle FROM games_game g"
    ' LEFT JOIN games_seat s ON s.table_id = g.table_id AND s.user_id = %s AND NOT s."left" WHERE g.id = %s'
)
_RECEIPT = 'INSERT INTO games_receipt ("key", "at") VALUES (%s, %s) ON CONFLICT DO NOTHING'
_ACTIVE = "UPDATE games_seat SET active_round = %s, idle = %s WHERE table_id = %s AND user_id = %s"
_SAVE = "UPDATE games_game SET state = %s, bot_turns = %s, due_at = %s WHERE id = %s"
_APPEND = "INSERT INTO games_event (game_id, number, body) VALUES "
_HEARTBEATS = (
    "SELECT MIN(w.seen_at), MAX(w.recovered_at), MAX(w.stalled_at) FROM games_presence p"
    " JOIN games_seat s ON s.table_id = p.table_id AND s.user_id = p.user_id AND s.number IS NOT NULL"
    " JOIN games_webprocess w ON w.id = p.process_id WHERE p.table_id = %s GROUP BY p.table_id"
)

_turns = msgspec.json.Decoder(dict[int, int | None])


class Change:
    """Locks the table's row. Make it inside a transaction."""

    def __init__(self, table_id: int, user_id: int | None = None, *, read_game: bool = True) -> None:
        self.table_id = table_id
        self.user_id = user_id
        self.state: State | None = None
        """The running game."""
        self.actor: engine.Actor | None = None
        """The part that `user_id` has in it."""
        self.active_round: int | None = None
        """The last round in which they did anything."""
        self.idle = False
        """They have been asked whether they are still there."""
        self.bot_turns: dict[int, int | None] = {}
        self.events: list[engine.Event] = []
        self.chat: list[ChatLine] = []
        self.not_before = 0
        """Set to put off a deadline that has passed, while it is not known whether there is an outage."""
        self.roster_changed = False
        self.reload = False
        """Set when rows changed in a way that an update cannot carry, so that every hub reads the table again."""
        self._info: TableInfo | None = None

        self._cursor = cursor = connection.cursor()
        cursor.execute(_LOCK, [now_ms() if user_id else None, table_id])
        row = cursor.fetchone()
        if row is None or row[1] == Table.Status.CLOSED:
            raise Refusal("table_closed")
        self.version: int = row[0]
        self.game_id: int | None = row[2]
        self.active_at: int = row[3]
        self._due_at: int | None = row[4]
        self._reach = Reach.of(public=row[5], spectators=row[6])
        self._playing = row[1] == Table.Status.PLAYING
        if self._playing and read_game:
            cursor.execute(_READ, [user_id, self.game_id])
            state, turns, number, moderates, self.active_round, self.idle = cursor.fetchone()
            self.state = engine.load_state(state)
            self.bot_turns = _turns.decode(turns)
            self.actor = engine.MODERATOR if moderates else number
        self.before = self.state
        # The clock is read under the lock, so that time never runs backwards in a game.
        self.now = now_ms()

    @property
    def info(self) -> TableInfo:
        if self._info is None:
            self._info = table_info(self.table_id)
        return self._info

    @property
    def reach(self) -> Reach:
        return self.info.reach if self.roster_changed else self._reach

    def member(self) -> Member | None:
        """The place of whoever makes this change. None for a spectator, or someone who has left."""
        if self._info or self.roster_changed:
            return self.info.member_of(self.user_id)
        return member_at(self.table_id, self.user_id, playing=self._playing)

    @property
    def running(self) -> State | None:
        return self.state if self.state and not self.state.result else None

    def touch(self) -> None:
        """Call after writing to the table, its seats or its requests."""
        self.roster_changed = True
        self._info = None

    def set(self, **columns: Any) -> None:
        Table.objects.filter(pk=self.table_id).update(**columns)
        self.active_at = columns.get("active_at", self.active_at)
        self.touch()

    def set_ready(self, member: Member, *, ready: bool) -> None:
        """A whole table taps this within seconds, so the roster is not read again for it."""
        info = self.info
        Seat.objects.filter(pk=member.id).update(ready=ready)
        self.touch()
        members = (replace(other, ready=ready) if other.id == member.id else other for other in info.members)
        self._info = replace(info, members=tuple(members))

    def set_due(self, moment: int | None) -> None:
        """When the table, apart from its game, next needs a look."""
        if moment != self._due_at:
            Table.objects.filter(pk=self.table_id).update(due_at=moment)
            self._due_at = moment

    def heartbeats(self) -> tuple[int, int, int] | None:
        """The worst `seen_at`, `recovered_at` and `stalled_at` of the players' web processes, if any is connected."""
        self._cursor.execute(_HEARTBEATS, [self.table_id])
        worst: tuple[int, int, int] | None = self._cursor.fetchone()
        return worst

    def is_repeat(self, message_id: str) -> bool:
        self._cursor.execute(_RECEIPT, [f"{self.table_id}:{self.user_id}:{message_id}", self.now])
        return not self._cursor.rowcount

    def note_active(self, in_round: int) -> None:
        self._cursor.execute(_ACTIVE, [in_round, False, self.table_id, self.user_id])
        if self.idle:
            self.touch()

    def apply(self, command: Command) -> State:
        if self.state is None:
            raise Refusal("game_over")
        self.state, events = engine.apply(self.state, command, self.now)
        self.events += events
        return self.state

    def game_due_at(self) -> int | None:
        state = self.running
        if state is None:
            return None
        turns = self.bot_turns.values() if state.paused_at is None else ()
        moments = [moment for moment in (engine.due_at(state), *turns) if moment is not None]
        return max(min(moments), self.not_before) if moments else None

    def save_game(self) -> Update:
        """Write the state and the new events, and give what the hubs need to follow."""
        update = Update(self.table_id, self.version, self.game_id, chat=self.chat, reload=self.reload)
        if self.state is None:
            return update
        update.state, update.decoded, update.events = engine.dump_state(self.state), self.state, self.events
        turns = msgspec.json.encode(self.bot_turns).decode()
        self._cursor.execute(_SAVE, [update.state, turns, self.game_due_at(), self.game_id])
        if self.events:
            values: list[Any] = []
            for number, event in enumerate(self.events, self.state.emitted - len(self.events)):
                values += (self.game_id, number, msgspec.json.encode(event).decode())
            self._cursor.execute(_APPEND + ", ".join(["(%s, %s, %s)"] * len(self.events)), values)
        return update
