"""Each device has its own language, from its browser or from the switch."""

import html
import re

import pytest
from websockets.sync.client import connect

from tests.languages.catalogues import english_words
from tests.support.tables import Socket, accepted, open_table

pytestmark = pytest.mark.slow

RUSSIAN = {"Accept-Language": "ru-RU,ru;q=0.9,en;q=0.8"}
ENGLISH_REFUSAL, RUSSIAN_REFUSAL = "Only the table's host can do that.", "Это может только организатор стола."

VISITORS_PAGES = [
    "/",
    "/join/",
    "/new/party/",
    "/rules/",
    *(f"/rules/{variant}/" for variant in ("classic", "city", "club", "party")),
    "/leaderboard/",
    "/accounts/login/",
    "/accounts/signup/",
    "/accounts/password/reset/",
    "/accounts/password/reset/done/",
    "/accounts/password/reset/key/0-wrong/",
    "/accounts/inactive/",
]
MEMBERS_PAGES = [
    "/",
    "/new/",
    "/new/club/",
    "/accounts/email/",
    "/accounts/password/change/",
    "/accounts/3rdparty/",
    "/accounts/logout/",
]


class Device:
    """Opens the site's sockets with a browser's own headers."""

    def __init__(self, site, headers):
        self.url, self.headers = site.url.replace("http", "ws", 1), headers

    def socket(self, path, _person, **options):
        return connect(self.url + path, additional_headers=self.headers, proxy=None, open_timeout=60, **options)


def words_of(page):
    """What a person reads or hears: the text, and the attributes that name things. A Club card has both names."""
    labels = re.findall(r'\b(?:aria-label|alt|title|placeholder)="([^"]*)"', page.text)
    text = re.sub(r'<script.*?</script>|<span lang="en">[^<]*|<[^>]*>', " ", page.text, flags=re.DOTALL)
    return html.unescape(" ".join([text, *labels]))


@pytest.mark.parametrize(
    ("accepted", "language", "button"),
    [
        ("ru", "ru", "Тренировка с ботами"),
        ("uk,ru;q=0.8,en;q=0.5", "ru", "Тренировка с ботами"),
        ("en-GB,ru;q=0.5", "en", "Practise with bots"),
        ("de", "en", "Practise with bots"),
    ],
)
def test_the_browser_chooses_the_language(site, accepted, language, button):
    page = site.client().get("/", headers={"Accept-Language": accepted})
    assert f'<html lang="{language}"' in page.text
    assert button in page.text


def test_the_switch_overrules_the_browser_on_that_device_only(site):
    person = site.person("Вера")
    phone, laptop = site.client(person), site.client(person)
    phone.post("/i18n/setlang/", {"language": "en", "next": "/"})
    assert "Practise with bots" in phone.get("/", headers=RUSSIAN).text
    assert "Тренировка с ботами" in laptop.get("/", headers=RUSSIAN).text


def test_devices_at_one_table_are_refused_in_their_own_languages(site):
    host, *others = [site.person(name) for name in ("Глеб", "Дина", "Егор", "Жанна", "Зоя")]
    code = open_table(site, host, *others)

    def refusal(socket):
        return socket.table("fill_bots")["text"]

    def device(person, browser, switch=None):
        cookie = f"{person.cookie}; django_language={switch}" if switch else person.cookie
        return Socket(Device(site, {"Cookie": cookie, "Accept-Language": browser}), code)

    with (
        device(others[0], "ru") as russian,
        device(others[1], "en") as english,
        device(others[2], "en", switch="ru") as switched_to_russian,
        device(others[3], "ru", switch="en") as switched_to_english,
    ):
        assert refusal(russian) == refusal(switched_to_russian) == RUSSIAN_REFUSAL
        assert refusal(english) == refusal(switched_to_english) == ENGLISH_REFUSAL


def test_no_page_has_english_left_on_it(site):
    person = site.person("Анна", password="длинный пароль", email="")
    code = open_table(site, person)
    own_pages = site.run(
        """
        from django.urls import reverse
        result = [reverse(name) for name in ("shop", "account_settings", "blocked_people")]
        result += [reverse("profile", args=[pk])]
        result += [reverse(name, args=[table_code]) for name in ("table", "table_settings")]
        """,
        pk=person.id,
        table_code=code,
    )
    left = {}
    for client, paths in (
        (site.client(), [*VISITORS_PAGES, f"/join/{code}/"]),
        (site.client(person), MEMBERS_PAGES + own_pages),
    ):
        for path in paths:
            page = client.get(path, headers=RUSSIAN)
            assert page.status_code == 200, path
            if words := english_words(words_of(page), [code]):
                left[path] = words
    assert left == {}


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/accounts/signup/", {"username": "а б", "email": "нет", "password1": "123", "password2": "124"}),
        ("/accounts/signup/", {"username": "", "email": "", "password1": "123", "password2": "123"}),
        ("/accounts/login/", {"login": "Никто", "password": "123"}),
        ("/join/", {"code": "000"}),
    ],
)
def test_a_refused_form_says_why_in_russian(site, path, form):
    page = site.client().post(path, form, headers=RUSSIAN)
    assert re.search("errorlist|tone-error", page.text)
    assert english_words(words_of(page)) == []


def test_a_missing_page_is_in_russian(site):
    page = site.client().get("/0/", headers=RUSSIAN)
    assert page.status_code == 404
    assert english_words(words_of(page)) == []


def test_bots_are_named_in_the_language_of_whoever_adds_them(site):
    host = site.person("Ирина")
    with Socket(Device(site, {"Cookie": host.cookie, **RUSSIAN}), open_table(site, host)) as socket:
        accepted(socket.table("fill_bots"))
        socket.until(lambda: len(socket["roster"]) == 10)
        assert english_words(" ".join(member["name"] for member in socket["roster"])) == []
