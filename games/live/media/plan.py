"""Who is in a table's call, and what may pass between them at this moment."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final

from django.conf import settings
from msgspec import Struct

from games import engine
from games.engine.floor import Track
from games.selectors.snapshots import TableInfo

TRACKS: Final[tuple[Track, ...]] = ("audio", "video")
SERVER: Final = "server"
"""Stands for Janus where a signal names a peer."""
_ONLOOKER: Final = "onlooker"


class Peer(Struct, frozen=True):
    """One tab in a call. It gets a new id each time it joins."""

    id: str
    user_id: int
    member: int | None
    """None for a spectator."""
    since: int
    off: tuple[Track, ...] = TRACKS


def most_cameras() -> int | None:
    """How many players a call can have and still carry pictures. Janus has no such limit."""
    return None if settings.MAFIA_JANUS_URL else settings.MAFIA_MESH_CAMERAS


class Plan:
    """Every process draws the same plan from the same table and peers."""

    def __init__(self, info: TableInfo, state: engine.State | None, peers: Iterable[Peer]) -> None:
        members = {member.user_id: member for member in info.people}
        newest = {peer.user_id: peer for peer in sorted(peers, key=_arrival)} if info.rules.online else {}
        players = [p for p in newest.values() if p.user_id in members and members[p.user_id].id == p.member]
        watching = [p for p in newest.values() if p.user_id not in members and p.member is None]
        room = settings.MAFIA_MEDIA_SPECTATORS if info.spectators and info.spectator_media else 0
        spectators = sorted(watching, key=_arrival)[:room]

        self.peers = {peer.id: peer for peer in sorted(players + spectators, key=_arrival)}
        self.members = sorted(members[peer.user_id].id for peer in players)
        self.full = len(spectators) >= room
        self._state = state
        self._seats = {peer.id: members[peer.user_id].seat for peer in players}
        self._muted = {peer.id for peer in players if members[peer.user_id].muted}

        # The onlooker shows what a player may send even while nobody else is in the call.
        seated = [*self._seats.items(), (_ONLOOKER, None)]
        links = engine.media_links(state, seated, [peer.id for peer in spectators])
        # Who is in the call is public at any hour, so a count of them shows nothing of who is awake.
        cameras = most_cameras()
        carried = TRACKS if cameras is None or len(players) <= cameras else ("audio",)
        self.links = {link for link in links if link[0] not in self._muted and link[2] in carried}

    def ends(self, sender: str, track: Track) -> int | None:
        """When a sender's gates close by themselves, if no news comes."""
        state = self._state
        if state is None or (end := engine.ends_at(state)) is None:
            return None
        seat = self._seats.get(sender)
        if track == "audio" and seat != engine.speaker(state):
            return min([end, *(shout.until for shout in state.shouts if shout.seat == seat)])
        return end

    def view(self, me: Peer) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """What one peer is told of itself, and of the others."""
        seat = self._seats.get(me.id)
        you = {
            "id": me.id,
            "open": [t for t in TRACKS if any((me.id, other, t) in self.links for other in (_ONLOOKER, *self.peers))],
            "ends": {track: self.ends(me.id, track) for track in TRACKS},
            "featured": self._state is not None and seat is not None and seat == engine.speaker(self._state),
            "muted": me.id in self._muted,
        }
        return you, [self._other(me, peer) for peer in self.peers.values() if self.connects(me.id, peer.id)]

    def connects(self, one: str, other: str) -> bool:
        """Who connects to whom never depends on the game. Spectators have nothing for each other."""
        pair = {one, other}
        return len(pair) == 2 and pair <= self.peers.keys() and not pair.isdisjoint(self._seats)

    def _other(self, me: Peer, peer: Peer) -> dict[str, Any]:
        receive = [track for track in TRACKS if (peer.id, me.id, track) in self.links]
        return {
            "id": peer.id,
            "member": peer.member,
            "dial": _arrival(me) > _arrival(peer),
            "send": [track for track in TRACKS if (me.id, peer.id, track) in self.links],
            "receive": receive,
            # A switch flipped at night would show who is awake, so it is told only to those who would notice.
            "off": [track for track in receive if track in peer.off],
        }


def _arrival(peer: Peer) -> tuple[int, str]:
    return peer.since, peer.id
