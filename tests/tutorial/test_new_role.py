"""The role of docs/new-role.md, installed from that page's text into a copy of the project, and played there."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.browsers import chromium_path
from tests.support.processes import ROOT

BLOCK = re.compile(r"`([\w/.]+)`:\n\n```(\w+)\n(.*?)```", re.DOTALL)


def copy_of_the_project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in ("accounts", "games", "mafia_site", "static", "templates", "tests"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("frozen"))
    for name in ("pyproject.toml", "manage.py"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = copy_of_the_project(tmp_path_factory)
    blocks = BLOCK.findall((ROOT / "docs/new-role.md").read_text(encoding="utf-8"))
    assert [kind for _, kind, _ in blocks] == ["python", "svg", "diff"]
    for name, kind, text in blocks:
        path = copy / name
        assert path.exists() == (kind == "diff")
        if kind == "diff":
            above, added = (line[1:] for line in text.splitlines(keepends=True))
            assert path.read_text().count(above) == 1
            text = path.read_text().replace(above, above + added)
        path.write_text(text, encoding="utf-8")
    return copy


def run_in(project, *tests):
    command = [sys.executable, "-m", "pytest", "-qxrs", f"--basetemp={project / 'tmp'}", *tests]
    run = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-6000:] + run.stderr[-2000:]
    assert "skipped" not in run.stdout, run.stdout


@pytest.mark.slow
def test_the_tutorials_role_works_for_bots_and_scoresheets_and_keeps_its_secrets(project):
    run_in(project, "tests/tutorial/in_the_engine.py")


@pytest.mark.browser
def test_the_tutorials_role_works_online_on_phones_on_the_console_and_in_a_replay(project):
    chromium_path()
    run_in(project, "tests/tutorial/in_the_browser.py")
