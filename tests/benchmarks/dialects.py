"""How a seat talks to each of the three servers."""

import asyncio
import secrets
import time

from msgspec.json import decode, encode

from tests.benchmarks.wire import Socket

PING_AFTER_SILENCE_SECONDS = 10
"""As in static/js/table/socket.js."""


class Seat(Socket):
    def __init__(self, url, tally, table, number, cookie=""):
        super().__init__(url, tally, cookie)
        self.table, self.number = table, number


class SiteSeat(Seat):
    """`table` is what `staging` gives."""

    def __init__(self, url, tally, table, number):
        cookie = f"sessionid={table['sessions'][number - 1]}"
        super().__init__(f"{url}/ws/t/{table['code']}/?alive=1", tally, table["code"], number, cookie)
        self.game = table["game"]
        self._heard = 0
        self._pinger = None

    def take(self, message):
        self._heard = time.monotonic()
        self.tally.saw(self.table, self, message)
        if message.startswith(b'{"type":"view"'):
            self.view(message)
        elif message.startswith((b'{"type":"refused"', b'{"type":"bye"')):
            self.refused(decode(message))

    def view(self, message):
        if not self.open:
            self.opened()
            self._ping(0)

    def _ping(self, silence=PING_AFTER_SILENCE_SECONDS):
        if self._pinger:
            self._pinger.cancel()
        if not self.open:
            return
        if time.monotonic() - self._heard >= silence - 0.01:
            self.wire.send(b'{"type":"ping"}')
            self._heard = time.monotonic()
        wait = self._heard + PING_AFTER_SILENCE_SECONDS - time.monotonic()
        self._pinger = asyncio.get_running_loop().call_later(wait, self._ping)

    def refused(self, answer):
        self.tally.errors[answer["reason"]] += 1

    def send(self, **message):
        message.setdefault("id", secrets.token_hex(8))
        self.wire.send(encode(message))

    def act(self, count, move):
        """Send a table's `count`th move, and give the text by which its effect is known."""
        self.send(type="act", game=self.game, step=move["step"], verb=move["verb"], target=move["target"])
        if move["verb"] == "pass":
            return b'"token":%d,' % (move["step"] + 1)
        return b'"kind":"nomination"' if move["verb"] == "nominate" else b'"kind":"claim"'


class BoardgameSeat(Seat):
    """Socket.IO's packets, as boardgame.io's own client sends them."""

    def __init__(self, url, tally, table, number):
        super().__init__(f"{url}/socket.io/?EIO=4&transport=websocket", tally, table["code"], number)
        self.player = str(number - 1)

    def take(self, message):
        self.tally.saw(self.table, self, message)
        if message == b"2":
            self.wire.send(b"3")
        elif message.startswith(b"0"):
            self.wire.send(b"40/mafia,")
        elif message.startswith(b"40"):
            self._emit("sync", self.table, self.player, None, 12)
        elif message.startswith(b'42/mafia,["sync"'):
            self.opened()

    def _emit(self, *event):
        self.wire.send(b"42/mafia," + encode(event))

    def act(self, count, move):
        payload = {"type": move["verb"], "args": [move["step"], move["target"]], "playerID": self.player}
        self._emit("update", {"type": "MAKE_MOVE", "payload": payload}, count, self.table, self.player)
        return b'"_stateID":%d' % (count + 1)


class FloorSeat(Seat):
    def __init__(self, url, tally, table, number):
        super().__init__(f"{url}/{table['code']}", tally, table["code"], number)

    def take(self, message):
        self.tally.saw(self.table, self, message)
        self.opened()

    def act(self, count, move):
        self.wire.send(encode({"count": count, **move}))
        return b'"count":%d,' % count


class LobbyWatcher(Socket):
    frames = 0

    def take(self, message):
        self.frames += 1
        self.opened()
