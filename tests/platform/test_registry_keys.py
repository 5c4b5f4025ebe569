"""Only the registries name a role, a side or a variant."""

import ast
import re

import pytest
from django.apps import apps

from games import engine
from mafia_site.catalog import SCRIPT_CALL
from tests.support.processes import ROOT

KEYS = {*engine.ROLES, *engine.SIDES, *engine.VARIANTS}
ANY_KEY = re.compile(rf"\b(?:{'|'.join(KEYS)})\b")
# Prose may name a card, and the site's own name starts the keys that it stores in a browser.
PROSE = re.compile(
    rf"{SCRIPT_CALL.pattern}|/\*.*?\*/|(?<![:\w])//[^\n]*|`mafia\.\$"
    r"""|\{% translate "[^"]*"|\{% blocktranslate.*?endblocktranslate %\}|\{#.*?#\}""",
    re.DOTALL,
)
# The second pair hold what was stored long ago, and the last has flags named for the sides.
MAY_NAME = ("engine/roles/", "engine/variants/", "engine/format_1.py", "/migrations/", "commands/simulate.py")
# Among clubs, `club` is also the name of a field and a template's variable. It is a key on a line about a variant.
A_CLUB = re.compile(r"^(?!.*variant).*$", re.MULTILINE | re.IGNORECASE)


def without_the_noun(text):
    return A_CLUB.sub(lambda line: re.sub(r"\bclub\b", "a_club", line[0]), text)


def source(path):
    text = path.read_text(encoding="utf-8")
    return without_the_noun(text) if "clubs" in path.relative_to(ROOT).parts else text


def keys_in_page(text):
    return ANY_KEY.findall(PROSE.sub(" ", text))


def keys_in_python(text):
    return [node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant) and node.value in KEYS]


def found(search, folders, suffixes, allowed):
    paths = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in suffixes]
    assert len(paths) > 100
    checked = [path for path in paths if not any(part in path.as_posix() for part in allowed)]
    return {str(path): keys for path in checked if (keys := search(source(path)))}


def test_no_script_style_sheet_or_template_holds_a_key():
    own_pages = [f"templates/rules/{key}.html" for key in engine.VARIANTS]
    assert (
        found(keys_in_page, ("static/js", "static/css", "templates"), (".js", ".ts", ".css", ".html"), own_pages) == {}
    )


@pytest.mark.slow
def test_no_python_outside_the_registries_holds_a_key():
    assert found(keys_in_python, ("accounts", "games", "mafia_site"), (".py",), MAY_NAME) == {}


@pytest.mark.parametrize("role", engine.ROLES.values(), ids=list(engine.ROLES))
def test_a_role_names_no_variant_but_those_that_it_joins(role):
    text = (ROOT / f"games/engine/roles/{role.key}.py").read_text(encoding="utf-8")
    assert [key for key in keys_in_python(text) if key in engine.VARIANTS] == list(role.joins)


@pytest.mark.parametrize(
    "planted", ['variant === "club"', '{ doctor: gettext("Hello") }', ".tone-maniac {}", '{% card "don" %}']
)
def test_a_planted_key_is_found(planted):
    assert len(keys_in_page(planted)) == 1


def test_the_variant_is_told_from_a_club_of_people():
    assert keys_in_page(without_the_noun('{{ club.name }}\n{% if table.variant == "club" %}')) == ["club"]


def test_no_script_holds_a_nights_verb_or_counts_fouls():
    # `check` is an icon's name too, and `block` what one person does to another.
    verbs = "|".join(set(engine.NIGHT_VERBS) - {"check", "block"})
    rule = re.compile(rf"""["'](?:{verbs})["']|(?<![\w-])(?:{verbs}):|verb [!=]== "(?:check|block)"|fouls [=>]=+ """)
    assert found(lambda text: rule.findall(PROSE.sub(" ", text)), ("static",), (".js", ".css"), ("/vendor/",)) == {}


def test_no_script_or_style_sheet_holds_a_teams_channel():
    # `black` is a colour too.
    channels = "|".join(side.team.chat for side in engine.SIDES.values() if side.team.chat)
    rule = re.compile(
        rf"""(?:chat|channel)\b.*["'](?:{channels})["']|channel-(?:{channels})|^ *(?:{channels}):""", re.M
    )
    assert found(lambda text: rule.findall(PROSE.sub(" ", text)), ("static",), (".js", ".css"), ("/vendor/",)) == {}


def test_a_column_that_holds_a_key_has_room_for_a_long_one():
    # A background job's result is JSON, and no game's.
    models = [model for model in apps.get_app_config("games").get_models() if model.__name__ != "Job"]
    fields = [field for model in models for field in model._meta.fields]
    assert {field.max_length for field in fields if field.name in ("role", "side", "result", "channel")} == {32}
