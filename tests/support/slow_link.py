"""A proxy on loopback that holds every byte for a time, as a slow link does."""

import queue
import socket
import threading
import time
from contextlib import suppress


class SlowLink:
    """Its `url` leads to the site. `up` and `down` are each way's delay in seconds, and may change at any time."""

    def __init__(self, site, up=0.0, down=0.0):
        self.port, self.up, self.down = site.port, up, down
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        _in_thread(self._accept)
        return self

    def __exit__(self, *error):
        for end in self._sockets:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            far = socket.create_connection(("127.0.0.1", self.port))
            self._sockets += [near, far]
            for source, sink, way in ((near, far, "up"), (far, near, "down")):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                held = queue.SimpleQueue()
                _in_thread(self._read, source, held, way)
                _in_thread(self._write, sink, held)

    def _read(self, source, held, way):
        try:
            while data := source.recv(65536):
                held.put((time.monotonic() + getattr(self, way), data))
        finally:
            held.put(None)

    def _write(self, sink, held):
        for due, data in iter(held.get, None):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def _in_thread(work, *arguments):
    def run():
        with suppress(OSError):
            work(*arguments)

    threading.Thread(target=run, daemon=True).start()
