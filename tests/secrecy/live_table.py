"""A table with a person in every seat, on the real consumers and views, under a clock that the test moves."""

import asyncio
import json
import re
from types import SimpleNamespace

from channels.routing import URLRouter
from django.test import Client
from django.urls import NoReverseMatch, URLPattern, get_resolver, reverse
from django.utils import timezone

from accounts.models import User
from games import engine
from games.engine import MODERATOR, SYSTEM, Command
from games.live.hub import get_hub
from games.live.messages import Allowance
from games.live.routing import websocket_urlpatterns
from games.models import ChatMessage, Event, Game, Table
from games.services import dealing, tables, writer
from games.system import randomness, times
from tests.support.shell import log_in
from tests.support.tables import Socket

PEOPLE = {"classic": 10, "city": 12, "club": 13, "party": 9, "custom": 11}
CUSTOM_CARDS = ["mafia", "framer", "don", "mason", "mason", "tracker"]
# Two of these join them at random. None kills, so that no game ends before a test has seen enough of it.
EXTRA_CARDS = ("sheriff", "doctor", "seductress", "jailer", "watcher", "mayor", "miller", "jester", "survivor")
SEED = "5eed" * 16
# These, like allauth's pages, know nothing of any table. The admin's pages have tests of their own.
NOT_SEARCHED = ("admin/", "i18n/", "rules/", "healthz", "metrics", "favicon")


class Connection:
    """The browser's end of a consumer that runs on `loop`."""

    def __init__(self, loop, path, session):
        self.loop, self.up, self.down = loop, asyncio.Queue(), asyncio.Queue()
        path, _, query = path.partition("?")
        headers = [(b"cookie", f"sessionid={session}".encode())] if session else []
        scope = {"type": "websocket", "path": path, "query_string": query.encode(), "headers": headers}
        consumer = URLRouter(websocket_urlpatterns)(scope | {"client": ["127.0.0.1", 1]}, self.up.get, self.down.put)
        self.task = loop.create_task(consumer)
        self.up.put_nowait({"type": "websocket.connect"})

    def __enter__(self):
        return self

    def send(self, text):
        self.up.put_nowait({"type": "websocket.receive", "text": text})

    def recv(self, timeout):
        while "text" not in (event := self.loop.run_until_complete(asyncio.wait_for(self.down.get(), timeout))):
            assert event["type"] == "websocket.accept", event
        return event["text"]

    def close(self):
        self.up.put_nowait({"type": "websocket.disconnect", "code": 1000})
        self.loop.run_until_complete(asyncio.wait([self.task], timeout=60))


def _named_routes(patterns, prefix="", namespace=""):
    for entry in patterns:
        route = prefix + str(entry.pattern)
        if route.startswith(NOT_SEARCHED):
            continue
        if isinstance(entry, URLPattern):
            if not entry.lookup_str.startswith("allauth."):
                yield f"{namespace}{entry.name}", re.findall(r"<(?:\w+:)?(\w+)>", route)
        else:
            inner = f"{namespace}{entry.namespace}:" if entry.namespace else namespace
            yield from _named_routes(entry.url_patterns, route, inner)


