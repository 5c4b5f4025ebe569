"""One bad client, one bad game or a full disk, on the one-process site."""

import asyncio
import os
import socket
import subprocess
from contextlib import suppress

import pytest

from tests.faults.players import Player
from tests.faults.scenes import eventually, finish, in_site, run_clock, scene
from tests.support.processes import missing

pytestmark = pytest.mark.slow


def connect_and_never_read(site, code, person):
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deaf.connect(("127.0.0.1", site.port))
    headers = [
        f"GET /ws/t/{code}/ HTTP/1.1",
        f"Host: 127.0.0.1:{site.port}",
        "Upgrade: websocket",
        "Connection: Upgrade",
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
        "Sec-WebSocket-Version: 13",
        f"Cookie: {person.cookie}",
    ]
    deaf.sendall("\r\n".join([*headers, "", ""]).encode())
    assert deaf.recv(12) == b"HTTP/1.1 101"
    return deaf


async def test_a_client_that_never_reads_holds_nobody_up(site):
    async with scene(site, "night") as players:
        with connect_and_never_read(site, players[0].code, players[0].person):
            await finish(site, players)


async def test_one_corrupt_game_stops_no_other_and_can_be_closed(site):
    async with scene(site, "night") as broken, scene(site, "night") as good:
        code = broken[0].code
        await in_site(
            site, """Game.objects.filter(table__code=room).update(state='{"format": 1, "var', due_at=1)""", room=code
        )
        await eventually(lambda: "cannot move on" in site.log, "the timer to meet the broken game")
        shooter = next(player for player in broken if player.next_move())
        assert (await shooter.play(shooter.next_move()))["reason"] == "unreadable"
        await finish(site, good)

        await in_site(site, "tables.void_game(Table.objects.get(code=room).pk)", room=code)
        again = Player(site.url, code, shooter.person)
        await again.until(lambda: again["table"] and again["table"]["status"] == "waiting")
        await again.close()
        assert await in_site(site, "Game.objects.get(table__code=room).result", room=code) == "void"


@pytest.fixture
def small_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    if os.geteuid() or subprocess.run(["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", disk]).returncode:
        missing("root, to mount a small disk", "run the tests with sudo")
    yield disk
    subprocess.run(["umount", "--lazy", disk], check=True)


@pytest.mark.services
async def test_a_full_disk_refuses_cleanly_and_costs_nobody_a_turn(small_disk, serve):
    site = serve(MAFIA_DATA_DIR=small_disk / "data")
    async with scene(site, "ballot") as players:
        voter, token = players[0], players[0]["step"]["token"]
        # The write-ahead log reuses its old space, so it is emptied first: the next write needs new blocks.
        empty_log = "__import__('django').db.connection.cursor().execute('PRAGMA wal_checkpoint(TRUNCATE)').fetchone()"
        await run_clock(site, players, step_seconds=5)
        await in_site(site, empty_log)
        filler = small_disk / "filler"
        with suppress(OSError), filler.open("wb", buffering=0) as file:
            while True:
                file.write(bytes(4096))

        vote = asyncio.create_task(voter.play(voter.next_move()))
        await asyncio.sleep(6)
        assert not vote.done()
        assert voter.retries > 0
        assert (voter["step"]["token"], voter["mine"]["choice"]) == (token, None)

        filler.unlink()
        assert (await vote)["type"] == "ack"
        await finish(site, players)
