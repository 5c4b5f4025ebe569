"""A role that is not shipped takes one Python file and one line of the registry."""

import shutil
import subprocess
import sys

import pytest

from tests.support.processes import ROOT


@pytest.mark.slow
def test_a_bodyguard_is_one_file_and_a_registry_line(tmp_path):
    for folder in ("accounts", "games", "mafia_site", "templates", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("frozen"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "static").symlink_to(ROOT / "static")

    roles = tmp_path / "games/engine/roles"
    shutil.copy(ROOT / "tests/engine/bodyguard.py.txt", roles / "bodyguard.py")
    registry = roles / "__init__.py"
    registry.write_text(registry.read_text().replace('    "maniac",\n', '    "maniac",\n    "bodyguard",\n'))

    command = [sys.executable, "-m", "pytest", "-qx", "tests/engine/with_a_bodyguard.py"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-4000:] + run.stderr[-2000:]
