from ipaddress import ip_network

import pytest

from accounts import limits
from accounts.addresses import client_address


@pytest.fixture(autouse=True)
def proxies(settings):
    settings.MAFIA_TRUSTED_PROXIES = [ip_network("10.0.0.0/24")]


@pytest.mark.parametrize(
    ("peer", "forwarded", "expected"),
    [
        ("203.0.113.5", "198.51.100.1", "203.0.113.5"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "192.0.2.66, 198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "192.0.2.66, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("10.0.0.1", "192.0.2.66, nonsense", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("::ffff:10.0.0.1", "2001:db8::1234", "2001:db8::"),
    ],
)
def test_forwarded_addresses_count_only_from_a_trusted_proxy(rf, peer, forwarded, expected):
    assert client_address(rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)) == expected


@pytest.mark.django_db
@pytest.mark.slow
def test_only_a_trusted_proxy_can_say_that_a_request_was_https(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get("/accounts/login/", REMOTE_ADDR="10.0.0.1", HTTP_X_FORWARDED_PROTO="https").status_code == 200
    assert client.get("/accounts/login/", REMOTE_ADDR="10.0.1.1", HTTP_X_FORWARDED_PROTO="https").status_code == 301


def test_a_limit_counts_each_key_apart(settings):
    settings.MAFIA_LIMITS = {"knock": (2, 60)}
    assert not limits.exhausted("knock", "a")
    assert [limits.allow("knock", "a") for _ in range(3)] == [True, True, False]
    assert limits.exhausted("knock", "a")
    assert limits.allow("knock", "b")
