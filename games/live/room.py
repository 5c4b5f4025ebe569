"""A process's copy of one table. It takes each change once, for all of its sockets there."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import msgspec
from django.db.models import Q

from games import engine
from games.engine import Event, Refusal, State
from games.models import ChatMessage, Game, Table
from games.publishing.bus import Update
from games.selectors.snapshots import ChatLine, TableInfo, as_void, game_events, table_info

from . import shared_parts
from .client import Client
from .scrollback import Scrollback

CHAT_SHOWN = 100
NO_GAME = {"mine": b"null", "console": b"null"}


@dataclass(slots=True)
class Snapshot:
    version: int
    info: TableInfo
    state: State | None
    events: list[Event]
    chat: list[ChatLine]
    chat_from: int


def _version(table_id: int) -> int | None:
    return Table.objects.filter(pk=table_id).values_list("version", flat=True).first()


def _last_not_shown(table_id: int) -> int:
    """Counted in public messages alone, so that what scrolls away says nothing of the secret ones."""
    public = ChatMessage.objects.filter(table_id=table_id, channel="table").order_by("-pk")
    return max(public.values_list("pk", flat=True)[CHAT_SHOWN : CHAT_SHOWN + 1], default=0)


def read_snapshot(table_id: int, chat_from: int | None = None) -> Snapshot:
    """Read without the lock: the rows belong together if the version is the same before and after."""
    if chat_from is None:
        chat_from = _last_not_shown(table_id)
    after = _version(table_id)
    while True:
        if (before := after) is None:
            raise Refusal("no_table")
        info = table_info(table_id)
        state, events, shown = None, [], Q(channel="table", pk__gt=chat_from)
        if info.game_id:
            stored, result = Game.objects.values_list("state", "result").get(pk=info.game_id)
            state, events = engine.load_state(stored), game_events(info.game_id)
            if result == "void":
                state.result, events = result, as_void(events)
            shown |= Q(game_id=info.game_id) & ~Q(channel="table")
        chat = [ChatLine.of(row) for row in ChatMessage.objects.filter(shown, table_id=table_id).order_by("pk")]
        if (after := _version(table_id)) == before:
            return Snapshot(before, info, state, events, chat, chat_from)


class Room:
    info: TableInfo
    state: State | None
    """The running game, or else the last one."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.id = snapshot.info.id
        self.clients: set[Client] = set()
        self.shared: dict[str, bytes] = {}
        """The parts of a view that are the same for everyone, encoded once."""
        self.veiled: dict[str, bytes] = {}
        """What stands in for some of them, for a viewer to whom the last game is closed."""
        self.moderators: dict[str, bytes] = {}
        self._own: dict[engine.Viewer, dict[str, bytes]] = {}
        self._words: dict[tuple[str, bool], bytes] = {}
        self.edition = 0
        """Moves whenever the log or the chat has done anything but grow."""
        self._scrollback = Scrollback(snapshot.chat_from)
        self.replace(snapshot)

    @property
    def chat(self) -> list[tuple[ChatLine, bytes]]:
        return self._scrollback.lines

    @property
    def chat_from(self) -> int:
        return self._scrollback.table_from

    def replace(self, snapshot: Snapshot) -> None:
        self.version = snapshot.version
        self._scrollback.replace(snapshot.chat)
        self._set_info(snapshot.info)
        self._set_state(snapshot.state)
        self._set_events(snapshot.events)

    def take(self, update: Update) -> None:
        """Apply the update that follows this version."""
        self.version = update.version
        if update.game_id != self.info.game_id:
            self._scrollback.forget_game()
            self._words.clear()
            self._set_state(None)
            self._set_events([])
        if update.info:
            self._set_info(update.info)
        if update.state:
            self._move_on(update.decoded or engine.load_state(update.state))
        if any(event.kind == "undone" for event in update.events):
            self._set_events(self._undoable + update.events)
        else:
            self._keep_for_undo(self._undoable + update.events)
            self._extend_log(update.events)
        for line in update.chat:
            self.edition += self._scrollback.add(line)

    def _set_events(self, events: list[Event]) -> None:
        self._keep_for_undo(events)
        self.log: list[tuple[engine.Readers, bytes]] = []
        self._readership = engine.Readership()
        self._extend_log(engine.standing(events))
        self.edition += 1

    def _extend_log(self, events: list[Event]) -> None:
        revisions = self._readership.revisions
        self.log += [(self._readership.of(event), msgspec.json.encode(event.told())) for event in events]
        self.edition += self._readership.revisions - revisions

    def _keep_for_undo(self, events: list[Event]) -> None:
        """Decoded events would be a quarter of a table's memory, and only a moderator can take any back."""
        self._undoable = events if self.state and self.state.moderated else []

    def _set_info(self, info: TableInfo) -> None:
        self.info = info
        self._words.clear()
        self.members = {member.user_id: member for member in info.people}
        parts = shared_parts.table_parts(info)
        self._share(parts)
        self.veiled = _encoded(shared_parts.veiled_parts(info, parts))
        self.moderators = _encoded(shared_parts.moderators_parts(info, parts))

    def _set_state(self, state: State | None) -> None:
        self.state = state
        self._own = {}
        self._share(engine.shared_view(state) if state else dict.fromkeys(("game", "step", "seats")))

    def _move_on(self, state: State) -> None:
        """Keep the views of the seats that the change cannot have touched."""
        kept, touched = self._own, engine.seats_affected(self.state, state) if self.state else ()
        kept.pop(engine.MODERATOR, None)
        for seat in touched:
            kept.pop(seat, None)
        self._set_state(state)
        self._own = kept

    def own(self, viewer: engine.Viewer) -> dict[str, bytes]:
        """The parts of the game that differ between viewers."""
        if viewer not in self._own:
            self._own[viewer] = _encoded(engine.own_view(self.state, viewer)) if self.state else NO_GAME
        return self._own[viewer]

    def _share(self, parts: Mapping[str, object]) -> None:
        for name, part in parts.items():
            if (text := msgspec.json.encode(part)) != self.shared.get(name):
                self.shared[name] = text

    def words(self, language: str, *, sees_game: bool) -> bytes:
        key = (language, sees_game and self.state is not None)
        if key not in self._words:
            self._words[key] = shared_parts.words_part(self.info, self.state if sees_game else None, language)
        return self._words[key]

    def add(self, client: Client) -> None:
        client.witness.came_after = self.chat[-1][0].pk if self.chat else self.chat_from
        self.clients.add(client)

    def viewer(self, client: Client) -> engine.Viewer:
        """The viewer comes from the login and the roster, afresh for every frame."""
        member = self.members.get(client.user_id)
        if member is None or self.state is None:
            return None
        return engine.MODERATOR if member.moderates and self.state.moderated else member.seat


def _encoded(parts: Mapping[str, object]) -> dict[str, bytes]:
    return {name: msgspec.json.encode(part) for name, part in parts.items()}