class LiveTable:
    """`sockets` has one for each seat, the moderator, `visitor` (no login), `watcher` and `screen`."""

    def __init__(self, loop, monkeypatch, variant, columns=None, **settings):
        self.loop, self.now, self.connections = loop, times.now_ms(), []
        frozen = timezone.now()
        monkeypatch.setattr(times, "time", SimpleNamespace(time_ns=lambda: self.now * 1_000_000))
        monkeypatch.setattr(timezone, "now", lambda: frozen)
        monkeypatch.setattr(dealing, "new_seed", lambda variant: SEED)
        monkeypatch.setattr(Allowance, "spend", lambda allowance: None)
        monkeypatch.setattr("games.services.chat_limits.check_rate", lambda change: None)

        logins = [log_in(f"person{number}", city_granted=True) for number in range(PEOPLE[variant] + 1)]
        self.sessions = [login["session"] for login in logins]
        creator, *others, watcher = User.objects.filter(pk__in=[login["id"] for login in logins]).order_by("pk")
        self.table = tables.create_table(creator, variant)
        deck = CUSTOM_CARDS + randomness.source("deck").sample(EXTRA_CARDS, 2) if variant == "custom" else ()
        tables.change_rules(self.table, creator, variant, settings, deck, **(columns or {}))
        for user in others:
            tables.join(self.table, user)
        writer.run(self.table.pk, dealing.start)
        self.game = Game.objects.filter(table=self.table)
        # A later table, which this one would overtake in a list sorted by the last tap.
        self.now += 1
        tables.create_table(watcher)

        session_of = {login["id"]: login["session"] for login in logins}
        self.places = {MODERATOR if seat.moderates else seat.number: seat for seat in self.table.seats.all()}
        self.logins = {who: session_of[seat.user_id] for who, seat in self.places.items()}
        self.logins |= {"visitor": None, "watcher": session_of[watcher.pk]}
        # The projector is opened by whoever knows most.
        self.logins["screen"] = self.logins.get(MODERATOR) or self.logins[self.state.deck.index("mafia") + 1]
        self.sockets = {who: self.connect(who) for who in self.logins}
        self.wait_until_present()

    def wait_until_present(self):
        """Until the roster shows as present those, and only those, who have a socket."""
        self.sockets = {who: socket for who, socket in self.sockets.items() if not socket.bye}
        here = {socket["you"]["member"] for socket in self.sockets.values()}
        first = next(iter(self.sockets.values()))
        first.until(lambda: all(member["present"] == (member["id"] in here) for member in first["roster"]))
        self.sync()

    def socket(self, path, session, **options):
        self.connections.append(Connection(self.loop, path, session))
        return self.connections[-1]

    def connect(self, who, query=""):
        return Socket(self, self.table.code, self.logins[who], "?screen=1" if who == "screen" else query)

    def sync(self, *sockets):
        """Wait until the hub has every change, and these sockets, or all, have every frame."""
        version = Table.objects.values_list("version", flat=True).get(pk=self.table.pk)

        async def caught_up():
            while get_hub().rooms[self.table.pk].version < version:
                await asyncio.sleep(0.002)

        self.loop.run_until_complete(asyncio.wait_for(caught_up(), 60))
        for socket in sockets or self.sockets.values():
            socket.sync()

    @property
    def state(self):
        return engine.load_state(self.game.get().state)

    def apply(self, command):
        writer.run(self.table.pk, lambda change: change.apply(command))

    def move_on(self):
        """End the step as its timer or the moderator would."""
        self.now += 1000
        self.apply(Command(MODERATOR, "next") if self.state.moderated else Command(SYSTEM, "next"))

    def until(self, kind, round=None):
        while (state := self.state).step.kind != kind or round not in (None, state.round):
            self.move_on()
        self.sync()

    def tap(self, command):
        """Send a command through its actor's socket."""
        socket = self.sockets[command.actor]
        self.sync(socket)
        keys = {key: getattr(command, key) for key in ("target", "targets", "option", "counts", "seat")}
        answer = socket.act(command.verb, **keys)
        assert answer["type"] == "ack", (command, answer)

    def rewrite(self, state):
        """Put another state in the database, less the events and secret messages that came after it."""
        self.game.update(state=engine.dump_state(state))
        Event.objects.filter(number__gte=state.emitted).delete()
        ChatMessage.objects.exclude(channel="table").filter(created__gte=times.from_ms(state.started)).delete()
        tables.refresh(self.table.pk)
        self.sync()

    def first_frame(self, who, query=""):
        with self.connect(who, query) as socket:
            return socket.frames[0]

    def paths(self):
        """Every page and API route, filled in with this table, its game and one of its players."""
        numbers = {self.game.get().pk, self.places[1].user_id}
        for name, parameters in _named_routes(get_resolver().url_patterns):
            for number in sorted(numbers):
                try:
                    yield reverse(name, kwargs={p: self.table.code if p == "code" else number for p in parameters})
                except NoReverseMatch:
                    continue

    def pages(self, who, query=""):
        client = Client()
        client.cookies["csrftoken"] = "c" * 32
        if self.logins[who]:
            client.cookies["sessionid"] = self.logins[who]
        found = {}
        for path in dict.fromkeys(self.paths()):
            response = client.get(path + query)
            # Django masks the CSRF token afresh for each page.
            body = re.sub(rb"\b[a-zA-Z0-9]{64}\b(?<!%b)" % SEED.encode(), b"", response.content)
            # Each copy of a form that opens a table has a random mark.
            body = re.sub(rb'(name="once" value=")[\w-]+', rb"\1", body)
            found[path] = response.status_code, response.get("Location"), body.decode(errors="replace")
        assert "/accounts/export/" in found
        assert found["/api/tables/"][0] == found["/"][0] == 200
        assert found[f"/t/{self.table.code}/"][0] == 200 or not Table.objects.get(pk=self.table.pk).spectators
        return found

    def lobby_frame(self):
        connection = Connection(self.loop, "/ws/lobby/", None)
        frame = connection.recv(60)
        connection.close()
        assert self.table.code in frame
        return frame


def views_in(frames):
    return [frame for frame in frames if json.loads(frame)["type"] == "view"]
