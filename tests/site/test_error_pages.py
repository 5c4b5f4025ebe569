import pytest
from django.template.loader import render_to_string
from django.test import Client

from tests.site.people import account, browser_of


def test_the_server_error_page_needs_no_request_and_no_database():
    assert "Something broke on our side" in render_to_string("500.html")


@pytest.mark.django_db
def test_refused_requests_get_the_sites_own_pages(client):
    answers = [
        (client.get("/?" + "a=1&" * 2000), 400, "made no sense"),
        (Client(enforce_csrf_checks=True).post("/practice/"), 403, "That form has expired"),
        (client.get("/nowhere/"), 404, "found nothing"),
    ]
    for response, status, heading in answers:
        assert response.status_code == status
        assert heading in response.text


@pytest.mark.django_db
@pytest.mark.parametrize("page", ["email/", "password/set/", "3rdparty/", "logout/"])
def test_account_pages_are_drawn_in_the_sites_frame(page):
    assert 'class="site-header"' in browser_of(account("ann")).get(f"/accounts/{page}").text
