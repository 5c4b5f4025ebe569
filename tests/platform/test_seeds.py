"""`--seed` repeats a test's games, and nothing repeats a real site's."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.services.desk import Desk
from tests.support.processes import ROOT
from tests.support.sites import Serve
from tests.support.tables import Socket, open_table, start_with_bots

pytestmark = pytest.mark.slow

DEAL = """
    from games import engine
    from games.services import dealing, seats, tables, writer
    table = tables.create_table(User.objects.create_user("ann"), "classic", public=True)
    writer.run(table.pk, seats.fill_with_bots)
    writer.run(table.pk, dealing.start)
    result = engine.load_state(Game.objects.get().state).seed
"""


def note(name, value):
    """For the run that started this one, if any."""
    if path := os.environ.get("TEST_NOTES"):
        with open(path, "a") as notes:
            print(json.dumps([name, value]), file=notes)


def test_sample_bots_play_a_game_through_the_services(clock):
    desk = Desk().start(bots=True)
    while desk.info.playing:
        desk.run_out(clock)
    assert desk.state.result
    note("services", [[m.name for m in desk.info.members if m.kind == "bot"], desk.state.seed, len(desk.events)])
    note("moves", [[event.kind, event.data] for event in desk.events])


def test_sample_a_site_deals_two_tables_differently(serve):
    site, commitments = serve(migrated=True), []
    for person in (site.person("ann"), site.person("bob")):
        with Socket(site, open_table(site, person), person) as host:
            start_with_bots(host)
            commitments.append(host["game"]["commitment"])
    assert len(set(commitments)) == 2
    note("site", commitments)


def run_samples(notes, chosen, *options):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__, "-k", chosen, *options]
    env = os.environ | {"TEST_NOTES": str(notes)}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return re.search(r"--seed (\d+)", done.stdout)[1], dict(map(json.loads, notes.read_text().splitlines()))


def test_the_printed_seed_repeats_each_test_even_alone(tmp_path):
    seed, first = run_samples(tmp_path / "first", "test_sample")
    _, services = run_samples(tmp_path / "services", "test_sample_bots", "--seed", seed)
    _, site = run_samples(tmp_path / "site", "test_sample_a_site", "--seed", seed)
    assert services | site == first
    _, other = run_samples(tmp_path / "other", "test_sample_bots")
    assert other["services"] != first["services"]


def test_a_real_site_deals_anew_whatever_its_environment_says(tmp_path):
    seeds = set()
    for name in ("one", "two"):
        hints = {"PYTHONHASHSEED": 1, "MAFIA_SECRET_KEY": "k" * 50, "MAFIA_DEBUG": "true", "MAFIA_TIME_SCALE": 2}
        with Serve(tmp_path / name, seeded=False, **hints).without_server() as site:
            assert "TEST_DRAWS" in site.env
            site.manage("migrate", "--skip-checks")
            seeds.add(site.run("    import random; random.seed(1)" + DEAL))
    assert len(seeds) == 2
