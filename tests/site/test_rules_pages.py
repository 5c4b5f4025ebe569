import re
from pathlib import Path

import pytest
from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils.html import strip_tags

from games.engine import VARIANTS
from games.texts import words

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_rules_page_shows_every_card_and_its_contents_match_its_headings(client, variant):
    page = client.get(f"/rules/{variant}/").text
    for role in VARIANTS[variant].roles:
        assert f"img/cards/{role}.svg" in page
    contents = re.findall(r'class="tab" href="#(\w+)"', page)
    assert len(contents) >= 8
    assert contents == re.findall(r'<h2 id="(\w+)">\w', page)


def test_the_index_leads_to_every_variant(client):
    page = client.get("/rules/").text
    assert all(f'href="/rules/{variant}/"' in page for variant in VARIANTS)


def test_an_unknown_variant_is_not_found(client):
    assert client.get("/rules/index/").status_code == 404


def test_citys_page_states_the_sites_own_unlock_time(client, settings):
    settings.MAFIA_CITY_UNLOCK_HOURS = 1.5
    assert "1 h 30 min" in client.get("/rules/city/").text


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_key_of_the_engine_has_words_and_art(variant):
    assert variant.key in words.VARIANTS.keys() & words.VARIANT_DESCRIPTIONS.keys()
    for role in variant.roles:
        assert role in words.ROLES.keys() & words.ROLE_DESCRIPTIONS.keys()
        assert finders.find(f"img/cards/{role}.svg")
    for setting in variant.settings:
        assert setting.key in words.SETTINGS.keys() & words.SETTING_DESCRIPTIONS.keys()
        if not isinstance(setting.default, bool):
            assert set(words.SETTING_VALUES[setting.key]) == set(setting.values)


def test_every_card_back_and_seat_frame_is_drawn():
    assert all(finders.find(f"img/backs/{key}.svg") for key in words.CARD_BACKS)
    css = Path(finders.find("css/components.css")).read_text()
    assert all(f".frame-{key} {{" in css for key in words.SEAT_FRAMES)


def test_every_icon_that_a_template_names_is_in_the_sprite():
    sprite = set(re.findall(r'id="([\w-]+)"', Path(finders.find("img/icons.svg")).read_text()))
    templates = settings.TEMPLATES[0]["DIRS"][0].rglob("*.html")
    used = {name for path in templates for name in re.findall(r'{% icon "([\w-]+)"', path.read_text())}
    assert used
    assert used <= sprite


@pytest.mark.parametrize("language", ["en", "ru"])
def test_clubs_cards_carry_both_names_in_either_language_and_other_variants_one(client, language):
    def names(variant):
        page = client.get(f"/rules/{variant}/", headers={"Accept-Language": language}).text
        return {strip_tags(name) for name in re.findall(r'class="role">.*?<h3>(.*?)</h3>', page, re.DOTALL)}

    assert names("club") == {
        *("Citizen/Мирный", "Sheriff/Шериф", "Doctor/Доктор", "Lover/Любовница"),
        *("Mafia/Мафия", "Mafia Don/Дон", "Maniac/Маньяк"),
    }
    assert {"en": "Doctor", "ru": "Доктор"}[language] in names("party")
