"""docs/deployment.md, run for real: nginx with TLS, two daphnes, a worker and beat on PostgreSQL and Redis."""

import ssl
import subprocess
from http.client import HTTPSConnection
from signal import SIGTERM
from socket import create_connection

import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.processes import wait_until
from tests.support.sites import Deployment, manage
from tests.support.tables import Socket, open_table, start_with_bots

pytestmark = pytest.mark.services
BEARER = {"Authorization": "Bearer let-me-see"}
PASSWORD = "a long evening"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    env = {"MAFIA_METRICS_TOKEN": "let-me-see", "MAFIA_TIME_SCALE": 10}
    with Deployment(tmp_path_factory.mktemp("deployment"), tls=True, **env) as site:
        yield site


@pytest.fixture
def site(running):
    """The deployment, with whatever the test killed brought back afterwards."""
    yield running
    for process in (running.redis, running.postgres, running.beat, *running.workers, *running.webs):
        if not process.running:
            process.start()
    running.wait_healthy()


def sign_up(client, name):
    form = {"username": name, "email": f"{name}@example.org", "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", data=form, allow_redirects=False)


def wait_for_health(site, **parts):
    wait_until(lambda: site.health() == {"status": "down", **parts}, f"/healthz to say {parts}")
    assert site.client().get("/healthz").status_code == 503


def samples(site, name):
    text = site.client().get("/metrics", headers=BEARER).text
    return [s for family in text_string_to_metric_families(text) for s in family.samples if s.name == name]


def total(site, name, **labels):
    return sum(sample.value for sample in samples(site, name) if labels.items() <= sample.labels.items())


def reporting(site):
    return {int(sample.labels["process"].rpartition(":")[2]) for sample in samples(site, "python_info")}


def from_outside(site, path, headers):
    """The status of a request from an address that is not the proxy's."""
    context = ssl.create_default_context(cafile=site.certificate)
    connection = HTTPSConnection("localhost", site.nginx.port, context=context)
    plain = create_connection(("127.0.0.1", site.nginx.port), source_address=("127.0.0.9", 0))
    with context.wrap_socket(plain, server_hostname="localhost") as connection.sock:
        connection.request("GET", path, headers=headers)
        return connection.getresponse().status


def test_a_person_signs_up_over_tls_with_secure_cookies(site):
    response = sign_up(site.client(), "ann")
    assert response.status_code == 302
    assert all(cookie.secure for cookie in response.cookies)
    assert "sessionid" in response.cookies
    assert "max-age=31536000" in response.headers["Strict-Transport-Security"]


def test_plain_http_is_sent_to_https(site):
    response = site.client().get(f"http://localhost:{site.nginx.http_port}/join/", allow_redirects=False)
    assert response.headers["Location"] == "https://localhost/join/"


def test_the_access_log_keeps_no_link_that_opens_an_account(site):
    site.client().get("/accounts/password/reset/key/1-opensesame/")
    site.client().get("/accounts/login/?last")
    log = site.folder / "mafia.log"
    wait_until(lambda: "/accounts/login/?last" in log.read_text())
    assert "opensesame" not in log.read_text()


def test_metrics_need_the_token_and_a_listed_address(site):
    assert site.client().get("/metrics", headers=BEARER).status_code == 200
    assert site.client().get("/metrics").status_code == 404
    assert site.client().get("/metrics", headers={"Authorization": "Bearer guess"}).status_code == 404
    assert from_outside(site, "/metrics", BEARER) == 403
    assert from_outside(site, "/healthz", {}) == 200


def test_a_socket_through_nginx_needs_the_sites_origin_and_frames_of_a_sane_size(site, settings):
    eve = site.person("eve")
    code = open_table(site, eve)
    with pytest.raises(InvalidStatus, match="403"):
        Socket(site, code, eve, origin="https://elsewhere.example")
    with Socket(site, code, eve) as socket:
        socket.connection.send("x" * settings.MAFIA_SOCKET_MAX_BYTES)
        socket.until(lambda: socket.answers)
        assert [answer["type"] for answer in socket.answers.values()] == ["refused"]
        with pytest.raises(ConnectionClosed):
            socket.connection.send("x" * (settings.MAFIA_SOCKET_MAX_BYTES + 1))
            socket.sync()


