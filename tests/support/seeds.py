"""The pytest plugin behind `--seed`. A test's chance follows from the run's seed and the test's name alone."""

import os
import random
import tempfile
from pathlib import Path

import pytest

from games.system import randomness
from tests.support.seeded.seeded_draws import Draws

DRAWS = pytest.StashKey[Draws]()


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, help="repeat the deals, lots and bots of the run that printed this seed")


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        config.option.seed = config.workerinput["seed"]
    elif config.option.seed is None:
        config.option.seed = random.SystemRandom().randrange(10**9)
    folder = tempfile.TemporaryDirectory(prefix="mafia-draws-")
    patch = pytest.MonkeyPatch()
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)
    draws = config.stash[DRAWS] = Draws(Path(folder.name) / "draws")
    patch.setattr(randomness, "source", draws)
    patch.setenv("TEST_DRAWS", str(draws.path))
    _begin(config, "collection")


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    node.workerinput["seed"] = node.config.option.seed


def _begin(config, name):
    seed = f"{config.option.seed} {name}"
    config.stash[DRAWS].begin(seed)
    random.seed(seed)


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef, request):
    """A fixture that tests share draws the same whichever of them comes first."""
    if fixturedef.scope != "function":
        _begin(request.config, f"{request.node.nodeid} {fixturedef.argname}")


@pytest.fixture(autouse=True)
def _seeded(request):
    _begin(request.config, request.node.nodeid)


def pytest_report_header(config):
    return f"seed: {config.option.seed}"


def pytest_terminal_summary(terminalreporter, config):
    terminalreporter.write_line(f"To repeat this run's deals, lots and bots, add --seed {config.option.seed}")


def site_variables():
    """What makes a site's process draw as this one does. Outside pytest it draws as in production."""
    if "TEST_DRAWS" not in os.environ:
        return {}
    return {"DJANGO_SETTINGS_MODULE": "seeded_settings", "PYTHONPATH": Path(__file__).with_name("seeded")}
