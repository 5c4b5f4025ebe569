"""One table's room on Janus. It keeps a leg for each peer in the plan, and tells the legs when gates move."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import Final

from games.engine.floor import Track
from games.system.times import now_ms

from ..call import Call
from ..plan import SERVER, TRACKS
from .api import ROOM_EXISTS, Handle, JanusError, Json, Session, own_id
from .leg import RETRY_SECONDS, Leg

GRACE_MS: Final = 150
"""How long past a step's end its gates stay open while the news of the next step is on its way."""
EMPTY_SECONDS: Final = 10
ROOM: Final[Json] = {
    "publishers": 64,
    "bitrate": 600_000,
    "bitrate_cap": True,
    "audiocodec": "opus",
    "videocodec": "vp8",
    "is_private": True,
}


class Conference:
    def __init__(self, call: Call, control: Handle) -> None:
        self.call = call
        self.number = own_id(f"table {call.room.id}")
        self.session: Session = control.session
        self._control = control
        self._legs: dict[str, Leg] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._timer: asyncio.TimerHandle | None = None

    async def run(self) -> None:
        """Runs until the call has been empty for a while."""
        try:
            await self._control.ask("create", room=self.number, **ROOM)
        except JanusError as error:
            if error.code != ROOM_EXISTS:
                raise
        self.call.conference = self
        try:
            self.call.announce(ask=True)
            self.follow()
            while True:
                await asyncio.sleep(EMPTY_SECONDS)
                if not self._tasks:
                    break
        finally:
            self.call.conference = None
            if self._timer:
                self._timer.cancel()
            for task in self._tasks.values():
                task.cancel()
        with suppress(JanusError):
            await self._control.ask("destroy", room=self.number)

    def follow(self) -> None:
        plan = self.call.plan
        for peer in self._tasks.keys() - plan.peers.keys():
            self._tasks.pop(peer).cancel()
        for peer in plan.peers.keys() - self._tasks.keys():
            self._tasks[peer] = self.call.process.spawn(self._keep_leg(peer, plan.peers[peer].member is not None))
        for leg in self._legs.values():
            leg.gates_changed.set()

        if self._timer:
            self._timer.cancel()
        now = now_ms()
        ends = [end + GRACE_MS for peer in plan.peers for track in TRACKS if (end := plan.ends(peer, track))]
        if waits := [end - now for end in ends if end >= now]:
            self._timer = asyncio.get_running_loop().call_later((min(waits) + 1) / 1000, self.follow)

    def allows(self, sender: str, receiver: str, track: Track) -> bool:
        plan = self.call.plan
        if (sender, receiver, track) not in plan.links:
            return False
        end = plan.ends(sender, track)
        return end is None or now_ms() <= end + GRACE_MS

    def feeds(self) -> dict[int, str]:
        """The peer behind each feed that is up."""
        return {leg.feed: peer for peer, leg in self._legs.items() if leg.feed}

    def feeds_changed(self) -> None:
        for leg in self._legs.values():
            leg.feeds_changed.set()
            leg.gates_changed.set()

    def hear(self, peer: str, data: Json) -> None:
        if leg := self._legs.get(peer):
            leg.hear(data)

    def tell(self, peer: str, data: Json) -> None:
        self.call.pass_on(SERVER, peer, data)

    async def _keep_leg(self, peer: str, publishes: bool) -> None:
        while True:
            leg = self._legs[peer] = Leg(self, peer, publishes)
            try:
                await leg.run()
            finally:
                if self._legs.get(peer) is leg:
                    del self._legs[peer]
            await asyncio.sleep(RETRY_SECONDS)
