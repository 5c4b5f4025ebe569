"""One browser's two connections to Janus: what it publishes, and its gated subscription to everyone else."""

from __future__ import annotations

import asyncio
import logging
import re
import secrets
from typing import Any, Final, Protocol

from games.engine.floor import Track

from .api import NO_SUCH_FEED, Handle, JanusError, Json, Session

logger = logging.getLogger(__name__)

BROWSER_PATIENCE_SECONDS: Final = 20
RETRY_SECONDS: Final = 1


class Broken(Exception):
    """The connections are of no more use."""


class Switchboard(Protocol):
    """What a leg asks of its conference."""

    number: int
    session: Session

    def allows(self, sender: str, receiver: str, track: Track) -> bool: ...

    def feeds(self) -> dict[int, str]: ...

    def feeds_changed(self) -> None: ...

    def tell(self, peer: str, data: Json) -> None: ...


class Leg:
    """One attempt. Whatever goes wrong ends it, which ends its media, and the next starts from nothing."""

    def __init__(self, conference: Switchboard, peer: str, publishes: bool) -> None:
        self.conference = conference
        self.peer = peer
        self.publishes = publishes
        self.attempt = secrets.token_hex(4)
        self.feed: int | None = None
        self._handles: list[Handle] = []
        self._subscriber: Handle | None = None
        self._streams: list[Json] = []
        self._started = False
        # Janus may reorder requests that are in flight together.
        self._turn = asyncio.Lock()
        self._expected: dict[str, asyncio.Future[Any]] = {}
        self._broken = asyncio.Event()
        self.feeds_changed = asyncio.Event()
        self.gates_changed = asyncio.Event()

    async def run(self) -> None:
        try:
            self._tell(start=True)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_gates())
                tasks.create_task(self._keep_subscription())
                if self.publishes:
                    tasks.create_task(self._publish())
                await self._broken.wait()
                raise Broken
        except* (Broken, JanusError, TimeoutError) as failure:
            logger.debug("A connection to Janus ended: %r", failure.exceptions[0])
        finally:
            self._tell(stop=True)
            self.feed = None
            self.conference.feeds_changed()
            await asyncio.gather(*(handle.session.detach(handle) for handle in self._handles))

    def hear(self, data: Json) -> None:
        """A message from the browser."""
        if data.get("attempt") != self.attempt:
            return
        if data.get("failed"):
            self._broken.set()
        for key in ("offer", "answer"):
            if isinstance(sdp := data.get(key), str):
                if not re.fullmatch(r"[ -~\r\n]+", sdp):
                    self._broken.set()
                    return
                # Janus learns the browser's address from its first packet, and is never sent to one that it names.
                self._settle(key, re.sub(r"(?m)^a=(candidate:|end-of-candidates).*\n?", "", sdp))

    async def _publish(self) -> None:
        offered, up = self._expect("offer"), self._expect("publisher")
        self._tell(publish=True)
        offer = await asyncio.wait_for(offered, BROWSER_PATIENCE_SECONDS)
        if re.findall(r"(?m)^m=(\w+)", offer) != ["audio", "video"]:
            raise Broken
        handle = await self._attach("publisher")
        jsep = {"type": "offer", "sdp": offer}
        joined = await handle.ask("joinandconfigure", jsep, ptype="publisher", room=self.conference.number)
        if "sdp" not in joined:
            raise Broken
        self._tell(answer=joined["sdp"])
        await asyncio.wait_for(up, BROWSER_PATIENCE_SECONDS)
        self.feed = joined["id"]
        self.conference.feeds_changed()

    async def _keep_subscription(self) -> None:
        while True:
            self.feeds_changed.clear()
            feeds = self.conference.feeds()
            new = feeds.keys() - {stream.get("feed_id") for stream in self._streams}
            if wanted := [feed for feed in new if feeds[feed] != self.peer]:
                await self._subscribe(wanted)
            else:
                await self.feeds_changed.wait()

    async def _subscribe(self, feeds: list[int]) -> None:
        self._subscriber = handle = self._subscriber or await self._attach("subscriber")
        try:
            offer = await self._add_closed(handle, [{"feed": feed} for feed in feeds])
        except JanusError as error:
            if error.code != NO_SUCH_FEED:
                raise
            # That publisher has just left, and its own leg is about to say so.
            await asyncio.sleep(RETRY_SECONDS)
            return
        senders = self.conference.feeds()
        mids = {stream["mid"]: senders.get(stream.get("feed_id", 0)) for stream in self._streams}
        answered, up = self._expect("answer"), self._expect("subscriber")
        self._tell(offer=offer, mids=mids)
        answer = await asyncio.wait_for(answered, BROWSER_PATIENCE_SECONDS)
        async with self._turn:
            await handle.ask("start", {"type": "answer", "sdp": answer})
        if not self._started:
            self._started = True
            await asyncio.wait_for(up, BROWSER_PATIENCE_SECONDS)

    async def _add_closed(self, handle: Handle, streams: list[Json]) -> str:
        """Janus adds a stream open, so its gate is set before anything can flow."""
        async with self._turn:
            if not self._started:
                room = self.conference.number
                reply = await handle.ask("join", ptype="subscriber", room=room, streams=streams, autoupdate=False)
                await self._adopt(reply)
                return str(reply["sdp"])
            # A stream that takes over a vacant slot may flow before the browser's answer.
            await handle.ask("pause")
            try:
                reply = await handle.ask("subscribe", streams=streams)
            except JanusError as error:
                if error.code == NO_SUCH_FEED:
                    await handle.ask("start")
                raise
            await self._adopt(reply)
            await handle.ask("start")
            return str(reply["sdp"])

    async def _adopt(self, reply: Json) -> None:
        if "sdp" not in reply:
            raise Broken
        self._streams = reply["streams"]
        await self._set_gates()

    async def _keep_gates(self) -> None:
        while True:
            await self.gates_changed.wait()
            self.gates_changed.clear()
            async with self._turn:
                await self._set_gates()

    async def _set_gates(self) -> None:
        senders = self.conference.feeds()
        changes = []
        for stream in self._streams:
            sender = senders.get(stream.get("feed_id", 0))
            allowed = sender is not None and self.conference.allows(sender, self.peer, stream["type"])
            if allowed != stream["send"]:
                stream["send"] = allowed
                changes.append({"mid": stream["mid"], "send": allowed})
        if changes and self._subscriber:
            try:
                await self._subscriber.ask("configure", streams=changes)
            except JanusError as error:
                raise Broken from error

    async def _attach(self, side: str) -> Handle:
        def listen(event: Json) -> None:
            if event["janus"] == "webrtcup":
                self._settle(side, None)
            elif event["janus"] in ("hangup", "detached"):
                self._broken.set()

        self._handles.append(handle := await self.conference.session.attach(listen))
        return handle

    def _expect(self, key: str) -> asyncio.Future[Any]:
        self._expected[key] = asyncio.get_running_loop().create_future()
        return self._expected[key]

    def _settle(self, key: str, value: Any) -> None:
        if (future := self._expected.pop(key, None)) and not future.done():
            future.set_result(value)

    def _tell(self, **data: Any) -> None:
        self.conference.tell(self.peer, {"attempt": self.attempt, **data})
