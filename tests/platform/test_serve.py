import signal
import socket
import sqlite3
from contextlib import closing

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from mafia_site.serving import lan
from tests.support.processes import free_port, wait_until
from tests.support.sites import manage
from tests.support.tables import Socket, accepted, open_table


def assert_refused(done, *fragments):
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1, done.stderr
    assert all(fragment in done.stderr for fragment in fragments), done.stderr


def listening_on(site):
    connections = psutil.Process(site.process.pid).net_connections()
    return [connection.laddr.ip for connection in connections if connection.status == psutil.CONN_LISTEN]


def test_serve_runs_pages_and_timers_with_nothing_installed(site):
    site.wait_healthy()
    assert site.health() == {"status": "ok", "database": "ok", "redis": "unused", "timer": "ok"}
    assert site.url in site.log
    assert listening_on(site) == ["127.0.0.1"]
    assert {path.name for path in site.folder.iterdir()} == {"data", "serve.log"}


def test_commits_are_durable(site):
    with closing(sqlite3.connect(site.folder / "data/mafia.sqlite3")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    code = "from django.db import connection; result = connection.cursor().execute('PRAGMA synchronous').fetchone()"
    assert site.run(code) == [2]


def test_an_oversized_frame_closes_its_socket_alone(site, settings):
    ann = site.person("ann")
    code = open_table(site, ann)
    with Socket(site, code, ann) as rude, Socket(site, code, ann) as polite:
        with pytest.raises(ConnectionClosed):
            rude.connection.send("x" * (settings.MAFIA_SOCKET_MAX_BYTES + 1))
            rude.sync()
        accepted(polite.table("fill_bots"))


def test_a_second_serve_on_the_same_data_is_refused(site):
    assert_refused(manage("serve", "--port", free_port(), **site.settings), "already running", "MAFIA_DATA_DIR")


def test_a_taken_port_is_refused(site, tmp_path):
    assert_refused(manage("serve", "--port", site.port, MAFIA_DATA_DIR=tmp_path), f"{site.port} is taken", "--port")


def test_a_port_out_of_range_is_refused(tmp_path):
    assert_refused(manage("serve", "--port", 70000, MAFIA_DATA_DIR=tmp_path), "65535")


def test_a_data_folder_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "data").touch()
    assert_refused(manage("serve", "--port", 0, MAFIA_DATA_DIR=tmp_path / "data"), "MAFIA_DATA_DIR")


def test_a_damaged_database_is_refused_and_left_alone(tmp_path):
    (tmp_path / "mafia.sqlite3").write_text("not a database " * 100)
    assert_refused(manage("serve", "--port", 0, MAFIA_DATA_DIR=tmp_path), "Cannot use the database")
    assert (tmp_path / "mafia.sqlite3").read_text() == "not a database " * 100


@pytest.mark.parametrize(
    ("name", "url"), [("DATABASE_URL", "postgres://ann:hunter2@127.0.0.1:{}/x"), ("REDIS_URL", "redis://127.0.0.1:{}")]
)
def test_a_service_that_is_down_is_named(name, url, tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        done = manage("serve", "--port", 0, MAFIA_DATA_DIR=tmp_path, **{name: url.format(deaf.getsockname()[1])})
    assert_refused(done, name)
    assert "hunter2" not in done.stderr


@pytest.mark.slow
def test_ctrl_c_stops_cleanly_and_logins_outlive_a_restart(serve):
    site = serve("--demo")
    ann = site.person("ann")
    client = site.client(ann)
    assert client.get("/accounts/email/", allow_redirects=False).status_code == 200
    wait_until(lambda: site.run("result = Game.objects.exists()"), "a demo game")
    with Socket(site, open_table(site, ann), ann), socket.create_connection(("127.0.0.1", site.port)):
        site.process.popen.send_signal(signal.SIGINT)
        assert site.process.popen.wait(30) == 0
    assert "Stopped" in site.log
    assert "Traceback" not in site.log
    site.process.start()
    site.process.restart()
    assert client.get("/accounts/email/", allow_redirects=False).status_code == 200


@pytest.mark.slow
def test_lan_prints_an_address_and_qr_code_that_the_site_answers_to(serve):
    site = serve("--lan", PYTHONIOENCODING="utf-8")
    assert listening_on(site) == ["0.0.0.0"]
    if not lan.addresses():
        assert "no network" in site.log
        return
    host = f"{lan.addresses()[0]}:{site.port}"
    assert f"http://{host}/join/" in site.log
    assert site.log.count("█") > 100
    response = site.client().get("/accounts/login/", headers={"Host": host})
    assert response.status_code == 200
    assert "Secure" not in response.headers["Set-Cookie"]


def test_a_countdown_is_not_held_up_by_many_later_ones(site):
    code = """
        import queue
        from mafia_site.celery import app
        from mafia_site.serving import timers

        fired = queue.Queue()

        @app.task(name="ring")
        def ring(label):
            fired.put(label)

        timers.start()
        for _ in range(50):
            ring.apply_async(["far"], countdown=3600)
        result = []
        for label in ("near", "next"):
            ring.apply_async([label], countdown=0.1)
            result.append(fired.get(timeout=30))
    """
    assert site.run(code) == ["near", "next"]


@pytest.mark.slow
def test_an_unfinished_upload_does_not_keep_uvicorn_and_its_clocks_running(serve):
    site = serve("--uvicorn", migrated=True)
    with socket.create_connection(("127.0.0.1", site.port)) as upload:
        upload.sendall(b"POST / HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n")
        assert b"100 Continue" in upload.recv(100)
        site.process.popen.terminate()
        assert site.process.popen.wait(10) == -signal.SIGTERM
