"""`serve` and `make run` away from Linux with a compiler."""

import shutil
import signal
import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from tests.support.processes import ROOT, require
from tests.support.sites import site_environment
from tests.support.tables import Socket, open_table, play_to_the_end, start_with_bots

AS_WINDOWS = (sys.executable, ROOT / "tests/platform/as_windows.py")
# Another program takes the port in the moment between `serve` letting it go and daphne binding it.
PORT_SNATCHED = """
import socket
from daphne.server import Server
from mafia_site.cli import main

def run(server, run=Server.run):
    port = int(server.endpoints[0].split("port=")[1].split(":")[0])
    with socket.create_server(("127.0.0.1", port)):
        run(server)

Server.run = run
main()
"""


@pytest.mark.slow
def test_serve_plays_a_game_and_stops_with_nothing_that_only_posix_has(serve):
    site = serve(program=AS_WINDOWS, MAFIA_TIME_SCALE=200)
    assert site.client().get("/static/js/table/main.js").status_code == 200
    ann = site.person("ann")
    with Socket(site, open_table(site, ann), ann) as host:
        start_with_bots(host)
        play_to_the_end(host)
        assert host.result != "void"
    site.process.popen.send_signal(signal.SIGINT)
    assert site.process.popen.wait(30) == 0
    assert "Traceback" not in site.log


@pytest.mark.slow
def test_a_server_that_could_not_listen_exits_with_an_error(tmp_path):
    command, env = (
        [sys.executable, "-c", PORT_SNATCHED, "serve", "--port", "0"],
        site_environment(MAFIA_DATA_DIR=tmp_path),
    )
    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (1, "")
    assert "could not start" in done.stderr


def test_the_lock_gives_intel_macs_the_last_releases_that_were_built_for_them():
    lines = [line.rstrip(" \\") for line in (ROOT / "requirements.lock").read_text().splitlines() if line[0].isalpha()]

    def locked(system, machine):
        where = {"sys_platform": system, "platform_machine": machine}
        pins = [pin for pin in map(Requirement, lines) if not pin.marker or pin.marker.evaluate(where)]
        return {pin.name: int(str(pin.specifier)[2:].split(".")[0]) for pin in pins}

    intel = locked("darwin", "x86_64")
    assert intel["cryptography"] < 49 and intel["autobahn"] < 25 and "cbor2" not in intel
    for other in (locked("darwin", "arm64"), locked("linux", "x86_64"), locked("win32", "AMD64")):
        assert other["cryptography"] >= 49 and other["autobahn"] >= 26


@pytest.mark.parametrize("builds", [True, False])
def test_make_says_what_is_needed_before_it_builds_a_package_that_has_no_wheel(tmp_path, builds):
    for name in ("Makefile", "pyproject.toml", "requirements.lock"):
        shutil.copy(ROOT / name, tmp_path)
    pip = tmp_path / ".venv/bin/python"
    pip.parent.mkdir(parents=True)
    pip.write_text(
        '#!/bin/sh\ncase "$*" in *--only-binary*) exit 1;; esac\n'
        f'echo "built $AUTOBAHN_USE_NVX"\nexit {int(not builds)}\n'
    )
    pip.chmod(0o755)
    done = subprocess.run([require("make", "make"), ".venv/installed"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.index("PYTHON=") < done.stdout.index("built 0")
    assert (done.returncode == 0) == (tmp_path / ".venv/installed").exists() == builds
