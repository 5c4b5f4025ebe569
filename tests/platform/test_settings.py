import os
import re

import pytest

from mafia_site.data_dir import secret_key
from tests.support.processes import ROOT
from tests.support.sites import manage


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MAFIA_TIME_SCALE", "0"),
        ("MAFIA_TIME_SCALE", "nan"),
        ("MAFIA_CITY_UNLOCK_HOURS", "three"),
        ("MAFIA_DEBUG", "maybe"),
        ("MAFIA_URL", "mafia.example.org"),
        ("MAFIA_URL", "http://example.org/mafia"),
        ("MAFIA_URL", "https://example.org"),
        ("MAFIA_TRUSTED_PROXIES", "nginx"),
        ("MAFIA_GITHUB_CLIENT_ID", "id-with-no-secret"),
        ("DATABASE_URL", "mysql://ann:hunter2@localhost/mafia"),
        ("DATABASE_URL", "postgres://ann:hunter2@localhost"),
        ("REDIS_URL", "redis://:hunter2@localhost:port"),
        ("REDIS_URL", "redis://:hunter2@localhost/mafia"),
        ("EMAIL_URL", "ann:hunter2@localhost"),
        ("EMAIL_URL", "smtp://ann:hunter2@"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it_and_no_password(name, value, tmp_path):
    done = manage("check", MAFIA_DATA_DIR=tmp_path, **{name: value})
    assert done.returncode == 1
    assert name in done.stderr
    assert done.stderr.count("\n") == 1
    assert "hunter2" not in done.stderr


def test_the_shipped_settings_pass_the_deployment_check(tmp_path):
    shipped = dict(re.findall(r"^(?:# )?([A-Z_]+)='?(.*?)'?$", (ROOT / "docs/deploy/mafia.env").read_text(), re.M))
    assert "EMAIL_URL" in shipped
    done = manage("check", "--deploy", "--fail-level", "WARNING", **shipped | {"MAFIA_DATA_DIR": tmp_path})
    assert done.returncode == 0, done.stderr


def test_migrations_match_the_models(tmp_path):
    done = manage("makemigrations", "--check", "--dry-run", MAFIA_DATA_DIR=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("command", ["replay --help", "simulate --variant classic --games 1 --seed 1"])
def test_a_command_that_needs_no_data_leaves_no_folder(command, tmp_path):
    assert manage(*command.split(), MAFIA_DATA_DIR=tmp_path / "data").returncode == 0
    assert not (tmp_path / "data").exists()


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    key = secret_key(tmp_path / "data")
    assert len(key) >= 50
    assert secret_key(tmp_path / "data") == key != secret_key(tmp_path / "other")
    assert os.stat(tmp_path / "data/secret_key").st_mode & 0o077 == 0


@pytest.mark.slow
def test_a_configured_provider_is_offered_at_login(serve):
    site = serve(migrated=True, MAFIA_GITHUB_CLIENT_ID="id", MAFIA_GITHUB_CLIENT_SECRET="secret")
    assert "/accounts/github/login/" in site.client().get("/accounts/login/").text


def test_every_variable_is_documented():
    source = "".join(path.read_text() for path in (ROOT / "mafia_site/settings").glob("*.py"))
    names = set(re.findall(r'env\.\w+\(\s*"([A-Z_]+)"', source))
    docs = "".join(path.read_text() for path in (ROOT / "docs").glob("*.md"))
    assert "MAFIA_TIME_SCALE" in names
    assert {name for name in names if f"`{name}`" not in docs} == set()