def test_a_game_shows_in_the_metrics_and_goes_on_after_an_upgrade(site):
    fay = site.person("fay")
    code = open_table(site, fay)
    with Socket(site, code, fay) as first, Socket(site, code, fay), Socket(site, code, fay):
        start_with_bots(first)
        first.until(lambda: first["mine"]["role"])
        wait_until(lambda: total(site, "mafia_sockets") == 3, "three sockets")
        wait_until(lambda: total(site, "mafia_action_seconds_count") > 0, "an action")
        wait_until(lambda: total(site, "mafia_timer_lateness_seconds_count") > 0, "a timer")
        assert total(site, "mafia_tables", status="playing") == 1

        processes = [*site.webs, *site.workers, site.beat]
        for process in processes:
            process.popen.terminate()
        # uvicorn raises the signal again once it has shut down, which systemd takes as a clean end.
        clean = [-SIGTERM if process is site.web_on("uvicorn") else 0 for process in processes]
        assert [process.popen.wait(60) for process in processes] == clean
    site.manage("migrate")
    for process in processes:
        process.start(wait=False)
    for process in processes:
        process.wait_ready()
    with Socket(site, code, fay) as again:
        assert again["table"]["game"] == first["table"]["game"]
        assert again["mine"]["role"] == first["mine"]["role"]
        step = again["step"]["token"]
        again.until(lambda: again.result or again["step"]["token"] != step)


def test_metrics_cover_every_living_process_and_pages_outlive_one(site):
    everyone = {process.pid for process in (*site.webs, *site.workers)}
    wait_until(lambda: reporting(site) == everyone, "every process to report")
    site.webs[0].kill()
    assert {site.client().get("/accounts/login/").status_code for _ in range(4)} == {200}
    wait_until(lambda: reporting(site) == everyone - {site.webs[0].pid}, "the dead process to drop out")


def test_only_the_jobs_unit_runs_a_background_job(site):
    start = "from games import jobs; from tests.jobs import work; result = str(jobs.start(work.divide, {'by': 2}).pk)"
    path, client = f"/jobs/{site.run(start)}/", site.client()
    site.wait_healthy()
    assert client.get(path).json()["status"] == "waiting"
    unit = site.add("mafia-jobs.service")
    unit.start(wait=False)
    try:
        wait_until(lambda: client.get(path).json()["status"] == "done", "the job's end")
    finally:
        unit.kill()


def test_health_names_a_dead_database_and_everything_returns_with_it(site):
    client = site.client(site.person("bob"))
    site.postgres.kill()
    wait_for_health(site, database="down", redis="ok", timer="ok")
    site.postgres.start()
    assert {client.get("/accounts/email/", allow_redirects=False).status_code for _ in range(14)} == {200}


def test_health_names_a_dead_redis_and_people_can_still_sign_up(site):
    site.redis.kill()
    wait_for_health(site, database="ok", redis="down", timer="unknown")
    assert sign_up(site.client(), "cat").status_code == 302
    assert site.run("from accounts import limits; result = limits.allow('guest', 'x')") is True
    site.redis.start()
    site.wait_healthy()
    assert site.beat.running
    assert site.workers[0].running


def test_health_names_stopped_timers(site):
    site.beat.kill()
    wait_for_health(site, database="ok", redis="ok", timer="down")


def test_a_backup_of_the_running_site_restores_into_an_empty_database(site, tmp_path):
    person = site.person("dan", coins=70)
    dump, copy = tmp_path / "mafia.dump", site.postgres.create_database()
    tools = site.postgres.bin
    subprocess.run([tools / "pg_dump", "--format=custom", "--file", dump, site.settings["DATABASE_URL"]], check=True)
    subprocess.run([tools / "pg_restore", "--single-transaction", "--no-owner", "--dbname", copy, dump], check=True)
    code = f"from accounts.identity import person_for_session as who; print(who({person.session!r}).coins)"
    done = manage("shell", "--no-imports", "--command", code, **site.settings | {"DATABASE_URL": copy})
    assert done.stdout == "70\n", done.stderr
