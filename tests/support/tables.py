"""A table's socket as a test uses it: it merges the parts of its view, and waits for answers."""

import itertools
import json
import secrets
import time

LISTS = ("log", "chat")
DECISIONS = ("pick", "block", "shoot", "heal", "check", "nominate", "vote", "lift", "pass")


class Socket:
    def __init__(self, site, code, person=None, query="", **options):
        self.person = person
        self.connection = site.socket(f"/ws/t/{code}/{query}", person, max_queue=None, **options).__enter__()
        self.view = {"log": [], "chat": []}
        self.frames, self.answers, self.bye = [], {}, None
        self._ids = (f"{prefix}-{number}" for prefix in [secrets.token_hex(4)] for number in itertools.count())
        self.until(lambda: "table" in self.view or self.bye)

    def __getitem__(self, part):
        return self.view[part]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.connection.close()

    def read(self, timeout=60):
        self.frames.append(self.connection.recv(timeout))
        frame = json.loads(self.frames[-1])
        if frame["type"] == "view":
            merge(self.view, frame)
        elif frame["type"] in ("ack", "refused"):
            self.answers[frame["id"]] = frame
        elif frame["type"] == "bye":
            self.bye = frame
        return frame

    def until(self, condition, timeout=60):
        end = time.monotonic() + timeout
        while not condition():
            self.read(max(0, end - time.monotonic()))

    def sync(self):
        """Read all that the server has sent so far."""
        self.connection.send('{"type": "ping"}')
        while (frame := self.read())["type"] != "pong":
            # Pings count against a socket's rate, and one that is refused gets no pong.
            if frame["type"] == "refused" and (frame["id"], frame["reason"]) == (None, "too_fast"):
                time.sleep(0.2)
                self.connection.send('{"type": "ping"}')

    def send(self, **message):
        """Send a message and give its `ack` or `refused`."""
        message.setdefault("id", next(self._ids))
        self.answers.pop(message["id"], None)
        self.connection.send(json.dumps(message))
        self.until(lambda: message["id"] in self.answers)
        return self.answers[message["id"]]

    def table(self, verb, **keys):
        return self.send(type="table", verb=verb, **keys)

    def act(self, verb, **keys):
        return self.send(**{"type": "act", "verb": verb, **self._place(), **keys})

    def say(self, text, **keys):
        return self.send(**{"type": "say", "text": text, **self._place(), **keys})

    def _place(self):
        return {"game": self["table"]["game"], "step": self["step"]["token"]} if self["step"] else {}

    @property
    def result(self):
        return self["game"] and self["game"]["result"]

    def member(self, name):
        return next(member for member in self["roster"] if member["name"] == name)

    def decide(self):
        """Make this seat's next move, if it has one, and give the answer."""
        move = next_move(self.view)
        return move and self.act(**move)


def merge(view, frame):
    for name, part in frame.items():
        view[name] = view[name][: part["from"]] + part["items"] if name in LISTS else part


def next_move(view):
    """The first decision that a seat has to make, with its last target."""
    mine = view.get("mine")
    actions = [action for action in mine["actions"] if action["verb"] in DECISIONS] if mine else []
    if not actions or mine["choice"]:
        return None
    move = {"verb": actions[0]["verb"]}
    if actions[0].get("targets"):
        move["target"] = actions[0]["targets"][-1]
    if "options" in actions[0]:
        move["option"] = actions[0]["options"][0]
    return move


def accepted(answer):
    assert answer["type"] == "ack", answer


def reason(answer):
    assert answer["type"] == "refused", answer
    assert answer["text"]
    return answer["reason"]


def open_table(site, creator, *others, variant="classic", settings=None, public=True, mode="", deck=()):
    """A table with these people seated. Gives its code."""
    return site.run(
        """
        from games.services import tables
        creator, *others = [User.objects.get(pk=pk) for pk in ids]
        creator.city_granted = True
        table = tables.create_table(creator, variant, public=public, mode=mode)
        if settings or deck:
            tables.change_rules(table, creator, variant, settings or {}, deck)
        for user in others:
            tables.join(table, user)
        result = table.code
        """,
        ids=[person.id for person in (creator, *others)],
        variant=variant,
        settings=settings,
        public=public,
        mode=mode,
        deck=list(deck),
    )


def start_with_bots(host, *others):
    for socket in others:
        accepted(socket.table("ready"))
    accepted(host.table("fill_bots"))
    accepted(host.table("start"))
    for socket in others:
        socket.until(lambda socket=socket: socket["table"]["status"] == "playing")


def play_to_the_end(*sockets, timeout=180):
    end = time.monotonic() + timeout
    while not all(socket.result for socket in sockets):
        assert time.monotonic() < end, sockets[0]["step"]
        for socket in sockets:
            try:
                socket.read(0.02)
            except TimeoutError:
                socket.decide()
