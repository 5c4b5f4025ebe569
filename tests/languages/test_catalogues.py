"""The Russian catalogues are complete and sound. docs/translating.md says how to bring them up to date."""

import gettext
import json
import re
import shutil
import subprocess
import sys

import pytest
from django.http import Http404

from mafia_site.catalog import SCRIPT_CALL, catalog
from tests.languages.catalogues import DOMAINS, FOLDER, forms, messages
from tests.support.processes import ROOT, require
from tests.support.sites import site_environment

SOURCE = ("accounts", "games", "mafia_site", "static", "templates")
PLACEHOLDER_OR_TAG = re.compile(r"%\(\w+\)\w|%.|\{\w*\}|<[^>]+>")
# A count for each form that whole numbers take. The fourth form is for fractions.
COUNTS = (21, 3, 11)

each_domain = pytest.mark.parametrize("domain", DOMAINS)


def compiled(domain):
    with (ROOT / FOLDER / f"{domain}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


@each_domain
def test_every_string_in_the_source_is_translated(domain, tmp_path):
    require("xgettext", "gettext")
    for folder in SOURCE:
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__", "vendor"))
    shutil.copy(ROOT / "manage.py", tmp_path)
    (tmp_path / FOLDER / f"{domain}.po").unlink()
    command = [sys.executable, "manage.py", "makemessages", "--locale", "ru", "--domain", domain]
    subprocess.run(command, cwd=tmp_path, env=site_environment(MAFIA_DATA_DIR=tmp_path / "data"), check=True)

    wanted = {(message.context, message.id) for message in messages(domain, tmp_path).values()}
    known = {(message.context, message.id) for message in messages(domain).values()}
    assert wanted - known == set(), "Run `make messages`, translate these, and run it again."
    assert known - wanted == set(), "These are no longer used. Run `make messages`."


def test_every_call_in_a_script_is_in_the_catalogue():
    """xgettext can lose its place in nested template literals, and cannot read a string held in a variable."""
    known = messages("djangojs") | messages("django")
    scripts = [path for path in (ROOT / "static/js").rglob("*.js") if "vendor" not in path.parts]
    calls = [(path, call) for path in scripts for call in SCRIPT_CALL.finditer(path.read_text(encoding="utf-8"))]
    assert len(calls) >= len(messages("djangojs"))
    for path, call in calls:
        function, *strings = call.groups()
        first, second = (string and json.loads(string) for string in strings)
        assert ((first, second) if "p" in function else (None, first)) in known, f"{path}: {call[0]}"


@each_domain
def test_no_translation_is_empty_fuzzy_or_left_in_english(domain):
    unfinished = [
        key
        for key, message in messages(domain).items()
        if message.fuzzy or not all(re.search("[а-яё«]", form, re.IGNORECASE) for form in forms(message.string))
    ]
    assert unfinished == []


@each_domain
def test_a_translation_keeps_the_placeholders_and_tags(domain):
    for message in messages(domain).values():
        # Russian's first form also serves 21 and 31, so every form needs what the English plural has.
        wanted = sorted(PLACEHOLDER_OR_TAG.findall(forms(message.id)[-1]))
        for form in forms(message.string):
            assert sorted(PLACEHOLDER_OR_TAG.findall(form)) == wanted, message.id


@each_domain
def test_a_plural_has_all_four_forms(domain):
    plurals = [message for message in messages(domain).values() if message.pluralizable]
    assert {len(list(filter(None, message.string))) for message in plurals} == {4}


@pytest.mark.parametrize(
    ("count", "word"), [(0, "фолов"), (1, "фол"), (2, "фола"), (5, "фолов"), (11, "фолов"), (14, "фолов"), (21, "фол")]
)
def test_a_count_picks_its_form(count, word):
    assert compiled("djangojs").ngettext("%(count)s foul", "%(count)s fouls", count) == f"%(count)s {word}"


def test_each_string_is_in_one_catalogue():
    pages, scripts = map(messages, DOMAINS)
    assert pages.keys() & scripts.keys() == set(), "Run `make messages`."


def test_the_parts_that_scripts_fetch_hold_each_of_their_strings_once(client, rf):
    def fetched(path):
        text = client.get(path, headers={"Accept-Language": "ru"}).text
        return json.loads(text.rpartition("Object.assign(django.catalog, ")[2].removesuffix(");\n"))

    common, room = fetched("/i18n/catalog/common.js"), fetched("/i18n/catalog/room.js")
    assert common | room == fetched("/i18n/catalog.js")
    assert not common.keys() & room.keys()
    assert "Hide" in room
    assert common["Rated"] == messages("django")[None, "Rated"].string
    assert {english for context, english in messages("djangojs") if not context} <= (common | room).keys()
    with pytest.raises(Http404):
        catalog(rf.get("/"), "other")


@each_domain
def test_the_compiled_catalogue_is_up_to_date(domain):
    translations = compiled(domain)
    for (context, english), message in messages(domain).items():
        key = f"{context}\x04{english}" if context else english
        if message.pluralizable:
            found = [translations.ngettext(key, "", count) for count in COUNTS]
        else:
            found = [translations.gettext(key)]
        assert found == forms(message.string)[: len(COUNTS)], "Run `make messages`."
