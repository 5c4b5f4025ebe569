"""The running site against a real SMTP server, and a stand-in for GitHub."""

import socket

import pytest

from tests.accounts.forms import PASSWORD, link_in
from tests.support.processes import wait_until
from tests.support.stand_ins import GitHub, MailServer

pytestmark = pytest.mark.slow
MAKE_DUE = "from django.utils import timezone; Mail.objects.update(due=timezone.now())"


def sign_up(client):
    form = {"username": "Ann", "email": "ann@example.org", "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", form)


def failures(site):
    return site.run("result = list(Mail.objects.exclude(error='').values_list('error', flat=True))")


def test_sign_up_does_not_wait_for_a_hanging_mail_server_and_the_mail_goes_out_later_by_starttls(serve, tmp_path):
    server = MailServer(tmp_path)
    with socket.create_server(("127.0.0.1", server.port)) as silent:
        site = serve(migrated=True, **server.env)
        client = site.client()
        assert "We will email ann@example.org" in sign_up(client).text
        silent.settimeout(60)
        with silent.accept()[0] as held:
            # The sender still waits for a greeting, so the page did not wait for the sender.
            held.setblocking(False)
            with pytest.raises(BlockingIOError):
                held.recv(1)
    wait_until(lambda: failures(site), "the failure to be noted")

    with server:
        site.run(MAKE_DUE)
        client.post("/accounts/password/reset/", {"email": "ann@example.org"})
        wait_until(lambda: len(server.inbox) == 2, "both mails")
    confirmation, reset = sorted(server.inbox, key=lambda message: "Reset" in message["Subject"])
    assert confirmation["To"] == "ann@example.org" and confirmation.get_content().startswith("Hello from Mafia!")
    client.post(link_in(confirmation.get_content()))
    assert site.run("result = EmailAddress.objects.get().verified")
    assert 'name="password1"' in site.client().get(link_in(reset.get_content())).text
    wait_until(lambda: not site.run("result = Mail.objects.count()"), "the outbox to empty")


def test_a_worker_sends_mail_only_to_a_server_whose_certificate_it_trusts(deploy, tmp_path):
    with MailServer(tmp_path) as server:
        site = deploy(webs=1, EMAIL_URL=server.env["EMAIL_URL"])
        sign_up(site.client())
        wait_until(lambda: failures(site), "the failure to be noted")
        assert "CERTIFICATE_VERIFY_FAILED" in failures(site)[0] and not server.inbox

        site.workers[0].kill()
        site.settings |= server.env
        site.add("mafia-worker@.service").start()
        site.run(MAKE_DUE)
        wait_until(lambda: server.inbox, "the mail")


def test_a_social_login_makes_an_account_signs_in_again_and_sheds_no_ban(serve, tmp_path):
    with GitHub() as github:
        site = serve(migrated=True, **github.env(tmp_path))

        def arrive():
            client = site.client()
            return client, client.post("/accounts/github/login/")

        assert "GitHub" in site.client().get("/accounts/login/").text
        client, form = arrive()
        assert "Choose the name that other players will see" in form.text
        assert "kept for the site" in client.post(form.url, {"username": "admin", "email": "octo@example.org"}).text
        client.post(form.url, {"username": "Octo", "email": "octo@example.org"})

        client, lobby = arrive()
        assert "Octo" in lobby.text and "Connections" in client.get("/accounts/settings/").text
        added = client.post("/accounts/email/", {"action_add": "", "email": "second@example.org"})
        assert added.url.endswith("/accounts/email/") and "second@example.org" in added.text

        pk = site.run("result = User.objects.get(username='Octo').pk")
        desk = site.client(site.person("Boss", is_staff=True, is_superuser=True))
        desk.post(f"/admin/games/sanction/new/ban/?id={pk}", {"length": "always", "reason": "Threats"})
        assert "Your account is deleted" in client.post("/accounts/settings/", {"name": "Octo"}).text
        client, form = arrive()
        assert "banned for good" in client.post(form.url, {"username": "Angel", "email": "other@example.org"}).text
