"""Roles that do more than any shipped one, installed into a copy of the project and played there."""

import shutil

import pytest

from tests.support.browsers import chromium_path
from tests.support.processes import ROOT
from tests.tutorial.test_new_role import copy_of_the_project, run_in


@pytest.mark.browser
def test_every_screen_offers_a_second_ability_and_shows_a_card_or_seats_as_an_answer(tmp_path_factory):
    chromium_path()
    project = copy_of_the_project(tmp_path_factory)
    registry, cards = project / "games/engine/roles/__init__.py", project / "static/img/cards"
    registry.write_text(registry.read_text().replace('"maniac",', '"maniac", "spy", "seer",'))
    for key in ("spy", "seer"):
        shutil.copy(project / f"tests/tutorial/{key}.py.txt", registry.with_name(f"{key}.py"))
        shutil.copy(cards / "sheriff.svg", cards / f"{key}.svg")
    common = registry.with_name("common.py")
    common.write_text(common.read_text(encoding="utf-8").replace('chat="black"', 'chat="gang"'), encoding="utf-8")
    (project / "build").symlink_to(ROOT / "build")
    run_in(project, "tests/tutorial/with_two_powers.py")
