"""`mafia serve` from an installed package, away from the checkout.

The dependencies are borrowed from this interpreter, so that the tests need no registry.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.support.processes import ROOT, require
from tests.support.sites import Serve, site_environment

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, env=site_environment(), **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    """Built by way of the source distribution, as `python -m build` does."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the working tree, without what .gitignore drops."""
    git = require("git", "git")
    for name in run(git, "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "--all"], ["commit", "--no-verify", "--message", "Everything"]):
        run(git, *author, *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_package_serves_the_whole_site(source, tmp_path):
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    packages = next(home.glob("lib/*/site-packages"))
    # A plain path: the .pth files in it are not read, so an editable install of the checkout stays out of sight.
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed", "--no-compile"]
    run(home / "bin/python", "-m", "pip", "install", *options, source(tmp_path / "source"), cwd=tmp_path)

    shipped = [*(ROOT / "static").rglob("*.*"), *(ROOT / "templates").rglob("*.*")]
    assert [path for path in shipped if not (packages / "mafia_site" / path.relative_to(ROOT)).exists()] == []
    assert len(list(packages.rglob("*.mo"))) == len(list((ROOT / "mafia_site").rglob("*.po")))

    with Serve(tmp_path / "site", program=[home / "bin/mafia"], seeded=False) as site:
        site.wait_healthy()
        client = site.client()
        page = client.get("/accounts/signup/")
        assert page.status_code == 200
        files = re.findall(r'"(/static/[^"#]+)', page.text)
        assert any(name.endswith("base.css") for name in files)
        assert {client.get(name).status_code for name in files} == {200}
        assert "backs/deco.svg" in client.get("/static/img/art.js").text
        assert "<svg" in client.get("/static/img/cards.json?of=don").json()["cards/don.svg"]
        assert client.get("/rules/classic/").status_code == 200
        russian = {"Accept-Language": "ru"}
        assert "Лучший ход" in client.get("/rules/classic/", headers=russian).text
        assert "The town falls asleep" in client.get("/i18n/catalog.js", headers=russian).text
