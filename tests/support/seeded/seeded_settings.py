"""The settings of a site that a test starts: the real ones, with the test's draws."""

import os

from seeded_draws import Draws

from games.system import randomness
from mafia_site.settings import *  # noqa: F403

randomness.source = Draws(os.environ["TEST_DRAWS"])
