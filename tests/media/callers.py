"""A socket that joins a call and signals, with no browser."""

import json

from tests.support.tables import Socket, accepted


class Caller(Socket):
    def media(self, verb, **keys):
        return self.send(type="media", verb=verb, **keys)

    def join(self):
        accepted(self.media("join"))
        accepted(self.media("devices", off=[]))
        return self

    @property
    def id(self):
        return self["media"]["you"]["id"]

    def signal(self, to, data, sender=None):
        accepted(self.media("signal", to=to, data=data, **{"from": sender or self.id}))

    def signals(self):
        self.sync()
        return [frame for frame in map(json.loads, self.frames) if frame["type"] == "media"]

    def peer(self, other):
        self.sync()
        return next((peer for peer in self["media"]["peers"] if peer["id"] == other.id), None)

    def reach(self, step):
        self.until(lambda: self["step"] and [self["table"]["game"], self["step"]["token"]] == step["step"])
