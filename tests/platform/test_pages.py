"""What every response has in common: static files, languages and the browser's guards."""

import gzip
import re

import pytest
from django.templatetags.static import static

from mafia_site import assets
from tests.support.processes import ROOT, wait_until

pytestmark = pytest.mark.django_db


def test_a_static_file_is_compressed_and_kept_for_good(client):
    response = client.get(static("css/base.css"), headers={"Accept-Encoding": "gzip"})
    assert re.fullmatch(r"/static/[0-9a-f]{12}/css/base.css", static("css/base.css"))
    assert "immutable" in response["Cache-Control"]
    assert response["Content-Type"].startswith("text/css")
    assert gzip.decompress(response.content) == (ROOT / "static/css/base.css").read_bytes()


def test_an_old_hash_still_gets_the_file_but_not_for_good(client):
    response = client.get("/static/000000000000/css/base.css")
    assert response.content == (ROOT / "static/css/base.css").read_bytes()
    assert "max-age=0" in response["Cache-Control"]


def test_an_edit_gives_a_new_address_and_content(client, settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    assets._version_at.cache_clear()
    (tmp_path / "app.js").write_text("one")
    before = static("app.js")
    assert client.get(before).content == b"one"
    (tmp_path / "app.js").write_text("two")
    wait_until(lambda: static("app.js") != before)
    assert client.get(static("app.js")).content == b"two"
    assets._version_at.cache_clear()


def test_a_file_is_served_when_no_copy_can_be_written(client, settings, tmp_path):
    settings.MAFIA_DATA_DIR = tmp_path
    (tmp_path / "static").touch()
    assert client.get(static("css/base.css")).content == (ROOT / "static/css/base.css").read_bytes()


@pytest.mark.parametrize("name", ["../manage.py", "css/../../manage.py", "css", "nothing.js", "a%00.js", "я" * 190])
def test_only_static_files_are_served_as_static(client, name):
    assert client.get(f"/static/{name}").status_code == 404


def test_the_language_follows_the_browser_until_it_is_chosen(client):
    russian = {"Accept-Language": "ru"}
    assert client.get("/accounts/login/", headers=russian)["Content-Language"] == "ru"
    client.post("/i18n/setlang/", {"language": "en"})
    assert client.get("/accounts/login/", headers=russian)["Content-Language"] == "en"


def test_the_script_catalogue_is_sent_again_only_for_another_language(client):
    cached = {"If-None-Match": client.get("/i18n/catalog.js")["ETag"]}
    assert client.get("/i18n/catalog.js", headers=cached).status_code == 304
    assert client.get("/i18n/catalog.js", headers={**cached, "Accept-Language": "ru"}).status_code == 200


@pytest.mark.parametrize("path", ["/accounts/login/", "/admin/", "/no-such-page/"])
def test_no_page_may_run_inline_or_foreign_script(client, path):
    policy = client.get(path)["Content-Security-Policy"]
    assert "default-src 'self';" in policy
    assert "frame-ancestors 'none'" in policy
    assert not re.search("unsafe-|script-src", policy)


def test_an_unknown_host_is_told_which_setting_to_change(client):
    response = client.get("/", headers={"Host": "elsewhere.example"})
    assert response.status_code == 400
    assert "MAFIA_URL" in response.text


def test_a_form_needs_its_token_and_the_sites_own_origin(site):
    client, form = site.client(), {"language": "ru"}
    assert client.post("/i18n/setlang/", data=form, allow_redirects=False).status_code == 302
    assert client.post("/i18n/setlang/", data=form, headers={"X-CSRFToken": ""}).status_code == 403
    assert client.post("/i18n/setlang/", data=form, headers={"Origin": "http://elsewhere.example"}).status_code == 403


def test_an_oversized_form_is_refused(site):
    assert site.client().post("/accounts/login/", data={"login": "x" * 2_000_000}).status_code == 400


def test_the_admin_works_under_the_policy_and_inline_script_does_not(site, open_page):
    ann = site.person("ann")
    page = open_page(site, site.person("boss", is_staff=True, is_superuser=True))
    page.goto(f"/admin/accounts/user/{ann.id}/change/")
    page.click("[data-action=grant_city]")
    page.fill("#id_reason", "A tester")
    page.click(".desk-primary")
    page.wait_for_selector(".success")
    assert site.run("result = User.objects.get(username='ann').city_unlocked") is True
    assert page.problems == []

    page.evaluate("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))")
    assert page.evaluate("window.ran") is None
    assert "Content Security Policy" in page.problems.pop()
