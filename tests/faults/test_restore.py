"""The backup and restore commands of docs/deployment.md, run as they are printed."""

import os
import re
import subprocess
import sys

import psycopg
import pytest

from tests.support.processes import ROOT
from tests.support.sites import Site

# The machine's users and units are not the test's to touch, so these three stand in for the real ones.
STAND_INS = """
systemctl() { echo "$1" >> "$FOLDER/systemctl"; }
runuser() { PGDATABASE="$2" "${@:4}"; }
mafia() { "$PYTHON" "$MANAGE" "$@"; }
"""
GAMES = """
result = [
    list(Game.objects.values_list("result", flat=True)),
    ChatMessage.objects.filter(notice="restored").count(),
    list(User.objects.values_list("coins", "seconds_played").distinct()),
]
"""


def documented(program):
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/deployment.md").read_text(), re.DOTALL)
    [block] = [block for block in blocks if program in block]
    return block


@pytest.fixture
def site(postgres, tmp_path):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE mafia")
    site = Site(tmp_path, {"DATABASE_URL": postgres.url("mafia")})
    site.log = ""
    site.manage("migrate", "--skip-checks")
    return site


def test_a_backup_restores_again_and_again_and_its_running_games_are_void(site, postgres, tmp_path):
    env = site.env | {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port), "PGUSER": "mafia", "FOLDER": str(tmp_path)}
    env |= {"PATH": f"{postgres.bin}:{os.environ['PATH']}", "PYTHON": sys.executable, "MANAGE": str(ROOT / "manage.py")}

    def run(commands):
        script = STAND_INS + commands.replace("/var/backups", str(tmp_path))
        return subprocess.run(["bash", "-c", script], env=env, capture_output=True, text=True, timeout=120)

    with site.without_server():
        ids = [site.person(f"player{number}", coins=70).id for number in range(12)]
        site.run("from tests.faults.positions import game_at; game_at(ids, 'ballot')", ids=ids)
        assert run(documented("pg_dump")).returncode == 0
    [dump] = tmp_path.glob("mafia-*.dump")

    for _ in range(2):
        with site.without_server():
            site.run("User.objects.update(coins=0)")
        done = run(documented("pg_restore").replace("mafia-DATE.dump", dump.name))
        assert done.returncode == 0, done.stderr
        with site.without_server():
            assert site.run(GAMES) == [["void"], 1, [[70, 0]]]
    assert (tmp_path / "systemctl").read_text().split() == ["stop", "start"] * 2

    assert run(documented("pg_restore")).returncode != 0
    assert (tmp_path / "systemctl").read_text().split()[4:] == ["stop"]
