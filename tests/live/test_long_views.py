"""A view that is too long for one frame comes in pieces, which the page shows as one."""

import asyncio
import json
import shutil
import subprocess

import pytest

from games.live import feeds, frames
from games.live.client import Client
from games.live.room import Room, read_snapshot
from games.selectors.snapshots import Person
from tests.live.test_client import Consumer
from tests.services.desk import Desk
from tests.support.processes import ROOT, missing


def first_view(room, person):
    async def connect():
        client = Client(consumer := Consumer(), person, "en", screen=False)
        room.add(client)
        frames.show(room, client, 0)
        await consumer.has(1)
        return [json.loads(text) for text in consumer.sent]

    return asyncio.run(connect())


@pytest.fixture
def whole_and_pieces(clock, monkeypatch):
    desk = Desk()
    for number in range(3):
        desk.say(desk.host, f"Line {number}", id=f"s{number}")
    desk.start(bots=True)
    room, person = Room(read_snapshot(desk.table.pk)), Person.of(desk.host)
    (whole,) = first_view(room, person)
    monkeypatch.setattr(feeds, "PIECE_BYTES", 1)
    return whole, first_view(room, person)


def test_all_pieces_but_the_last_say_that_more_is_coming(whole_and_pieces):
    whole, (*early, last) = whole_and_pieces
    assert early and all(piece["more"] for piece in early)
    assert "more" not in last and "more" not in whole


def test_the_page_shows_nothing_until_the_last_piece_and_forgets_those_of_a_lost_socket(whole_and_pieces):
    if not shutil.which("node"):
        missing("node", "nodejs")
    whole, pieces = whole_and_pieces
    later = {"type": "view", "now": 1, "step": None}
    heard = [pieces[0] | {"stale": True}, *pieces, later]
    script = (ROOT / "static/js/table/pieces.js").read_text()
    script += f"console.log(JSON.stringify({json.dumps(heard)}.map(joinPieces)));"
    done = subprocess.run(["node", "--input-type=module"], input=script, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout) == [*[None] * len(pieces), whole, later]
